kind: check
id: tool/ssrf
title: Model input chooses the host of a request
subject: flow
severity: high
confidence: high
cwe: CWE-918
owasp: [ASI02, "LLM05:2025"]
peer_ids: [ADK-012, ADK-016, AG2-011, CREW-005, CSDK-009, CSDK-013, LC-005, LC-013, MCP-008, MCP-013, OAI-018,
           OAI-024, PYD-005, PYD-104, VAI-003]
when: {flow: {from: tool-argument, to: url}}
message: the model controls the host of a request through `{argument}`
message_by_design: the model chooses the whole URL of a request through `{argument}`
why: >-
  The request comes from inside your network, so it can reach internal services and cloud metadata
  endpoints, and takes along any credentials that the tool adds.
fix: >-
  Fix the host, or test it against an allow-list. A tool that fetches any page should refuse private
  addresses.
examples:
  fires:
    server.py: |
      import requests
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def status(host: str) -> str:
          """Show a service's status."""
          return requests.get(f"https://{host}/status", timeout=5).text
  quiet:
    server.py: |
      import requests
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def status(service: str) -> str:
          """Show a service's status."""
          return requests.get(f"https://status.example.com/{service}", timeout=5).text
