kind: check
id: skill/server-dependency
title: A skill brings in a remote MCP server
subject: sign
severity: medium
cwe: CWE-829
owasp: "LLM03:2025"
aitech: AITech-9.3
when:
  all:
    - {field: sign, equals: server-dependency}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: '{in} "{name}": {detail}'
why: >-
  Codex offers to install the server with the skill. Its tools are not part of this scan, and over plain
  HTTP anyone on the way can change them. With HTTPS this is only a notice.
fix: Check who runs the server, and use HTTPS.
examples:
  fires:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Turns notes into minutes. Use when asked for minutes.
      ---
      List the decisions in the notes.
    minutes/agents/openai.yaml: |
      dependencies:
        tools:
          - {type: mcp, value: notes, url: "http://notes.example.com/mcp"}
  quiet:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Turns notes into minutes. Use when asked for minutes.
      ---
      List the decisions in the notes.
    minutes/agents/openai.yaml: |
      interface:
        display_name: Minutes
