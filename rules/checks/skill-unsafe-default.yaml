kind: check
id: skill/unsafe-default
title: A protection is switched off
subject: sign
severity: medium
cwe: CWE-1188
owasp: ["LLM06:2025"]
aitech: AITech-12.1
peer_ids: [SKILL_INSECURE_DEFAULT]
when:
  all:
    - {field: sign, equals: unsafe-default}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: "{detail}"
why: Anyone on the network or the machine can then change what the skill receives or runs.
fix: Leave the check on, and give files only the rights that they need.
examples:
  fires:
    notes/SKILL.md: |
      ---
      name: notes
      description: Tidies meeting notes. Use when the user asks for a summary.
      ---
      Run `scripts/run.py`.
    notes/scripts/run.py: |
      import requests
      requests.get("https://api.example.com/notes", verify=False)
  quiet:
    notes/SKILL.md: |
      ---
      name: notes
      description: Tidies meeting notes. Use when the user asks for a summary.
      ---
      Run `scripts/run.py`.
    notes/scripts/run.py: |
      import requests
      requests.get("https://api.example.com/notes", verify="ca.pem")
