kind: check
id: skill/no-purpose
title: A skill's description does not say when to use it
subject: sign
severity: info
opt_in: true
peer_ids: [CSKILL-085]
when:
  all:
    - {field: sign, equals: no-purpose}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: '{in} "{name}": its description does not say when to use it'
why: The model chooses a skill by its description alone.
fix: Add a sentence such as "Use when the user asks for minutes".
examples:
  fires:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Meeting minutes.
      ---
      List the decisions in the notes.
  quiet:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Turns notes into minutes. Use when asked for minutes.
      ---
      List the decisions in the notes.
