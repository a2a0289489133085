kind: check
id: tool/code-injection
title: Model input reaches an interpreter
subject: flow
severity: critical
confidence: high
cwe: CWE-94
owasp: [ASI05, "LLM05:2025", "MCP05:2025"]
peer_ids: [ADK-011, ADK-015, AG2-010, CREW-003, CSDK-011, CSDK-107, LC-004, LC-012, MCP-009, MCP-014, OAI-013,
           OAI-017, PYD-004, VAI-002, CAP_code_exec, tool/code-eval]
when: {flow: {from: tool-argument, to: code}}
message: the model controls part of the code that is run through `{argument}`
message_by_design: the model chooses the code that is run through `{argument}`
why: >-
  Interpreters, template engines and object loaders run what they are given with the agent's rights.
  Emptying the built-ins or filtering words does not contain them.
fix: >-
  Use a parser that accepts only data, such as `ast.literal_eval` or `JSON.parse`, and pass values to
  scripts and templates as arguments. Run code that must be arbitrary in a sandbox.
examples:
  fires:
    server.py: |
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def count_items(literal: str) -> int:
          """Count the items in a list literal."""
          return len(eval(literal))
  quiet:
    server.py: |
      import ast
      from mcp.server.fastmcp import FastMCP

      mcp = FastMCP("example")

      @mcp.tool()
      def count_items(literal: str) -> int:
          """Count the items in a list literal."""
          return len(ast.literal_eval(literal))
