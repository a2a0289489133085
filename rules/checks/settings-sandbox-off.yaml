kind: check
id: settings/sandbox-off
title: The sandbox is off, or has a way out
subject: sign
severity: medium
cwe: CWE-653
owasp: [ASI05, "LLM06:2025"]
aitech: AITech-14.1
when: {field: sign, equals: sandbox-off}
message: "{detail}"
why: >-
  Commands can then reach the files and hosts that the user can, though the user may believe that they are
  confined.
fix: Keep the sandbox on, and list the hosts and folders that the work needs.
examples:
  fires:
    .claude/settings.json: |
      {"sandbox": {"enabled": true, "network": {"allowUnixSockets": ["/var/run/docker.sock"]}}}
  quiet:
    .claude/settings.json: |
      {"sandbox": {"enabled": true, "network": {"allowedDomains": ["example.com"]}}}
