kind: check
id: agent/web-grant
title: An agent can fetch any URL from the host
subject: grant
severity: low
cwe: CWE-918
owasp: [ASI02, "LLM01:2025"]
peer_ids: [CREW-107, CSDK-102, CSDK-105, CSDK-112, CSDK-122, CSDK-124, PYD-103, VAI-009]
when:
  all:
    - {field: provided, is: set}
    - {field: chooses, equals: url}
    - {field: approval, is: absent}
    - {field: bypassed, is: absent}
    - {field: alike, is: set}
message: agent "{agent}" can reach any address through {alike}, without approval
why: >-
  Pages can carry instructions, a URL can carry data out, and the request starts inside your network. A
  search that the model's provider runs is not reported.
fix: Limit the tool to the sites that the agent needs.
examples:
  fires:
    agent.py: |
      from claude_agent_sdk import ClaudeAgentOptions

      options = ClaudeAgentOptions(allowed_tools=["WebFetch"])
  quiet:
    agent.py: |
      from claude_agent_sdk import ClaudeAgentOptions

      options = ClaudeAgentOptions(allowed_tools=["WebFetch(domain:docs.example.com)"])
