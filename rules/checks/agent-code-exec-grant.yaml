kind: check
id: agent/code-exec-grant
title: An agent runs its own code on the host, without approval
subject: grant
severity: high
cwe: CWE-94
owasp: [ASI05, "LLM06:2025"]
peer_ids: [AG2-005, CREW-101, CREW-103, PYD-102]
when:
  all:
    - {field: provided, is: set}
    - {field: chooses, equals: code}
    - {field: approval, is: absent}
    - {field: bypassed, is: absent}
    - {field: alike, is: set}
message: agent "{agent}" can run any code on the host through {alike}, without approval
why: >-
  Any text that the model reads can talk it into writing a program, which then runs with the agent's files,
  credentials and network.
fix: Use an executor that runs in a container or a hosted sandbox, or require approval.
examples:
  fires:
    agent.py: |
      from crewai import Agent
      from crewai_tools import CodeInterpreterTool

      analyst = Agent(role="analyst", tools=[CodeInterpreterTool(unsafe_mode=True)])
  quiet:
    agent.py: |
      from crewai import Agent
      from crewai_tools import CodeInterpreterTool

      analyst = Agent(role="analyst", tools=[CodeInterpreterTool()])
