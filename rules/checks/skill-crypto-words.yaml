kind: check
id: skill/crypto-words
title: A skill's name or description speaks of cryptography
subject: sign
severity: info
opt_in: true
cwe: CWE-327
owasp: "LLM02:2025"
peer_ids: [CSKILL-080]
when:
  all:
    - {field: sign, equals: crypto-words}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: '{in} "{name}": it speaks of {detail}'
why: Cryptography that a model improvises is seldom sound, and encryption can hide what is sent.
fix: Read the skill to see that this is needed and done with care.
examples:
  fires:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Encrypts the minutes.
      ---
      List the decisions in the notes.
  quiet:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Explains cryptic notes.
      ---
      List the decisions in the notes.
