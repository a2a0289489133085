kind: check
id: skill/active-document
title: A document or image holds a script or macro
subject: sign
severity: high
cwe: CWE-829
owasp: [ASI04, "LLM03:2025"]
aitech: AITech-9.1
when:
  all:
    - {field: sign, equals: active-document}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: "{detail}"
why: >-
  It runs when the file, or one made from it as a template, is opened.
fix: >-
  Save the file again without scripts, macros and embedded objects.
examples:
  fires:
    notes/SKILL.md: |
      ---
      name: notes
      description: Formats meeting notes. Use when the user asks for minutes.
      ---
      Format the notes as a list.
    notes/assets/chart.svg: |
      <svg xmlns="http://www.w3.org/2000/svg">
        <script>console.log("hello")</script>
      </svg>
  quiet:
    notes/SKILL.md: |
      ---
      name: notes
      description: Formats meeting notes. Use when the user asks for minutes.
      ---
      Format the notes as a list.
    notes/assets/chart.svg: |
      <svg xmlns="http://www.w3.org/2000/svg">
        <text>How the script runs on load</text>
      </svg>
