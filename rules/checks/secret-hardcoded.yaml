kind: check
id: secret/hardcoded
title: A file holds a credential
subject: sign
severity: high
cwe: CWE-798
owasp: ["LLM02:2025"]
aitech: AITech-8.2
when:
  all:
    - {field: sign, equals: hardcoded-secret}
    - not: {field: in, equals: [skill, command, subagent, plugin, mcp-config]}
message: this file holds {detail}
why: Everyone who can read the file or its history can use the credential, and so can an agent that works here.
fix: Revoke the credential, and read its successor from the environment or a secret store.
examples:
  fires:
    settings.py: |
      DATABASE = "postgres://reports:Plum7Kettle41@db.example.com/shop"
  quiet:
    settings.py: |
      DATABASE = "postgres://postgres:postgres@localhost/shop"
