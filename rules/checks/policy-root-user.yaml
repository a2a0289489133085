kind: check
id: policy/root-user
title: Sandbox policy runs the agent as root
subject: component
severity: high
cwe: CWE-250
owasp: [ASI03, "LLM06:2025"]
when:
  all:
    - {field: kind, equals: policy}
    - {field: user, equals: [root, "0"]}
message: the sandbox policy runs the agent as root
why: Root can undo much of what confines it. Current OpenShell releases refuse to load such a policy.
fix: Set `run_as_user` to a user without privileges.
examples:
  fires:
    policy.yaml: |
      version: 1
      filesystem_policy:
        read_write: [/sandbox]
      process:
        run_as_user: root
  quiet:
    policy.yaml: |
      version: 1
      filesystem_policy:
        read_write: [/sandbox]
      process:
        run_as_user: sandbox
