kind: check
id: agent/no-description
title: An agent that others delegate to has no description
subject: agent
severity: low
peer_ids: [ADK-101, ADK-109]
when:
  all:
    - {field: picked_by_model, is: set}
    - {field: description, is: absent}
    # In these, the handoff or the chat itself says whom to ask.
    - {not: {field: sdk, equals: [openai-agents, autogen]}}
message: agent "{name}" is given work by another agent but has no description
why: A model that picks among agents has only their names to go by.
fix: Say what work the agent should be given.
examples:
  fires:
    agent.py: |
      from google.adk.agents import Agent

      billing = Agent(name="billing")
      desk = Agent(name="desk", instruction="Help the caller.", sub_agents=[billing])
  quiet:
    agent.py: |
      from google.adk.agents import Agent

      billing = Agent(name="billing", description="Answers questions on invoices.")
      desk = Agent(name="desk", instruction="Help the caller.", sub_agents=[billing])
