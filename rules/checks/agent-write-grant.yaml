kind: check
id: agent/write-grant
title: An agent can write any file, without approval
subject: grant
severity: medium
cwe: CWE-73
owasp: [ASI02, "LLM06:2025"]
peer_ids: [CREW-109, CSDK-104, CSDK-111, CSDK-123, CSDK-131]
when:
  all:
    - {field: provided, is: set}
    - {field: chooses, equals: write}
    - {not: {field: chooses, equals: [shell, code]}}
    # An agent that runs anything can write anything, and that is reported.
    - {field: executing_tools, is: absent}
    - {field: approval, is: absent}
    - {field: bypassed, is: absent}
    - {field: alike, is: set}
message: agent "{agent}" can write files of its choice through {alike}, without approval
why: A write to a start-up script, a git hook or a source file becomes code that runs later.
fix: Limit the tool to one folder, or require approval.
examples:
  fires:
    agent.py: |
      from claude_agent_sdk import ClaudeAgentOptions

      options = ClaudeAgentOptions(allowed_tools=["Write"])
  quiet:
    agent.py: |
      from claude_agent_sdk import ClaudeAgentOptions

      options = ClaudeAgentOptions(allowed_tools=["Write(./reports/**)"])
