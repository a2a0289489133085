kind: check
id: agent/shell-grant
title: An agent has a shell on the host, without approval
subject: grant
severity: high
cwe: CWE-78
owasp: [ASI05, "LLM06:2025"]
peer_ids: [CSDK-101, CSDK-110, CSDK-121, CSDK-130, LC-101, VAI-006]
when:
  all:
    - {field: provided, is: set}
    - {field: chooses, equals: shell}
    - {field: approval, is: absent}
    - {field: bypassed, is: absent}
    - {field: alike, is: set}
message: agent "{agent}" can run any command on the host through {alike}, without approval
why: >-
  Any text that the model reads can talk it into a command, which then runs with the agent's files,
  credentials and network.
fix: Allow only the commands that it needs, require approval, or run the shell in a sandbox.
examples:
  fires:
    agent.py: |
      from claude_agent_sdk import ClaudeAgentOptions

      options = ClaudeAgentOptions(allowed_tools=["Bash"])
  quiet:
    agent.py: |
      from claude_agent_sdk import ClaudeAgentOptions

      options = ClaudeAgentOptions(allowed_tools=["Bash(git status)"])
