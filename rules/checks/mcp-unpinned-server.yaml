kind: check
id: mcp/unpinned-server
title: An MCP server's version is not pinned
subject: sign
severity: low
cwe: CWE-1357
owasp: [ASI04, "MCP04:2025", "LLM03:2025"]
aitech: AITech-9.3
when: {field: sign, equals: unpinned-server}
message: "{detail}"
why: Each start may fetch a new release, which runs with the user's rights before anyone has looked at it.
fix: Name an exact version, commit or image digest.
examples:
  fires:
    .mcp.json: |
      {"mcpServers": {"wiki": {
        "command": "npx", "args": ["-y", "@example/wiki-mcp@latest"]
      }}}
  quiet:
    .mcp.json: |
      {"mcpServers": {"wiki": {
        "command": "npx", "args": ["-y", "@example/wiki-mcp@1.4.2"]
      }}}
