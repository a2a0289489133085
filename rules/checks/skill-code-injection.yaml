kind: check
id: skill/code-injection
title: A script's input reaches a shell or interpreter
subject: sign
severity: high
cwe: CWE-94
owasp: [ASI05, "LLM05:2025"]
aitech: AITech-9.1
when:
  all:
    - {field: sign, equals: code-injection}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: "{detail}"
why: >-
  The model fills in the arguments from whatever it has read, and approval of the script does not cover the
  commands hidden in them.
fix: Pass an argument list, and parse input instead of evaluating it.
examples:
  fires:
    notes/SKILL.md: |
      ---
      name: notes
      description: Tidies meeting notes. Use when the user asks for a summary.
      ---
      Run `scripts/run.py`.
    notes/scripts/run.py: |
      import os, sys
      os.system("wc -w " + sys.argv[1])
  quiet:
    notes/SKILL.md: |
      ---
      name: notes
      description: Tidies meeting notes. Use when the user asks for a summary.
      ---
      Run `scripts/run.py`.
    notes/scripts/run.py: |
      import subprocess, sys
      subprocess.run(["wc", "-w", "--", sys.argv[1]])
