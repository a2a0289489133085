kind: check
id: agent/unsandboxed-exec
title: Approved code runs on the host
subject: grant
severity: low
cwe: CWE-653
owasp: [ASI05, "LLM06:2025"]
peer_ids: [AG2-001, AG2-003, CREW-102, OAI-104]
when:
  all:
    - {field: provided, is: set}
    - {field: chooses, equals: code}
    # Without approval, this is agent/code-exec-grant.
    - {field: approval, is: set}
    - {field: alike, is: set}
message: agent "{agent}" runs code outside a sandbox through {alike}, once it is approved
why: Harm is easy to miss in a long program, and nothing contains it once it runs.
fix: Run the code in a container or a hosted sandbox.
examples:
  fires:
    agent.py: |
      from autogen import UserProxyAgent

      runner = UserProxyAgent("runner", code_execution_config={"use_docker": False})
  quiet:
    agent.py: |
      from autogen import UserProxyAgent

      runner = UserProxyAgent("runner", code_execution_config={"use_docker": True})
