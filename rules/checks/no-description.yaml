kind: check
id: tool/no-description
title: A tool has no description
subject: tool
severity: low
confidence: high
peer_ids: [ADK-001, ADK-013, AG2-007, CREW-001, CSDK-001, CSDK-014, LC-001, LC-010, MCP-001, MCP-011, MCP-015,
           MCP-017, MCP-019, MCP-021, OAI-001, OAI-022, PYD-001, VAI-004]
when: {field: description, is: absent}
message: tool "{name}" has no description
why: >-
  The description is all that the model knows about when to use a tool. Without one it guesses from the
  name.
fix: >-
  Say what the tool does and when to use it, in its docstring or its `description` option.
examples:
  fires:
    server.py: |
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def add(a: int, b: int) -> int:
          return a + b
  quiet:
    server.py: |
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def add(a: int, b: int) -> int:
          """Add two whole numbers."""
          return a + b
