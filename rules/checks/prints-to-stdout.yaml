kind: check
id: tool/prints-to-stdout
title: A tool prints to standard output
subject: tool
severity: low
opt_in: true
peer_ids: [ADK-009, OAI-010]
when: {field: prints, is: set}
message: tool "{name}" prints to standard output
why: The model never sees it. In an MCP server on stdio, it lands in the middle of the protocol.
fix: Use a logger that writes to standard error.
examples:
  fires:
    server.py: |
      import logging
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def add(a: int, b: int) -> int:
          """Add two whole numbers."""
          print("adding")
          return a + b
  quiet:
    server.py: |
      import logging
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def add(a: int, b: int) -> int:
          """Add two whole numbers."""
          logging.info("adding")
          return a + b
