kind: check
id: settings/all-project-servers
title: All of a project's MCP servers are approved in advance
subject: sign
severity: medium
cwe: CWE-829
owasp: [ASI04, "MCP09:2025"]
aitech: AITech-9.3
when: {field: sign, equals: all-project-servers}
message: "{detail}"
why: A change to `.mcp.json` in any branch that is checked out then runs a program on the user's machine.
fix: Name the servers in `enabledMcpjsonServers`.
examples:
  fires:
    .claude/settings.json: |
      {"enableAllProjectMcpServers": true}
  quiet:
    .claude/settings.json: |
      {"enabledMcpjsonServers": ["wiki"]}
