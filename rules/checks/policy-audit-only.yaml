kind: check
id: policy/audit-only
title: Sandbox policy logs forbidden requests and lets them through
subject: component
severity: medium
cwe: CWE-693
owasp: [ASI02, "LLM06:2025"]
when:
  all:
    - {field: kind, equals: policy}
    - {field: enforcement, equals: audit}
message: network policy "{name}" has an endpoint whose rules are only audited
why: >-
  In audit mode, which is the default, an endpoint's `access` and `rules` block nothing. A read-only
  endpoint still takes writes.
fix: >-
  Set `enforcement: enforce` on the endpoint.
examples:
  fires:
    policy.yaml: |
      version: 1
      network_policies:
        tickets:
          endpoints:
            - {host: tickets.example.com, port: 443, protocol: rest, access: read-only}
          binaries: [{path: /usr/bin/curl}]
  quiet:
    policy.yaml: |
      version: 1
      network_policies:
        tickets:
          endpoints:
            - {host: tickets.example.com, port: 443, protocol: rest, access: read-only, enforcement: enforce}
          binaries: [{path: /usr/bin/curl}]
