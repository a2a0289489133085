kind: check
id: server/open-listener
title: An MCP server listens on all addresses without authentication
subject: server
severity: medium
cwe: CWE-306
owasp: [ASI03, "MCP07:2025"]
when:
  all:
    - {field: role, equals: offered}
    - {field: host, matches: '^(0\.0\.0\.0|::|\[::\])$|^(0\.0\.0\.0|\[::\])?:[^:]|(^|;)https?://(0\.0\.0\.0|\[::\]|[*+])([:/]|$)'}
    - {field: transport, matches: '(?i)http|sse|socket'}
    - {field: auth, is: absent}
message: server "{name}" listens on {host} and asks for no credentials
why: Anyone who can reach the port can call every tool, with no model and no approval in between.
fix: >-
  Listen on 127.0.0.1, or require a token. In a container, publish the port only to a proxy that
  authenticates.
examples:
  fires:
    server.py: |
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example", host="0.0.0.0")
      mcp.run(transport="streamable-http")
  quiet:
    server.py: |
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example", host="127.0.0.1")
      mcp.run(transport="streamable-http")
