kind: sdk
id: mcp
language: javascript
modules: ["@modelcontextprotocol/sdk", "@modelcontextprotocol/server", fastmcp, mcp-handler]
packages: ["@modelcontextprotocol/sdk", "@modelcontextprotocol/server"]
rows:
  - {makes: server, call: ["@modelcontextprotocol/**.{McpServer,Server}", fastmcp.FastMCP], name: 0.name}
  - makes: tool
    call: "@modelcontextprotocol/**.McpServer().registerTool"
    method: registerTool
    name: 0
    description: 1.description
    schema: 1.inputSchema
    handler: last
    passes: input
  # The description, shape and annotations are all optional, so each is told by its type.
  - makes: tool
    call: "@modelcontextprotocol/**.McpServer().tool"
    method: tool
    name: 0
    description: 1
    schema: [1, 2]
    handler: 1..
    passes: input
  - makes: tool
    call: fastmcp.FastMCP().addTool
    method: addTool
    name: 0.name
    description: 0.description
    schema: 0.parameters
    handler: 0.execute
    timeout: 0.timeoutMs
    passes: input
  - makes: listing
    call: "@modelcontextprotocol/**.setRequestHandler"
    method: setRequestHandler
    when: {at: 0, is: [ListToolsRequestSchema, tools/list]}
    handler: last
  - makes: dispatcher
    call: "@modelcontextprotocol/**.setRequestHandler"
    method: setRequestHandler
    when: {at: 0, is: [CallToolRequestSchema, tools/call]}
    handler: last
    passes: {params: {name: tool-name, arguments: input}}
