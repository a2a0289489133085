kind: check
id: tool/output-is-final
title: A tool's output goes straight to the user
subject: tool
severity: low
opt_in: true
owasp: ["LLM05:2025"]
peer_ids: [CREW-108, LC-006, LC-014, OAI-102]
when: {field: output_is_final, equals: true}
message: the output of tool "{name}" becomes the final answer
why: Raw data and error text reach the user as if the agent had said them.
fix: Let the model read the output, or make sure that the tool returns only what a user may see.
examples:
  fires:
    agent.py: |
      from langchain_core.tools import tool

      @tool(return_direct=True)
      def stock_level(item: str) -> int:
          """Count how many of an item are in the warehouse."""
          return 0
  quiet:
    agent.py: |
      from langchain_core.tools import tool

      @tool
      def stock_level(item: str) -> int:
          """Count how many of an item are in the warehouse."""
          return 0
