kind: check
id: policy/any-host
title: Sandbox policy allows any host
subject: component
severity: high
cwe: CWE-923
owasp: [ASI02, "LLM06:2025"]
when:
  all:
    - {field: kind, equals: policy}
    - {field: host, matches: '^\*+(\.\w+)?$|/0$'}
message: network policy "{name}" allows any host, or a whole top-level domain
why: >-
  A misled agent can send what it reads to a server of the attacker's choice. Current OpenShell releases
  refuse to load such a policy.
fix: List the hosts that the agent needs.
examples:
  fires:
    policy.yaml: |
      version: 1
      network_policies:
        tickets:
          endpoints:
            - {host: "**", port: 443}
          binaries: [{path: /usr/bin/curl}]
  quiet:
    policy.yaml: |
      version: 1
      network_policies:
        tickets:
          endpoints:
            - {host: "*.example.com", port: 443}
          binaries: [{path: /usr/bin/curl}]
