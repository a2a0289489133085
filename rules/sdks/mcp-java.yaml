# The official SDK. A tool's handler took the arguments at first, and now takes the whole request.
# Both are input here, since the API rows let `request.arguments()` stand for the request.
kind: sdk
id: mcp
language: java
modules: io.modelcontextprotocol
rows:
  - makes: server
    call: io.modelcontextprotocol.server.McpServer.{sync,async}
    name: [serverInfo.0, serverInfo.name, serverInfo]
    options: {transport: {at: []}}
  - makes: tool
    call:
      - io.modelcontextprotocol.server.McpServer.{{sync,async}(),*Specification()}.{tool,toolCall}
      - io.modelcontextprotocol.server.Mcp{,Stateless}ServerFeatures.{Sync,Async}Tool{Specification,Registration}
    name: [0.name, 0.0]
    description: [0.description, 0.1, 0.2]
    schema: [0.inputSchema.1, 0.inputSchema, 0.2.1, 0.3.1, 0.2, 0.3, 0.1]
    handler: [last, last.apply]
    passes: [other, input]
    options:
      read_only: [0.annotations.readOnlyHint, 0.annotations.1]
      destructive: [0.annotations.destructiveHint, 0.annotations.2]
  - makes: tool
    call: io.modelcontextprotocol.server.Mcp{,Stateless}ServerFeatures.{Sync,Async}ToolSpecification.{builder,Builder}
    name: [tool.name, tool.0]
    description: [tool.description, tool.1, tool.2]
    schema: [tool.inputSchema.1, tool.inputSchema, tool.2.1, tool.3.1, tool.2, tool.3, tool.1]
    handler: [callHandler, callHandler.apply]
    passes: [other, input]
    options:
      read_only: [tool.annotations.readOnlyHint, tool.annotations.1]
      destructive: [tool.annotations.destructiveHint, tool.annotations.2]
  - makes: resource
    call: io.modelcontextprotocol.server.Mcp{,Stateless}ServerFeatures.{Sync,Async}ResourceTemplateSpecification
    name: &resource_name [0.name, 0.1, 0.uri, 0.0]
    description: [0.description, 0.2]
    handler: [1, 1.apply]
    passes: [other, input]
  # Its address is fixed, so the client chooses nothing.
  - makes: resource
    call: io.modelcontextprotocol.server.Mcp{,Stateless}ServerFeatures.{Sync,Async}Resource{Specification,Registration}
    name: *resource_name
    description: [0.description, 0.2]
    handler: [1, 1.apply]
    passes: [other, other]
  - makes: prompt
    call: io.modelcontextprotocol.server.Mcp{,Stateless}ServerFeatures.{Sync,Async}Prompt{Specification,Registration}
    name: [0.name, 0.0]
    description: [0.description, 0.1, 0.2]
    handler: [1, 1.apply]
    passes: [other, input]
  - {makes: toolset, call: "io.modelcontextprotocol.server.McpServer.{sync,async}().{tools,resources,resourceTemplates,prompts}", tools: 0..}
  - {makes: toolset, call: "io.modelcontextprotocol.server.McpServer.{sync,async}().add{Tool,Resource,ResourceTemplate,Prompt}", tools: 0}
  - {makes: reply, call: "io.modelcontextprotocol.server.Mcp{Sync,Async}ServerExchange().createMessage", options: {instructions: 0.systemPrompt}}

  # How it is served
  - {makes: amendment, call: "io.modelcontextprotocol.server.transport.StdioServerTransport{,Provider}", options: {transport: {default: stdio}}}
  - makes: amendment
    call: "io.modelcontextprotocol.server.transport.{HttpServlet,WebFlux,WebMvc}SseServerTransport{,Provider}{,.builder}"
    options: {transport: {default: sse}}
  - makes: amendment
    call: "io.modelcontextprotocol.server.transport.{HttpServlet,WebFlux,WebMvc}{StreamableServerTransportProvider,StatelessServerTransport}.builder"
    options: {transport: {default: streamable-http}}

  # Clients
  - {makes: connection, call: io.modelcontextprotocol.client.transport.ServerParameters.builder, options: {command: [0, args, arg]}}
  - makes: connection
    call: "io.modelcontextprotocol.client.transport.HttpClient{SseClient,StreamableHttp}Transport{,.builder}"
    options: {url: 0}
  - {makes: toolset, call: io.modelcontextprotocol.client.transport.StdioClientTransport, servers: 0}
  - {makes: toolset, call: "io.modelcontextprotocol.client.McpClient.{sync,async}", servers: 0}
