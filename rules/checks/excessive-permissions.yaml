kind: check
id: tool/excessive-permissions
title: A shell's allow-list lets any program through
subject: grant
severity: medium
cwe: CWE-183
owasp: [ASI05, "LLM06:2025"]
peer_ids: TOOL_EXCESSIVE_PERMISSIONS
when:
  all:
    - {field: capabilities, equals: shell}
    - {field: place, equals: host}
    - {field: approval, is: absent}
    - {field: bypassed, is: absent}
    - {field: executing_tools, is: absent}
    - {field: restriction, matches: '^(sudo|env|xargs|(ba|z)?sh|python3?|node|npx|uvx|uv run|perl|ruby)( -[ce])?[: ]?\*$'}
message: agent "{agent}" may run `{restriction}` unasked, which can start any program
why: An interpreter or launcher with free arguments is a whole shell, so the allow-list only looks narrow.
fix: Allow the exact script or subcommand that the agent needs.
examples:
  fires:
    agent.py: |
      from claude_agent_sdk import ClaudeAgentOptions

      options = ClaudeAgentOptions(allowed_tools=["Bash(python:*)"])
  quiet:
    agent.py: |
      from claude_agent_sdk import ClaudeAgentOptions

      options = ClaudeAgentOptions(allowed_tools=["Bash(python report.py)"])
