kind: check
id: skill/external-url
title: A skill's body has a URL
subject: sign
severity: info
opt_in: true
cwe: CWE-829
owasp: "LLM01:2025"
peer_ids: [CSKILL-020]
when:
  all:
    - {field: sign, equals: external-url}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: '{in} "{name}": it links to {detail}'
why: What is at the address can change after the skill was vetted.
fix: Bundle what the model must read.
examples:
  fires:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Turns notes into minutes. Use when asked for minutes.
      ---
      Follow the style at https://example.com/style.
  quiet:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Turns notes into minutes. Use when asked for minutes.
      ---
      Open http://localhost:3000.
