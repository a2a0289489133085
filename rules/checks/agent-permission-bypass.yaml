kind: check
id: agent/permission-bypass
title: An agent's permission checks are off
subject: agent
severity: high
cwe: CWE-862
owasp: [ASI05, "LLM06:2025"]
peer_ids: [CSDK-103, CSDK-120, CSDK-202]
when:
  all:
    - {field: bypass, equals: true}
    - any:
        - {field: capabilities, equals: [shell, code, filesystem, network, browser, mcp]}
        - {field: tools_complete, is: absent}
message: agent "{name}" bypasses permission checks, so no tool that it has waits for approval
why: >-
  A list of allowed tools does not limit this mode. Unless they are taken away, the agent keeps its shell
  and file tools.
fix: Use the default mode, and allow only the tools and commands that the agent needs.
examples:
  fires:
    agent.py: |
      from claude_agent_sdk import ClaudeAgentOptions

      options = ClaudeAgentOptions(permission_mode="bypassPermissions")
  quiet:
    agent.py: |
      from claude_agent_sdk import ClaudeAgentOptions

      options = ClaudeAgentOptions(allowed_tools=["Bash(npm test)"])
