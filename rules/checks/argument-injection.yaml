kind: check
id: tool/argument-injection
title: Model input becomes a program or an option
subject: flow
severity: high
confidence: high
cwe: CWE-88
owasp: [ASI02, "LLM05:2025", "MCP05:2025"]
when: {flow: {from: tool-argument, to: argument}}
message: the model can pass options to a program through `{argument}`
message_by_design: the model chooses the program to run through `{argument}`
why: >-
  An argument list keeps the shell out, but a value that starts with a dash is still read as an option. Many
  programs have options that write files or run commands, such as `git diff --output` and `tar --to-
  command`.
fix: >-
  Put `--` before the value, or refuse values that start with a dash. Take programs from a fixed list.
examples:
  fires:
    server.py: |
      import subprocess
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def history(path: str) -> str:
          """Show the commits that changed a file."""
          return subprocess.check_output(["git", "log", path], text=True)
  quiet:
    server.py: |
      import subprocess
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def history(path: str) -> str:
          """Show the commits that changed a file."""
          return subprocess.check_output(["git", "log", "--", path], text=True)
