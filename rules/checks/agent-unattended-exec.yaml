kind: check
id: agent/unattended-exec
title: An agent runs code with human input off
subject: grant
severity: low
cwe: CWE-862
owasp: [ASI05, "LLM06:2025"]
peer_ids: AG2-002
when:
  all:
    - {field: provided, is: set}
    - {field: capabilities, equals: [code, shell]}
    - {field: unattended, equals: true}
    - {field: approval, is: absent}
    # On the host, this is agent/code-exec-grant.
    - {field: place, equals: sandbox}
message: agent "{agent}" runs code in a sandbox and never asks a person
why: Code in a container can still use the network, change the mounted folder and run up costs.
fix: Turn human input on, or cut the sandbox off from the network and from files that matter.
examples:
  fires:
    agent.py: |
      from autogen import UserProxyAgent

      runner = UserProxyAgent("runner", human_input_mode="NEVER")
  quiet:
    agent.py: |
      from autogen import UserProxyAgent

      runner = UserProxyAgent("runner", human_input_mode="ALWAYS")
