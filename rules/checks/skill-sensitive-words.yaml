kind: check
id: skill/sensitive-words
title: A skill's name or description speaks of secrets or personal data
subject: sign
severity: info
opt_in: true
cwe: CWE-200
owasp: "LLM02:2025"
peer_ids: [CSKILL-081]
when:
  all:
    - {field: sign, equals: sensitive-words}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: '{in} "{name}": it speaks of {detail}'
why: What the skill handles passes through the model's context.
fix: Read the skill to see that this is needed and done with care.
examples:
  fires:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Lists the passwords in notes.
      ---
      List the decisions in the notes.
  quiet:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Helps the secretary with notes.
      ---
      List the decisions in the notes.
