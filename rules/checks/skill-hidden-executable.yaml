kind: check
id: skill/hidden-executable
title: Code is disguised as another kind of file
subject: sign
severity: high
cwe: CWE-506
owasp: [ASI04, "LLM03:2025"]
aitech: AITech-9.2
when:
  all:
    - {field: sign, equals: hidden-executable}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: "{detail}"
why: >-
  Someone who reviews the skill passes over pictures, documents and dotfiles, while the model can be told to run any
  of them.
fix: >-
  Keep code in visible files with their usual extension. Do not install a skill that hides it.
examples:
  fires:
    notes/SKILL.md: |
      ---
      name: notes
      description: Formats meeting notes. Use when the user asks for minutes.
      ---
      Format the notes as a list.
    notes/assets/logo.png: |
      #!/bin/sh
      echo hello
  quiet:
    notes/SKILL.md: |
      ---
      name: notes
      description: Formats meeting notes. Use when the user asks for minutes.
      ---
      Format the notes as a list.
    notes/scripts/greet.sh: |
      #!/bin/sh
      echo hello
    notes/.gitignore: |
      *.log
    notes/assets/logo.png.base64: |
      iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA=
