kind: check
id: tool/default-error-handler
title: A tool uses the SDK's default failure handler
subject: tool
severity: low
opt_in: true
cwe: CWE-209
peer_ids: OAI-004
when: {field: defaulted, equals: error_handler}
message: tool "{name}" has no failure handler of its own
why: The default handler shows the model the error's text, which may hold paths, queries or credentials.
fix: Give the tool a handler that returns only what the model needs.
examples:
  fires:
    agent.py: |
      from agents import function_tool

      def apologise(context, error):
          return "The warehouse did not answer."

      @function_tool
      def stock_level(item: str) -> int:
          """Count how many of an item are in the warehouse."""
          return 0
  quiet:
    agent.py: |
      from agents import function_tool

      def apologise(context, error):
          return "The warehouse did not answer."

      @function_tool(failure_error_function=apologise)
      def stock_level(item: str) -> int:
          """Count how many of an item are in the warehouse."""
          return 0
