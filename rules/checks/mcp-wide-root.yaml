kind: check
id: mcp/wide-root
title: An MCP server is given the whole disk or home folder
subject: sign
severity: high
cwe: CWE-552
owasp: [ASI03, "MCP02:2025", "LLM06:2025"]
aitech: AITech-8.3
peer_ids: [MCP_RESOURCE_SENSITIVE]
when: {field: sign, equals: wide-root}
message: "{detail}"
why: The model can then reach SSH keys, cloud credentials and start-up files.
fix: Give the server only the folders that the work needs.
examples:
  fires:
    .mcp.json: |
      {"mcpServers": {"files": {
        "command": "mcp-server-filesystem", "args": ["/"]
      }}}
  quiet:
    .mcp.json: |
      {"mcpServers": {"files": {
        "command": "mcp-server-filesystem", "args": ["/home/ada/notes"]
      }}}
