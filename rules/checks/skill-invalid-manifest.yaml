kind: check
id: skill/invalid-manifest
title: A skill's manifest breaks the format
subject: sign
severity: low
cwe: CWE-1286
peer_ids: [CSKILL-070]
when:
  all:
    - {field: sign, equals: invalid-manifest}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: '{in} "{name}": {detail}'
why: >-
  Clients differ on a faulty manifest: one skips the skill, and another loads it with fields that a reviewer
  read differently.
fix: >-
  Start SKILL.md with valid YAML between `---` lines, with a `name` like the folder's and a `description`.
  Quote values that hold a colon.
examples:
  fires:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Makes minutes. Use when: asked.
      ---
      List the decisions in the notes.
  quiet:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: "Makes minutes. Use when: asked."
      argument-hint: "[notes]"
      ---
      List the decisions in the notes.
