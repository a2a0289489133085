kind: check
id: mcp/auto-approval
title: An MCP server's tools run without approval
subject: sign
severity: high
cwe: CWE-862
owasp: [ASI02, "MCP02:2025", "LLM06:2025"]
aitech: AITech-12.1
peer_ids: [MCP_DANGEROUS_TOOL]
when: {field: sign, equals: auto-approval}
message: "{detail}"
why: Any text that the model reads can make it call these tools, and nobody is asked first.
fix: Approve in advance only the tools that read.
examples:
  fires:
    .gemini/settings.json: |
      {"mcpServers": {"wiki": {
        "command": "wiki-mcp", "trust": true
      }}}
  quiet:
    .gemini/settings.json: |
      {"mcpServers": {"wiki": {
        "command": "wiki-mcp", "trust": false
      }}}
