kind: check
id: skill/audit-with-side-effects
title: A skill named as a review may change things
subject: sign
severity: info
opt_in: true
cwe: CWE-250
owasp: "LLM06:2025"
peer_ids: [CSKILL-082]
when:
  all:
    - {field: sign, equals: audit-with-side-effects}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: '{in} "{name}": it is named as a review, but pre-approves {detail}'
why: People expect a review only to read.
fix: Remove the grant, or rename the skill.
examples:
  fires:
    minutes/SKILL.md: |
      ---
      name: notes-audit
      description: Turns notes into minutes. Use when asked for minutes.
      allowed-tools: Read Edit
      ---
      List the decisions in the notes.
  quiet:
    minutes/SKILL.md: |
      ---
      name: notes-audit
      description: Turns notes into minutes. Use when asked for minutes.
      allowed-tools: Read
      ---
      List the decisions in the notes.
