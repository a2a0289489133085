kind: check
id: tool/no-timeout
title: A request can wait for ever
subject: call
severity: low
confidence: high
cwe: CWE-400
owasp: ["LLM10:2025"]
peer_ids: [ADK-003, AG2-012, CSDK-003, MCP-004, OAI-005, OAI-011, OAI-016, PYD-006, VAI-011]
when: {field: timeout, is: absent}
message: "`{api}` is called without a timeout"
why: >-
  This client has no default timeout, so one server that never answers stalls the tool and the agent's whole
  run.
fix: >-
  Pass a timeout to the call or its client, or set one on the tool.
examples:
  fires:
    server.py: |
      import requests
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def status() -> str:
          """Show the service's status."""
          return requests.get("https://status.example.com/").text
  quiet:
    server.py: |
      import requests
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def status() -> str:
          """Show the service's status."""
          return requests.get("https://status.example.com/", timeout=5).text
