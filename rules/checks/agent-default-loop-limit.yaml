kind: check
id: agent/default-loop-limit
title: An agent relies on the SDK's turn limit
subject: agent
severity: low
opt_in: true
owasp: ["LLM10:2025"]
peer_ids: [AG2-004, AG2-006, CREW-110, LC-102, LC-111, OAI-112, PYD-106, VAI-007]
when:
  all:
    - {field: defaulted, equals: turn_limit}
    - {field: turn_limit, is: set}
message: agent "{name}" has the default limit of {turn_limit} turns
why: The default may be far more than the task needs, and can change with a release.
fix: Set a limit that fits the task.
examples:
  fires:
    agent.py: |
      from crewai import Agent

      writer = Agent(role="writer")
  quiet:
    agent.py: |
      from crewai import Agent

      writer = Agent(role="writer", max_iter=5)
