kind: check
id: skill/unscanned-content
title: Part of a skill could not be analysed
subject: sign
severity: medium
cwe: CWE-829
owasp: [ASI04, "LLM03:2025"]
aitech: AITech-9.2
when:
  all:
    - {field: sign, equals: unscanned-content}
    - {field: in, equals: [skill, command, subagent, plugin, file]}
message: "{detail}"
why: >-
  The scan says nothing of what this content does, so the skill cannot be called safe.
fix: >-
  Review it yourself, or remove it. Scripts in Python, JavaScript, TypeScript and shell are followed.
examples:
  fires:
    notes/SKILL.md: |
      ---
      name: notes
      description: Formats meeting notes. Use when the user asks for minutes.
      ---
      Format the notes as a list.
    notes/scripts/greet.ps1: |
      Write-Output "hello"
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
    notes/assets/logo.png.base64: |
      iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA=
