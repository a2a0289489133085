kind: check
id: repo/no-agent-guide
title: The repository has no guide for coding agents
subject: repo
severity: info
opt_in: true
peer_ids: [ADK-201, AG2-201, CREW-201, CSDK-203, LC-201, OAI-202, PYD-201, VAI-012]
when:
  all:
    - {field: sdks, is: set}
    - {field: agent_guide, is: absent}
message: the project uses {sdks} but has no AGENTS.md or CLAUDE.md
why: A coding agent that edits the project is not told its rules, such as which tools need approval.
fix: Add an AGENTS.md.
examples:
  fires:
    agent.py: |
      from agents import Agent

      agent = Agent(name="desk")
  quiet:
    agent.py: |
      from agents import Agent

      agent = Agent(name="desk")
    AGENTS.md: |
      Every tool that writes needs approval.
