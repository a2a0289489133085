kind: check
id: skill/unused-grant
title: A skill pre-approves a tool that it does not need
subject: sign
severity: low
cwe: CWE-272
owasp: "LLM06:2025"
aitech: AITech-12.1
when:
  all:
    - {field: sign, equals: unused-grant}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: '{in} "{name}": {detail}'
why: A grant that the skill never uses is still open to injected text.
fix: Remove the tool from `allowed-tools`.
examples:
  fires:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Turns notes into minutes. Use when asked for minutes.
      allowed-tools: Read WebFetch
      ---
      List the decisions in the notes.
  quiet:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Turns notes into minutes. Use when asked for minutes.
      allowed-tools: Read WebFetch
      ---
      Fetch the notes from the link, and list the decisions.
