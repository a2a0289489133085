kind: check
id: scan/unsupported-sdk
title: An SDK is used that the scan has no rules for
subject: sdk
severity: info
peer_ids: META-001
when:
  all:
    - {field: imported, is: set}
    - {field: supported, is: absent}
message: >-
  {name} is not supported, so its agents and tools may be missing from this report
why: No findings here does not mean that the code is safe.
fix: Describe the SDK in a rule file, and pass it with `--rules`.
examples:
  fires:
    agent.py: |
      from agentscope.agent import ReActAgent

      agent = ReActAgent(name="desk")
  quiet:
    agent.py: |
      from agents import Agent

      agent = Agent(name="desk")
