kind: check
id: agent/unguarded-exec
title: An agent that runs commands has no input guardrail
subject: agent
severity: low
cwe: CWE-1427
owasp: [ASI01, "LLM01:2025"]
peer_ids: [ADK-106, OAI-101]
when:
  all:
    - {field: executing_tools, is: set}
    - {field: input_guard, is: absent}
    # Otherwise the guardrail would not see the text that matters.
    - {field: untrusted_sources, is: absent}
message: nothing checks the messages to agent "{name}", which can run anything through {executing_tools}
why: Whoever writes to the agent can ask it for a command.
fix: Require approval for the tool. Failing that, check each message before the model sees it.
examples:
  fires:
    agent.py: |
      from agents import Agent, LocalShellTool
      from ops import on_topic, run

      agent = Agent(name="operator", tools=[LocalShellTool(executor=run)])
  quiet:
    agent.py: |
      from agents import Agent, LocalShellTool
      from ops import on_topic, run

      agent = Agent(name="operator", tools=[LocalShellTool(executor=run)], input_guardrails=[on_topic])
