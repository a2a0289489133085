kind: check
id: mcp/shell-launcher
title: An MCP server is started by a shell script in its config
subject: sign
severity: low
cwe: CWE-78
owasp: [ASI05, "MCP05:2025"]
aitech: AITech-9.1
when: {field: sign, equals: shell-launcher}
message: "{detail}"
why: >-
  A script can do more than start a server, and variables that the client fills in become part of its code.
fix: Name the program in `command` and its arguments in `args`.
examples:
  fires:
    .mcp.json: |
      {"mcpServers": {"wiki": {
        "command": "bash", "args": ["-c", "cd tools && ./wiki-mcp"]
      }}}
  quiet:
    .mcp.json: |
      {"mcpServers": {"wiki": {
        "command": "cmd", "args": ["/c", "npx", "@example/wiki-mcp@1.4.2"]
      }}}
