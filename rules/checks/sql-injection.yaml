kind: check
id: tool/sql-injection
title: Model input reaches the text of a query
subject: flow
severity: high
confidence: high
cwe: CWE-89
owasp: [ASI02, "LLM05:2025"]
when: {flow: {from: tool-argument, to: query}}
message: the model controls part of a query through `{argument}`
message_by_design: the model chooses the whole query through `{argument}`
why: >-
  Text joined into a query can change what the query does: read other tables, drop its conditions or change
  data, with all the rights of the connection.
fix: >-
  Bind values as parameters, and quote identifiers or take them from a fixed list. If the tool is meant to
  run any query, give it a read-only account.
examples:
  fires:
    server.py: |
      import sqlite3
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def find_order(customer: str) -> list:
          """List a customer's orders."""
          db = sqlite3.connect("shop.db")
          return db.execute(f"SELECT * FROM orders WHERE customer = '{customer}'").fetchall()
  quiet:
    server.py: |
      import sqlite3
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def find_order(customer: str) -> list:
          """List a customer's orders."""
          db = sqlite3.connect("shop.db")
          return db.execute("SELECT * FROM orders WHERE customer = ?", (customer,)).fetchall()
