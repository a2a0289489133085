kind: check
id: scan/opaque-agent
title: Part of an agent's tool list could not be resolved
subject: agent
severity: info
peer_ids: META-003
when: {field: tools_complete, is: absent}
message: agent "{name}" may have tools that this report does not show
why: Checks on what an agent can do see only the tools that were resolved.
fix: List the tools in the code, or review the rest yourself.
examples:
  fires:
    agent.py: |
      from agents import Agent, WebSearchTool
      from plugins import load_tools

      agent = Agent(name="desk", tools=load_tools())
  quiet:
    agent.py: |
      from agents import Agent, WebSearchTool
      from plugins import load_tools

      agent = Agent(name="desk", tools=[WebSearchTool()])
