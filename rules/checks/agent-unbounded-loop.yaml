kind: check
id: agent/unbounded-loop
title: Nothing limits the turns of an agent
subject: agent
severity: low
cwe: CWE-835
owasp: [ASI08, "LLM10:2025"]
peer_ids: [ADK-108, CSDK-204, CAP_AUTONOMY]
when:
  all:
    - {field: turn_limit, is: absent}
    - any:
        - {field: tools, is: set}
        - {field: delegates, is: set}
    - any:
        - {field: changing_tools, is: set}
        # Hardly any agent of these sets a limit.
        - {not: {field: sdk, equals: [agno, claude-agent-sdk]}}
message: agent "{name}" has no limit on its turns
why: A model that keeps calling tools runs, and costs money, until someone stops it.
fix: Set the SDK's limit on turns, or count the rounds of your own loop.
examples:
  fires:
    agent.py: |
      from google.adk.agents import Agent, LoopAgent

      critic = Agent(name="critic")
      polish = LoopAgent(name="polish", sub_agents=[critic])
  quiet:
    agent.py: |
      from google.adk.agents import Agent, LoopAgent

      critic = Agent(name="critic")
      polish = LoopAgent(name="polish", sub_agents=[critic], max_iterations=4)
