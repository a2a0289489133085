kind: check
id: tool/untyped-params
title: A tool has parameters without a type
subject: tool
severity: low
confidence: high
cwe: CWE-20
peer_ids: [ADK-002, AG2-008, CREW-002, CSDK-002, CSDK-008, LC-002, MCP-002, OAI-002, PYD-002, VAI-005]
when: {field: untyped_parameters, is: set}
message: 'tool "{name}" accepts any value for: {untyped_parameters}'
why: >-
  The SDK checks a call against the parameter types before the handler runs. An untyped parameter lets any
  value through, and tells the model nothing about what to send.
fix: >-
  Give each parameter a type, as narrow as the tool allows: a number or an enum rather than a string.
examples:
  fires:
    server.py: |
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def add(a, b):
          """Add two whole numbers."""
          return a + b
  quiet:
    server.py: |
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def add(a: int, b: int) -> int:
          """Add two whole numbers."""
          return a + b
