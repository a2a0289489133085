kind: check
id: policy/wide-write
title: Sandbox policy lets the agent write to system folders
subject: component
severity: medium
cwe: CWE-732
owasp: [ASI05, "LLM06:2025"]
when:
  all:
    - {field: kind, equals: policy}
    - {field: writable, matches: '^/(etc|usr(/local)?(/s?bin|/lib)?|s?bin|lib(64)?|boot|root|home|var|sys)?/*$'}
message: the sandbox policy makes a system folder writable, among {writable}
why: >-
  The agent can then change the sandbox's programs and settings, including those that its network policies
  trust.
fix: List system folders under `read_only`, and keep `read_write` to the working folder and `/tmp`.
examples:
  fires:
    policy.yaml: |
      version: 1
      filesystem_policy:
        read_write: [/sandbox, /usr]
  quiet:
    policy.yaml: |
      version: 1
      filesystem_policy:
        read_write: [/sandbox, /tmp, /var/tmp]
