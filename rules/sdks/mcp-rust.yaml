# The official SDK. The parser reads the old `#[tool(aggr)] x: T` as `Parameters<T>`.
kind: sdk
id: mcp
language: rust
modules: [rmcp, rmcp_macros, mcp_server]
packages: [rmcp, rmcp-macros]
injected: [RequestContext, ToolCallContext, PromptContext, Peer, CancellationToken, Meta, RequestMeta, "Extension*", RequestId, ToolName, PromptName]
rows:
  - makes: tool
    call: "rmcp{,_macros}.tool"
    name: name
    description: description
    input_wrapper: Parameters
    options:
      read_only: annotations.read_only_hint
      destructive: annotations.destructive_hint
  - {makes: prompt, call: "rmcp{,_macros}.prompt", name: name, description: description, input_wrapper: Parameters}
  - makes: tool
    call: rmcp.**.ToolRoute.new
    name: [0.name, 0.0]
    description: [0.description, 0.1]
    schema: [0.input_schema, 0.2]
    handler: 1
    input_wrapper: Parameters
  - makes: tool
    call: rmcp.**.ToolRoute.new_dyn
    name: [0.name, 0.0]
    description: [0.description, 0.1]
    schema: [0.input_schema, 0.2]
    handler: 1
    passes: [{name: tool-name, arguments: input}]
  - makes: tool
    extends: "rmcp.**.{ToolBase,SyncTool,AsyncTool}"
    name: name
    description: description
    schema: Parameter
    handler: invoke
    passes: [other, input]

  # The server, and the handlers that it may write by hand
  - makes: server
    extends: &server "rmcp{.,.**.}ServerHandler"
    name: [get_info.server_info.name, get_info.server_info.0]
    options:
      transport: {at: []}
      host: {at: []}
      auth: {at: []}
  - {makes: listing, extends: *server, handler: list_tools}
  - {makes: dispatcher, extends: *server, handler: call_tool, passes: [{name: tool-name, arguments: input}, other]}
  - {makes: resource, extends: *server, handler: read_resource, passes: [input, other]}
  - {makes: prompt, extends: *server, handler: get_prompt, passes: [input, other]}
  - makes: reply
    call: rmcp.**.create_message
    options: {instructions: 0.system_prompt}

  # The SDK's crate before it became rmcp
  - {makes: server, extends: &router "mcp_server.{,router.}Router", name: name}
  - {makes: listing, extends: *router, handler: list_tools}
  - {makes: dispatcher, extends: *router, handler: call_tool, passes: [tool-name, input]}

  # How it is served
  - {makes: amendment, call: "rmcp.transport{,.io}.stdio", options: {transport: {default: stdio}}}
  - {makes: amendment, call: rmcp.**.StreamableHttpService.new, options: {transport: {default: streamable-http}}}
  - {makes: amendment, call: rmcp.**.SseServer.serve, options: {transport: {default: sse}, host: 0}}
  - {makes: amendment, call: "rmcp.**.SseServer.{new,serve_with_config}", options: {transport: {default: sse}, host: 0.bind}}
  - {makes: listener, call: ["{tokio,std}.net.TcpListener.bind", "{axum,hyper}.Server.bind"], options: {host: 0}}

  # Clients
  - {makes: connection, call: "rmcp.**.TokioChildProcess.{new,builder}", options: {command: 0}}
  - makes: connection
    call: ["rmcp.**.StreamableHttpClientTransport{.from_uri,Config.with_uri}", "rmcp.**.Sse{,Client}Transport.start"]
    options: {url: 0}
