kind: check
id: skill/hardcoded-secret
title: A skill or plugin holds a credential
subject: sign
severity: high
cwe: CWE-798
owasp: ["LLM02:2025"]
aitech: AITech-8.2
when:
  all:
    - {field: sign, equals: hardcoded-secret}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: '{in} "{name}" holds {detail}'
why: Everyone who installs it gets the credential, and the model may read it and repeat it.
fix: Revoke the credential, and read its successor from the environment or a secret store.
examples:
  fires:
    skills/orders/SKILL.md: |
      ---
      name: orders
      description: Looks up an order by its number. Use when the user asks where an order is.
      ---
      The orders are in postgres://reports:Plum7Kettle41@db.example.com/shop.
  quiet:
    skills/orders/SKILL.md: |
      ---
      name: orders
      description: Looks up an order by its number. Use when the user asks where an order is.
      ---
      The orders are in postgres://reports:${DB_PASSWORD}@db.example.com/shop.
