kind: check
id: plugin/unpinned-source
title: A marketplace's plugin is not pinned
subject: sign
severity: low
cwe: CWE-1357
owasp: [ASI04, "LLM03:2025"]
aitech: AITech-9.3
when: {field: sign, equals: unpinned-source}
message: "{detail}"
why: Whoever controls the source can change the plugin's hooks and skills after it was reviewed.
fix: Add `sha` for a repository, an exact `version` for a package, or `sha256` for an archive.
examples:
  fires:
    .claude-plugin/marketplace.json: |
      {"name": "tools", "plugins": [{"name": "lint", "source":
        {"source": "github", "repo": "example/lint", "ref": "main"}
      }]}
  quiet:
    .claude-plugin/marketplace.json: |
      {"name": "tools", "plugins": [{"name": "lint", "source":
        {"source": "npm", "package": "@example/lint", "version": "2.1.0"}
      }]}
