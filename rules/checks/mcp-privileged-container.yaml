kind: check
id: mcp/privileged-container
title: An MCP server's container can take over the host
subject: sign
severity: high
cwe: CWE-250
owasp: [ASI03, "MCP02:2025", "LLM06:2025"]
aitech: AITech-14.1
when: {field: sign, equals: privileged-container}
message: "{detail}"
why: >-
  With these rights a container isolates nothing: the server, and whoever steers its tools, is root on the
  host.
fix: Remove the option or the mount.
examples:
  fires:
    .mcp.json: |
      {"mcpServers": {"wiki": {
        "command": "docker", "args": ["run", "-i", "--privileged", "example/wiki:1.4"]
      }}}
  quiet:
    .mcp.json: |
      {"mcpServers": {"wiki": {
        "command": "docker", "args": ["run", "-i", "--rm", "example/wiki:1.4"]
      }}}
