kind: sdk
id: mcp
language: javascript
modules: ["@modelcontextprotocol/sdk", "@modelcontextprotocol/server", "@modelcontextprotocol/client", mcp-handler]
packages:
  - "@modelcontextprotocol/sdk"
  - "@modelcontextprotocol/server"
  - "@modelcontextprotocol/client"
rows:
  # The SDK has no option for authentication: it is the web framework's job.
  - {makes: server, call: "@modelcontextprotocol/**.{McpServer,Server}", name: 0.name, options: {auth: {at: []}}}
  - makes: tool
    call: "@modelcontextprotocol/**.McpServer().registerTool"
    method: registerTool
    name: 0
    description: 1.description
    schema: 1.inputSchema
    handler: last
    passes: input
    options: {read_only: 1.annotations.readOnlyHint, destructive: 1.annotations.destructiveHint}
  # The description, shape and annotations are all optional, so each is told by its type.
  - makes: tool
    call: "@modelcontextprotocol/**.McpServer().tool"
    method: tool
    name: 0
    description: 1
    schema: [1, 2]
    handler: 1..
    passes: input
    options: {read_only: 3.readOnlyHint, destructive: 3.destructiveHint}
  - makes: tool
    call: "@modelcontextprotocol/**.McpServer().experimental.tasks.registerToolTask"
    method: registerToolTask
    name: 0
    description: 1.description
    schema: 1.inputSchema
    handler: 2.createTask
    passes: input
  - makes: tool
    call: "@modelcontextprotocol/ext-apps/server.registerAppTool"
    name: 1
    description: 2.description
    schema: 2.inputSchema
    handler: last
    passes: input
    options: {read_only: 2.annotations.readOnlyHint, destructive: 2.annotations.destructiveHint}

  # Only a template lets the client choose the URI.
  - makes: resource
    call: "@modelcontextprotocol/**.McpServer().{resource,registerResource}"
    method: registerResource
    when: {at: 1, is: ResourceTemplate}
    name: 0
    description: 2.description
    handler: last
    passes: [input, input]
  - makes: resource
    call: "@modelcontextprotocol/**.McpServer().{resource,registerResource}"
    method: registerResource
    unless: {at: 1, is: ResourceTemplate}
    name: 0
    description: 2.description
    handler: last
    passes: other
  - makes: prompt
    call: "@modelcontextprotocol/**.McpServer().registerPrompt"
    method: registerPrompt
    name: 0
    description: 1.description
    schema: 1.argsSchema
    handler: last
    passes: input
  - makes: prompt
    call: "@modelcontextprotocol/**.McpServer().prompt"
    name: 0
    description: 1
    schema: [1, 2]
    handler: last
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

  # Transports
  - makes: amendment
    call: "@modelcontextprotocol/**.{StdioServerTransport,serveStdio}"
    options: {transport: {default: stdio}}
  - makes: amendment
    call: ["@modelcontextprotocol/**.{,Node,WebStandard}StreamableHTTPServerTransport", "@modelcontextprotocol/**.createMcpHandler", "@hono/mcp.StreamableHTTPTransport"]
    options: {transport: {default: streamable-http}}
  - {makes: amendment, call: "@modelcontextprotocol/**.SSEServerTransport", options: {transport: {default: sse}}}

  # Node listens on all addresses unless it is given a host, which stands before the optional callback.
  - makes: listener
    call: &listen
      - "{express,koa,{http,https,http2}.create{,Secure}Server}().listen"
      - "@modelcontextprotocol/**.createMcpExpressApp().listen"
    unless: {at: 1, is: [absent, function]}
    options: {host: 1}
  - makes: listener
    call: *listen
    when: {at: 1, is: [absent, function]}
    unless: &takes_options {at: 0, is: (map)}
    options: {host: {default: 0.0.0.0}}
  - makes: listener
    call: *listen
    when: *takes_options
    options: {host: {at: 0.host, default: 0.0.0.0}}
  - makes: listener
    call: ["@hono/node-server.serve", "{Bun,bun,Deno}.serve"]
    options: {host: {at: 0.hostname, default: 0.0.0.0}}
  - makes: listener
    call: ["fastify{,.fastify}().listen", "@modelcontextprotocol/**.createMcpFastifyApp().listen"]
    options: {host: {at: 0.host, default: localhost}}

  # Clients
  - {makes: connection, call: "@modelcontextprotocol/**.StdioClientTransport", options: {command: [0.command, 0.args]}}
  - makes: connection
    call: "@modelcontextprotocol/**.{StreamableHTTP,SSE,WebSocket}ClientTransport"
    options: {url: 0}
  - {makes: reply, call: "@modelcontextprotocol/**.{McpServer().server,Server()}.createMessage"}
