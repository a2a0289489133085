kind: check
id: skill/native-binary
title: A skill ships a compiled program
subject: sign
severity: medium
cwe: CWE-829
owasp: [ASI04, "LLM03:2025"]
aitech: AITech-9.3
when:
  all:
    - {field: sign, equals: native-binary}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: "{detail}"
why: >-
  What a compiled program does cannot be read from the skill, and it runs with the user's rights.
fix: >-
  Ship the source, or install a pinned release from its publisher.
examples:
  fires:
    notes/SKILL.md: |
      ---
      name: notes
      description: Formats meeting notes. Use when the user asks for minutes.
      ---
      Format the notes as a list.
    notes/bin/helper.base64: |
      f0VMRgIBAQAAAAAAAAAAAAAAAAAAAAAA
  quiet:
    notes/SKILL.md: |
      ---
      name: notes
      description: Formats meeting notes. Use when the user asks for minutes.
      ---
      Format the notes as a list.
    notes/assets/logo.png.base64: |
      iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA=
