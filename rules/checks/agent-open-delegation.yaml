kind: check
id: agent/open-delegation
title: An agent delegates without a check
subject: agent
severity: low
opt_in: true
cwe: CWE-441
owasp: [ASI03, ASI07]
peer_ids: [ADK-107, CREW-104]
when:
  any:
    - {field: open_delegation, equals: true}
    - all:
        - {field: delegates, is: set}
        - {field: tool_guard, is: absent}
message: agent "{name}" can pass work to other agents, and nothing checks it
why: A misled agent gains the tools of every agent that it can ask.
fix: Turn delegation off where it is not needed, or check each request in a callback.
examples:
  fires:
    agent.py: |
      from crewai import Agent

      writer = Agent(role="writer", allow_delegation=True)
  quiet:
    agent.py: |
      from crewai import Agent

      writer = Agent(role="writer", allow_delegation=False)
