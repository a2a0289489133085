kind: check
id: agent/privileged-delegate
title: An agent can hand work to one that runs anything
subject: agent
severity: low
cwe: CWE-441
owasp: [ASI03, "LLM06:2025"]
peer_ids: ADK-103
when:
  all:
    - {field: executing_delegates, is: set}
    - {field: executing_tools, is: absent}
message: >-
  agent "{name}" can hand work to {executing_delegates}, which can run anything on the host without approval
why: >-
  The agent looks harmless by its own tools, but whoever steers it reaches a shell or interpreter in one
  more step.
fix: Require approval for the other agent's tool, or remove the handoff.
examples:
  fires:
    agent.py: |
      from agents import Agent, ShellTool
      from ops import run

      operator = Agent(name="operator", tools=[ShellTool(executor=run)])
      desk = Agent(name="desk", handoffs=[operator])
  quiet:
    agent.py: |
      from agents import Agent, ShellTool
      from ops import run

      operator = Agent(name="operator", tools=[ShellTool(executor=run, needs_approval=True)])
      desk = Agent(name="desk", handoffs=[operator])
