# The official SDK. Its high-level server is FastMCP in version 1 and MCPServer in version 2.
kind: sdk
id: mcp
language: python
modules: mcp
packages: mcp
injected: [Context, ServerRequestContext, ctx]
rows:
  - makes: server
    call: "mcp{.,.**.}{FastMCP,MCPServer,Server}"
    name: [name, 0]
    options:
      transport: {at: []}
      host: {at: [host, settings.host], default: 127.0.0.1}
      auth: &auth [auth, token_verifier, auth_server_provider]
  - &tool
    makes: tool
    call: ["mcp{.,.**.}{FastMCP,MCPServer}().tool", mcp.**.Tool.from_function]
    method: tool
    name: [name, 0]
    description: description
    handler: [0, fn]
    options:
      read_only: [annotations.readOnlyHint, annotations.read_only_hint]
      destructive: [annotations.destructiveHint, annotations.destructive_hint]
  - <<: *tool
    call: "mcp{.,.**.}{FastMCP,MCPServer}().add_tool"
    method: add_tool
    name: [name, 1]
  - makes: resource
    call: "mcp{.,.**.}{FastMCP,MCPServer}().resource"
    method: resource
    name: name
    description: description
    handler: fn
  - makes: prompt
    call: ["mcp{.,.**.}{FastMCP,MCPServer}().prompt", mcp.**.Prompt.from_function]
    method: prompt
    name: [name, 0]
    description: description
    handler: [0, fn]
  - makes: reply
    call: ["mcp.**.session.create_message", "mcp.**.ServerSession().create_message"]
    options: {instructions: system_prompt}

  # The low-level server
  - {makes: listing, call: "mcp{.,.**.}Server().list_tools", method: list_tools, handler: 0}
  - {makes: dispatcher, call: "mcp{.,.**.}Server().call_tool", method: call_tool, handler: 0, passes: [tool-name, input]}
  - {makes: resource, call: "mcp{.,.**.}Server().read_resource", handler: 0}
  - {makes: prompt, call: "mcp{.,.**.}Server().get_prompt", handler: 0}
  - {makes: listing, call: "mcp{.,.**.}Server", handler: on_list_tools}
  - makes: dispatcher
    call: "mcp{.,.**.}Server"
    handler: on_call_tool
    passes: [other, {name: tool-name, arguments: input}]
  - {makes: resource, call: "mcp{.,.**.}Server", when: {at: on_read_resource, is: set}, handler: on_read_resource}
  - {makes: prompt, call: "mcp{.,.**.}Server", when: {at: on_get_prompt, is: set}, handler: on_get_prompt}

  # How it is served
  - makes: amendment
    call: "mcp{.,.**.}{FastMCP,MCPServer}().run"
    of: self
    options: {transport: [0, transport], host: host}
  - makes: amendment
    call: "mcp{.,.**.}{FastMCP,MCPServer}().run_sse_async"
    of: self
    options: {transport: {default: sse}, host: host}
  - makes: amendment
    call: "mcp{.,.**.}{FastMCP,MCPServer}().run_streamable_http_async"
    of: self
    options: {transport: {default: streamable-http}, host: host}
  - makes: amendment
    call: "mcp{.,.**.}{FastMCP,MCPServer}().sse_app"
    of: self
    options: {transport: {default: sse}}
  - makes: amendment
    call: "mcp{.,.**.}{FastMCP,MCPServer,Server}().streamable_http_app"
    of: self
    options: {transport: {default: streamable-http}, auth: *auth}
  - makes: amendment
    call: mcp.**.StreamableHTTPSessionManager
    of: [app, 0]
    options: {transport: {default: streamable-http}}
  - {makes: amendment, call: mcp.**.SseServerTransport, options: {transport: {default: sse}}}
  - {makes: amendment, call: mcp.**.StreamableHTTPServerTransport, options: {transport: {default: streamable-http}}}
  - {makes: listener, call: "uvicorn{,.main,.config}.{run,Config}", options: {host: host}}

  # Clients
  - {makes: toolset, call: "mcp{,.client,.client.client}.Client", servers: [server, 0]}
  - makes: connection
    call: "mcp{.,.**.}StdioServerParameters"
    options: {command: [command, args]}
  - makes: connection
    call:
      - "mcp{.,.**.}{sse,streamablehttp,streamable_http,websocket}_client"
      - "mcp{.,.**.}{SseServer,StreamableHttp}Parameters"
    options: {url: [url, 0]}
