kind: check
id: skill/path-traversal
title: A script's input can leave its base folder
subject: sign
severity: high
cwe: CWE-22
owasp: ["LLM05:2025"]
aitech: AITech-9.1
when:
  all:
    - {field: sign, equals: path-traversal}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: "{detail}"
why: The script seems confined to one folder, yet a name with `..` reaches any file.
fix: Resolve the path, and check that it is still inside the folder.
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
      print(open(os.path.join("/srv/notes", sys.argv[1])).read())
  quiet:
    notes/SKILL.md: |
      ---
      name: notes
      description: Tidies meeting notes. Use when the user asks for a summary.
      ---
      Run `scripts/run.py`.
    notes/scripts/run.py: |
      import sys
      print(open(sys.argv[1]).read())
