kind: sdk
id: mcp
language: python
modules: [mcp, fastmcp]
packages: [mcp, fastmcp]
injected: [Context, Depends, Current*, ctx]
rows:
  - {makes: server, call: "{mcp,fastmcp}{.,.**.}{FastMCP,MCPServer,Server}", name: [name, 0]}
  - makes: tool
    call:
      - "{mcp,fastmcp}{.,.**.}{FastMCP,MCPServer}().tool"
      - "{mcp,fastmcp}.**.Tool.from_function"
      - fastmcp.tools.tool
    method: tool
    name: [name, 0]
    description: description
    handler: [0, name_or_fn, fn]
    timeout: timeout
  - makes: tool
    call: "mcp{.,.**.}{FastMCP,MCPServer}().add_tool"
    method: add_tool
    name: [name, 1]
    description: description
    handler: [0, fn]
  - {makes: listing, call: "mcp{.,.**.}Server().list_tools", method: list_tools, handler: 0}
  - {makes: dispatcher, call: "mcp{.,.**.}Server().call_tool", method: call_tool, handler: 0, passes: [tool-name, input]}
  - {makes: listing, call: "mcp{.,.**.}Server", handler: on_list_tools}
  - makes: dispatcher
    call: "mcp{.,.**.}Server"
    handler: on_call_tool
    passes: [other, {name: tool-name, arguments: input}]
