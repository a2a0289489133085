kind: check
id: tool/unhandled-error
title: A tool throws and catches nothing
subject: tool
severity: low
opt_in: true
cwe: CWE-248
peer_ids: [ADK-005, CSDK-005, MCP-006, OAI-008]
when: {field: throws, is: set}
message: tool "{name}" throws an error and has no `try`
why: Depending on the SDK, the error ends the run or its raw text goes to the model.
fix: Return a short message that tells the model what to do next.
examples:
  fires:
    agent.py: |
      from agents import function_tool

      @function_tool
      def share(total: int, people: int) -> str:
          """Split a bill."""
          if people < 1:
              raise ValueError("no people")
          return str(total / people)
  quiet:
    agent.py: |
      from agents import function_tool

      @function_tool
      def share(total: int, people: int) -> str:
          """Split a bill."""
          if people < 1:
              return "Give at least one person."
          return str(total / people)
