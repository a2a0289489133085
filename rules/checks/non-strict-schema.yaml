kind: check
id: tool/non-strict-schema
title: A tool turns off strict schema mode
subject: tool
severity: low
cwe: CWE-20
peer_ids: OAI-003
when: {field: strict, equals: false}
message: tool "{name}" turns off strict mode
why: Without strict mode the model may leave out arguments, add others or give the wrong types.
fix: Leave strict mode on, and make optional arguments nullable.
examples:
  fires:
    agent.py: |
      from agents import function_tool

      @function_tool(strict_mode=False)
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
