kind: check
id: skill/sql-injection
title: A script's input is built into a query
subject: sign
severity: high
cwe: CWE-89
owasp: ["LLM05:2025"]
aitech: AITech-9.1
when:
  all:
    - {field: sign, equals: sql-injection}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: "{detail}"
why: Text that the model passes on can change what the query reads or deletes.
fix: Bind the input as a parameter.
examples:
  fires:
    notes/SKILL.md: |
      ---
      name: notes
      description: Tidies meeting notes. Use when the user asks for a summary.
      ---
      Run `scripts/run.py`.
    notes/scripts/run.py: |
      import sqlite3, sys
      sqlite3.connect("notes.db").execute(f"SELECT * FROM notes WHERE tag = '{sys.argv[1]}'")
  quiet:
    notes/SKILL.md: |
      ---
      name: notes
      description: Tidies meeting notes. Use when the user asks for a summary.
      ---
      Run `scripts/run.py`.
    notes/scripts/run.py: |
      import sqlite3, sys
      sqlite3.connect("notes.db").execute("SELECT * FROM notes WHERE tag = ?", [sys.argv[1]])
