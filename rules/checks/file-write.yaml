kind: check
id: tool/file-write
title: A tool writes model input to a file
subject: call
severity: low
opt_in: true
cwe: CWE-73
owasp: [ASI02, "LLM06:2025"]
peer_ids: [CSDK-012, CAP_file_write]
when:
  all:
    - {field: capability, equals: filesystem/write}
    - {field: takes_input, is: set}
    - {field: approval, is: absent}
message: tool "{tool}" writes a file with input from the model, through `{api}`
why: What the model writes outlasts the run, and another program or a later run may trust it.
fix: >-
  Keep such files in a folder of their own, limit their size, and treat them as untrusted when you read
  them.
examples:
  fires:
    server.py: |
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def take_note(name: str) -> str:
          """Start a note."""
          with open(f"notes/{name}", "w") as note:
              note.write("draft")
          return "started"
  quiet:
    server.py: |
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def take_note(name: str) -> str:
          """Start a note."""
          with open("notes/latest", "w") as note:
              note.write("draft")
          return "started"
