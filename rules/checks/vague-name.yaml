kind: check
id: tool/vague-name
title: A tool's name says nothing
subject: tool
severity: low
peer_ids: [ADK-007, CSDK-007, MCP-003, MCP-016, MCP-018, MCP-020, MCP-022, OAI-007, VAI-010]
when:
  all:
    - {field: kind, equals: tool}
    - {field: provided, is: absent}
    - {field: name, matches: '^(?i:run|do|go|process|handle|execute|call|invoke|action|helper|thing|stuff)$'}
message: the name "{name}" does not say what the tool does
why: >-
  The model tells tools apart by name first, and a generic one is likely to clash with that of another
  server.
fix: Name the action and its object, as in `count_stock`.
examples:
  fires:
    agent.py: |
      from agents import function_tool

      @function_tool
      def process(item: str) -> int:
          """Count how many of an item are in the warehouse."""
          return 0
  quiet:
    agent.py: |
      from agents import function_tool

      @function_tool
      def count_stock(item: str) -> int:
          """Count how many of an item are in the warehouse."""
          return 0
