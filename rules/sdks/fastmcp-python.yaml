# The standalone package. The FastMCP class inside the official SDK is in mcp-python.yaml.
kind: sdk
id: fastmcp
language: python
modules: fastmcp
packages: fastmcp
injected: [Context, Depends, Current*, Progress, ctx]
rows:
  - makes: server
    call:
      - "fastmcp{.,.**.}FastMCP{,.from_openapi,.from_fastapi,.as_proxy}"
      - "fastmcp{.,.**.}create_proxy"
    name: [name, 0]
    options:
      transport: {at: []}
      host: {at: [host, settings.host], default: 127.0.0.1}
      auth: [auth, auth_server_provider]
  - makes: tool
    call:
      - "fastmcp{.,.**.}{FastMCP,LocalProvider}().tool"
      - "fastmcp.**.{,Function}Tool.from_function"
      - "fastmcp.tools{,.function_tool}.tool"
      - fastmcp.contrib.**.mcp_tool
    method: tool
    name: [name, 0]
    description: description
    handler: [0, name_or_fn, fn]
    timeout: timeout
    options:
      read_only: [annotations.readOnlyHint, annotations.read_only_hint]
      destructive: [annotations.destructiveHint, annotations.destructive_hint]
  - makes: resource
    call:
      - "fastmcp{.,.**.}{FastMCP,LocalProvider}().{resource,add_resource_fn}"
      - "fastmcp.**.{,Function}Resource{,Template}.from_function"
      - "fastmcp.resources{,.function_resource}.resource"
      - fastmcp.contrib.**.mcp_resource
    method: resource
    name: name
    description: description
    handler: [0, fn]
  - makes: prompt
    call:
      - "fastmcp{.,.**.}{FastMCP,LocalProvider}().prompt"
      - "fastmcp.**.{,Function}Prompt.from_function"
      - "fastmcp.prompts{,.function_prompt}.prompt"
      - fastmcp.contrib.**.mcp_prompt
    method: prompt
    name: [name, 0]
    description: description
    handler: [0, name_or_fn, fn]
  # These take a plain function or a tool that is already made.
  - {makes: toolset, call: "fastmcp{.,.**.}FastMCP", when: {at: tools, is: set}, tools: tools, plain_functions: true}
  - makes: toolset
    call: "fastmcp{.,.**.}{FastMCP,LocalProvider}().add_tool"
    method: add_tool
    tools: [0, tool, fn]
    plain_functions: true
  - makes: reply
    call: "fastmcp.**.{Context,get_context,CurrentContext}().sample{,_step}"
    options: {instructions: system_prompt}

  # How it is served
  - makes: amendment
    call: "fastmcp{.,.**.}FastMCP().run{,_async}"
    of: self
    options: {transport: [0, transport], host: host}
  - makes: amendment
    call: "fastmcp{.,.**.}FastMCP().{http_app,streamable_http_app,run_http_async,run_streamable_http_async}"
    of: self
    options: {transport: {at: transport, default: http}, host: host}
  - makes: amendment
    call: "fastmcp{.,.**.}FastMCP().{sse_app,run_sse_async}"
    of: self
    options: {transport: {default: sse}, host: host}

  # Clients
  - makes: toolset
    call: "fastmcp{.,.**.}{Client,ProxyClient,create_proxy,FastMCP.as_proxy}"
    servers: [transport, target, backend, 0]
  - makes: connection
    call: "fastmcp.**.{StreamableHttp,SSE,WS}Transport"
    options: {url: [url, 0]}
  - makes: connection
    call: "fastmcp.**.{,Python,Node,FastMCP,Uv,Uvx,Npx}StdioTransport"
    options: {command: [0, command, script_path, tool_name, package, 1, args, tool_args]}
