kind: check
id: plugin/insecure-source
title: A marketplace's plugin is fetched without encryption
subject: sign
severity: high
cwe: CWE-494
owasp: [ASI04, "LLM03:2025"]
aitech: AITech-9.3
when: {field: sign, equals: insecure-source}
message: "{detail}"
why: Anyone on the path can replace the plugin, whose hooks run on every machine that installs it.
fix: Use `https://`, and pin the commit.
examples:
  fires:
    .claude-plugin/marketplace.json: |
      {"name": "tools", "plugins": [{"name": "lint", "source":
        {"source": "url", "url": "http://git.example.com/lint.git"}
      }]}
  quiet:
    .claude-plugin/marketplace.json: |
      {"name": "tools", "plugins": [{"name": "lint", "source":
        {"source": "url", "url": "https://git.example.com/lint.git"}
      }]}
