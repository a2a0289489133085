kind: check
id: tool/no-validation
title: A tool acts on input that it never checks
subject: tool
severity: low
opt_in: true
cwe: CWE-20
owasp: [ASI02]
peer_ids: TOOL_MISSING_VALIDATION
when:
  all:
    - {field: provided, is: absent}
    - {field: chooses, is: set}
message: >-
  tool "{name}" leaves this to the model, unchecked: {chooses}
why: >-
  This lists, by tool, what the flow rules report by call: the powers that a misled model can use freely.
fix: Test the argument against what the tool is meant for before using it.
examples:
  fires:
    agent.py: |
      from agents import function_tool

      @function_tool
      def read_page(name: str) -> str:
          """Read a page of the handbook."""
          return open(f"handbook/{name}").read()
  quiet:
    agent.py: |
      from agents import function_tool

      @function_tool
      def read_page(name: str) -> str:
          """Read a page of the handbook."""
          if name not in ("leave.md", "travel.md"):
              return "no such page"
          return open(f"handbook/{name}").read()
