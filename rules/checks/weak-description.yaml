kind: check
id: tool/weak-description
title: A tool's description is a placeholder
subject: tool
severity: low
peer_ids: [CSDK-017, CSDK-018]
when: {field: description, matches: '^\s*((TODO|FIXME|TBD)\s*(:|$)|(?i:(todo|tbd|n/a|placeholder|(tool )?description( here)?|(a|my) tool|does (stuff|something))\W*$|lorem ipsum))'}
message: the description of tool "{name}" is a placeholder
why: The model picks tools by their descriptions, and this one tells it nothing.
fix: Say what the tool does and when to use it.
examples:
  fires:
    server.py: |
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def add(a: int, b: int) -> int:
          """TODO: describe this"""
          return a + b
  quiet:
    server.py: |
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def add(a: int, b: int) -> int:
          """Add two whole numbers."""
          return a + b
