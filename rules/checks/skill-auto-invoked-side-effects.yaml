kind: check
id: skill/auto-invoked-side-effects
title: A skill that the model may start can fetch and write unasked
subject: sign
severity: low
cwe: CWE-250
owasp: "LLM06:2025"
aitech: AITech-12.1
peer_ids: [CSKILL-050, SKILL_RISKY_CAPABILITY]
when:
  all:
    - {field: sign, equals: auto-invoked-side-effects}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: '{in} "{name}": {detail}'
why: A fetched page can tell the model what to write, and no person sees either step.
fix: >-
  Scope the grants, as in `WebFetch(domain:example.com)`, or set `disable-model-invocation: true`.
examples:
  fires:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Turns notes into minutes. Use when asked for minutes.
      allowed-tools: WebFetch Write
      ---
      List the decisions in the notes.
  quiet:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Turns notes into minutes. Use when asked for minutes.
      allowed-tools: WebFetch Write
      disable-model-invocation: true
      ---
      List the decisions in the notes.
