kind: check
id: agent/unguarded-output
title: An agent that searches or runs code has no output guardrail
subject: agent
severity: low
opt_in: true
owasp: ["LLM05:2025"]
peer_ids: OAI-110
when:
  all:
    - {field: output_guard, is: absent}
    - any:
        - {field: untrusted_sources, is: set}
        - {field: capabilities, equals: [code, rag]}
message: nothing checks the answers of agent "{name}"
why: Links, markup and private data from a tool can pass into the answer.
fix: Check the answer before it is shown.
examples:
  fires:
    agent.py: |
      from agents import Agent, WebSearchTool
      from ops import no_links

      agent = Agent(name="scout", tools=[WebSearchTool()])
  quiet:
    agent.py: |
      from agents import Agent, WebSearchTool
      from ops import no_links

      agent = Agent(name="scout", tools=[WebSearchTool()], output_guardrails=[no_links])
