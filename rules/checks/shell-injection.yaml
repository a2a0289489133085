kind: check
id: tool/shell-injection
title: Model input reaches a shell
subject: flow
severity: critical
confidence: high
cwe: CWE-78
owasp: [ASI05, "LLM05:2025", "MCP05:2025"]
peer_ids: [ADK-010, AG2-009, CREW-004, CSDK-010, CSDK-108, LC-003, LC-011, MCP-010, MCP-012, OAI-012, PYD-003,
           VAI-001, TOOL_SHELL_ACCESS, CAP_shell, CAP_subprocess_shell, tool/shell]
when: {flow: {from: tool-argument, to: shell}}
message: the model controls part of a shell command through `{argument}`
message_by_design: the model chooses the whole shell command through `{argument}`
why: >-
  Any text that the model reads, such as a web page or a ticket, can talk it into choosing this argument. A
  shell treats `;`, `|` and `$(...)` in it as more commands, and runs them with the agent's rights.
fix: >-
  Pass an argument list and drop the shell. If the tool is meant to run any command, require approval or run
  it in a sandbox.
examples:
  fires:
    server.py: |
      import subprocess
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def tail_log(service: str) -> str:
          """Show a service's recent log."""
          return subprocess.check_output(f"journalctl -u {service}", shell=True, text=True)
  quiet:
    server.py: |
      import subprocess
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def tail_log(service: str) -> str:
          """Show a service's recent log."""
          return subprocess.check_output(["journalctl", "-u", service], text=True)
