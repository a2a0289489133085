kind: check
id: tool/error-aborts-run
title: An error in a tool ends the whole run
subject: tool
severity: low
cwe: CWE-248
peer_ids: OAI-015
when: {field: error_handler, equals: none}
message: tool "{name}" has its failure handler turned off
why: One bad argument or failed request then ends the run, and the model gets no chance to recover.
fix: Keep the default handler or give your own, unless the caller catches the error.
examples:
  fires:
    agent.py: |
      from agents import function_tool

      @function_tool(failure_error_function=None)
      def stock_level(item: str) -> int:
          """Count how many of an item are in the warehouse."""
          return 0
  quiet:
    agent.py: |
      from agents import function_tool

      @function_tool
      def stock_level(item: str) -> int:
          """Count how many of an item are in the warehouse."""
          return 0
