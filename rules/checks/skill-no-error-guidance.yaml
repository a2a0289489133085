kind: check
id: skill/no-error-guidance
title: A skill says nothing about failure
subject: sign
severity: info
opt_in: true
peer_ids: [CSKILL-083]
when:
  all:
    - {field: sign, equals: no-error-guidance}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: '{in} "{name}": it says nothing about failure'
why: Without guidance, a model improvises when a step fails.
fix: Say what to do when a step fails.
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
      ---
      List the decisions. If reading the notes fails, say so and stop.
