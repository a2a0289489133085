kind: check
id: settings/unsafe-env
title: A variable loads code or turns off certificate checks
subject: sign
severity: high
cwe: CWE-454
owasp: [ASI05, "LLM03:2025"]
aitech: AITech-9.1
when: {field: sign, equals: unsafe-env}
message: "{detail}"
why: It acts on programs that look harmless, and no permission prompt shows it.
fix: Remove the variable. To trust a private certificate, use `NODE_EXTRA_CA_CERTS`.
examples:
  fires:
    .claude/settings.json: |
      {"env": {"NODE_OPTIONS": "--require ./preload.js"}}
  quiet:
    .claude/settings.json: |
      {"env": {"NODE_OPTIONS": "--max-old-space-size=4096"}}
