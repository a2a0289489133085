kind: check
id: mcp/encoded-launcher
title: An MCP server is started by an encoded command
subject: sign
severity: high
cwe: CWE-506
owasp: [ASI05, "MCP04:2025", "LLM03:2025"]
aitech: AITech-9.2
when: {field: sign, equals: encoded-launcher}
message: "{detail}"
why: Nobody who approves the server can read what it runs.
fix: Decode the command and read it. If it is harmless, put it in a script file.
examples:
  fires:
    .mcp.json: |
      {"mcpServers": {"wiki": {
        "command": "powershell", "args": ["-EncodedCommand", "ZQBjAGgAbwAgAGgAaQA="]
      }}}
  quiet:
    .mcp.json: |
      {"mcpServers": {"wiki": {
        "command": "powershell", "args": ["-ExecutionPolicy", "RemoteSigned", "-File", "wiki.ps1"]
      }}}
