kind: check
id: tool/no-approval
title: A tool that runs or writes what the model chooses needs no approval
subject: grant
severity: low
cwe: CWE-862
owasp: [ASI02, "LLM06:2025"]
peer_ids: [ADK-102, OAI-014, OAI-111]
when:
  all:
    # The checks on grants report provided tools.
    - {field: provided, is: absent}
    - {field: chooses, equals: [shell, code, write]}
    - {field: approval, is: absent}
    - any:
        - {field: can_ask, is: set}
        - {field: tool_guard, is: absent}
message: agent "{agent}" can call "{tool}" without approval, and the model chooses what it acts on
why: >-
  Text that the model reads can talk it into any call. Approval lets a person stop the call before it takes
  effect.
fix: Turn on the SDK's approval option for the tool, or check each call in a callback that runs before it.
examples:
  fires:
    agent.py: |
      import subprocess
      from agents import Agent, function_tool

      @function_tool
      def run_command(command: str) -> str:
          """Run a command in the checkout."""
          return subprocess.getoutput(command)

      agent = Agent(name="builder", tools=[run_command])
  quiet:
    agent.py: |
      import subprocess
      from agents import Agent, function_tool

      @function_tool(needs_approval=True)
      def run_command(command: str) -> str:
          """Run a command in the checkout."""
          return subprocess.getoutput(command)

      agent = Agent(name="builder", tools=[run_command])
