kind: check
id: agent/untyped-output
title: An agent's output is free text
subject: agent
severity: low
opt_in: true
owasp: ["LLM05:2025"]
peer_ids: PYD-101
when: {field: output_type, is: absent}
message: agent "{name}" has no output type
why: Code that uses the answer has to parse it, and nothing checks its shape.
fix: Give an output type if a program reads the answer.
examples:
  fires:
    agent.py: |
      from pydantic_ai import Agent

      agent = Agent("openai:gpt-5")
  quiet:
    agent.py: |
      from pydantic_ai import Agent

      agent = Agent("openai:gpt-5", output_type=bool)
