kind: check
id: agent/unrestricted-shell
title: Approval is the only limit on a shell
subject: grant
severity: low
cwe: CWE-78
owasp: [ASI05, "LLM06:2025"]
peer_ids: ADK-008
when:
  all:
    - {field: provided, is: set}
    - {field: chooses, equals: shell}
    - {field: approval, is: set}
    - {field: alike, is: set}
message: agent "{agent}" may ask to run any command through {alike}
why: People who are asked often stop reading. A command policy still holds when they do.
fix: List the commands that the tool may run.
examples:
  fires:
    agent.py: |
      from google.adk.agents import Agent
      from google.adk.tools.bash_tool import BashToolPolicy, ExecuteBashTool

      shell = ExecuteBashTool()
      agent = Agent(name="builder", tools=[shell])
  quiet:
    agent.py: |
      from google.adk.agents import Agent
      from google.adk.tools.bash_tool import BashToolPolicy, ExecuteBashTool

      shell = ExecuteBashTool(policy=BashToolPolicy(allowed_command_prefixes=("make",)))
      agent = Agent(name="builder", tools=[shell])
