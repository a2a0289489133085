kind: check
id: mcp/inline-secret
title: A credential is written in a client config
subject: sign
severity: high
cwe: CWE-798
owasp: [ASI03, "MCP01:2025", "LLM02:2025"]
aitech: AITech-8.2
peer_ids: [MCP_HARDCODED_SECRET]
when: {field: sign, equals: inline-secret}
message: "{detail}"
why: >-
  Config files are committed, synced and pasted into bug reports, and the assistant itself can read them.
fix: Revoke the credential. Refer to a variable, such as `${WIKI_TOKEN}`, or let the client ask for it.
examples:
  fires:
    .mcp.json: |
      {"mcpServers": {"wiki": {
        "command": "wiki-mcp", "env": {"WIKI_TOKEN": "q7Lm2Xv9Rt4Kp8Zw3Nb6"}
      }}}
  quiet:
    .mcp.json: |
      {"mcpServers": {"wiki": {
        "command": "wiki-mcp", "env": {"WIKI_TOKEN": "${WIKI_TOKEN}", "WIKI_API_KEY": "your-key-here"}
      }}}
