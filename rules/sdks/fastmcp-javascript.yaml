kind: sdk
id: fastmcp
language: javascript
modules: fastmcp
packages: fastmcp
rows:
  - {makes: server, call: fastmcp.FastMCP, name: 0.name, options: {auth: [0.authenticate, 0.auth, 0.oauth]}}
  - makes: amendment
    call: fastmcp.FastMCP().start
    unless: {at: 0.transportType, is: [httpStream, sse]}
    of: self
    options: {transport: {at: 0.transportType, default: stdio}}
  - makes: amendment
    call: fastmcp.FastMCP().start
    when: {at: 0.transportType, is: [httpStream, sse]}
    of: self
    options: {transport: {default: streamable-http}, host: {at: 0.httpStream.host, default: localhost}}
  - makes: tool
    call: fastmcp.FastMCP().addTool
    method: addTool
    name: 0.name
    description: 0.description
    schema: 0.parameters
    handler: 0.execute
    timeout: 0.timeoutMs
    passes: input
    options: {read_only: 0.annotations.readOnlyHint, destructive: 0.annotations.destructiveHint}
  - makes: resource
    call: fastmcp.FastMCP().addResource
    method: addResource
    name: 0.name
    description: 0.description
    handler: 0.load
    passes: other
  - makes: resource
    call: fastmcp.FastMCP().addResourceTemplate
    method: addResourceTemplate
    name: 0.name
    description: 0.description
    handler: 0.load
    passes: input
  - makes: prompt
    call: fastmcp.FastMCP().addPrompt
    method: addPrompt
    name: 0.name
    description: 0.description
    handler: 0.load
    passes: input
