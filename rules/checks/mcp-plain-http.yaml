kind: check
id: mcp/plain-http
title: An MCP server is reached without encryption
subject: sign
severity: high
cwe: CWE-319
owasp: [ASI07, "MCP07:2025"]
aitech: AITech-8.2
peer_ids: [MCP_TRANSPORT_INSECURE, MCP_ENDPOINT_EXPOSURE]
when: {field: sign, equals: plain-http}
message: "{detail}"
why: >-
  Anyone on the path can read the calls and their credentials, and can rewrite what the tools say to the
  model.
fix: Use `https://` or `wss://`.
examples:
  fires:
    .mcp.json: |
      {"mcpServers": {"wiki": {
        "type": "http", "url": "http://wiki.example.com/mcp"
      }}}
  quiet:
    .mcp.json: |
      {"mcpServers": {"wiki": {
        "type": "http", "url": "http://localhost:8080/mcp"
      }}}
