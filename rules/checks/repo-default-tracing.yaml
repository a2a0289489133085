kind: check
id: repo/default-tracing
title: Traces go to the SDK's maker
subject: repo
severity: low
opt_in: true
cwe: CWE-201
owasp: ["LLM02:2025"]
peer_ids: OAI-201
when: {field: tracing_sdks, is: set}
message: >-
  {tracing_sdks} uploads traces to its default backend
why: Traces hold prompts, tool arguments and tool results.
fix: Turn tracing off or set your own processor, if that data must stay with you.
examples:
  fires:
    agent.py: |
      from agents import Agent, set_tracing_disabled

      agent = Agent(name="desk")
  quiet:
    agent.py: |
      from agents import Agent, set_tracing_disabled

      set_tracing_disabled(True)
      agent = Agent(name="desk")
