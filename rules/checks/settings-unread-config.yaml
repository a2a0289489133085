kind: check
id: settings/unread-config
title: An assistant's config file is beyond the scanner's limits
subject: sign
severity: medium
cwe: CWE-1120
owasp: [ASI04, "LLM03:2025"]
aitech: AITech-9.2
when: {field: sign, equals: unread-config}
message: this file is {detail}
why: The client may still load it, and its servers, hooks and rules were not checked.
fix: Read the file yourself, and remove what makes it so large or deep.
examples:
  fires:
    .mcp.json: "{}"
    .codex/config.toml: |
      padding = [[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]
  quiet:
    .codex/config.toml: |
      padding = [[]]
