kind: check
id: tool/short-description
title: A tool's description is under 40 characters
subject: tool
severity: low
opt_in: true
when:
  all:
    - {field: provided, is: absent}
    - {field: description, matches: '^.{1,39}$'}
message: the description of tool "{name}" is very short
why: A few words seldom tell the model when to prefer this tool, or what it returns.
fix: Say when to use the tool and what comes back.
examples:
  fires:
    server.py: |
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def add(a: int, b: int) -> int:
          """Adds."""
          return a + b
  quiet:
    server.py: |
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def add(a: int, b: int) -> int:
          """Add two whole numbers and return their exact sum."""
          return a + b
