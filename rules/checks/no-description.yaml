kind: check
id: tool/no-description
title: A tool has no description
subject: tool
severity: low
confidence: high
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
