kind: check
id: skill/no-licence
title: A skill names no licence
subject: sign
severity: info
opt_in: true
when:
  all:
    - {field: sign, equals: no-licence}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: '{in} "{name}": it names no licence'
why: Without a licence, others may have no right to use or change the skill.
fix: Add a `license` field or a licence file.
examples:
  fires:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Turns notes into minutes. Use when asked for minutes.
      ---
      List the decisions in the notes.
  quiet:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Turns notes into minutes. Use when asked for minutes.
      license: MIT
      ---
      List the decisions in the notes.
