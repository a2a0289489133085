kind: check
id: agent/unguarded-content
title: An agent reads untrusted content and changes things unchecked
subject: agent
severity: low
cwe: CWE-1427
owasp: [ASI01, "LLM01:2025"]
peer_ids: [ADK-105, ADK-110, OAI-105, OAI-106, OAI-109]
when:
  all:
    - {field: untrusted_sources, is: set}
    - {field: changing_tools, is: set}
    # With all three legs, this is agent/exfiltration-path.
    - {field: path_out, is: absent}
message: >-
  agent "{name}" reads untrusted content through {untrusted_sources}, and can call {changing_tools}
  unchecked
why: >-
  Instructions in a page or message can steer the next call. An input guardrail does not help, as it sees
  only the user's message.
fix: Require approval for the tools that change things, or check each call before it runs.
examples:
  fires:
    agent.py: |
      from agents import Agent, ApplyPatchTool, WebSearchTool
      from ops import editor

      patch = ApplyPatchTool(editor=editor)
      agent = Agent(name="upgrader", tools=[WebSearchTool(), patch])
  quiet:
    agent.py: |
      from agents import Agent, ApplyPatchTool, WebSearchTool
      from ops import editor

      patch = ApplyPatchTool(editor=editor, needs_approval=True)
      agent = Agent(name="upgrader", tools=[WebSearchTool(), patch])
