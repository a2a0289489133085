kind: check
id: agent/exhaustive-end
title: Tools still run after the final result
subject: agent
severity: low
owasp: [ASI02]
peer_ids: PYD-105
when: {field: end_strategy, equals: exhaustive}
message: agent "{name}" runs pending tool calls after it has its result
why: Those calls take effect, but their outcome cannot change the answer.
fix: Use the `early` strategy unless every call must run.
examples:
  fires:
    agent.py: |
      from pydantic_ai import Agent

      agent = Agent("openai:gpt-5", end_strategy="exhaustive")
  quiet:
    agent.py: |
      from pydantic_ai import Agent

      agent = Agent("openai:gpt-5", end_strategy="early")
