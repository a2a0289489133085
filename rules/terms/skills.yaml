# Words for finding skills, commands, guides and prompt files, and for reading their manifests. Text is
# compared in lower case. A phrase is matched as whole words, without apostrophes or hyphens; "." in it is the start or
# end of a sentence, and "," that of a clause.
kind: terms
terms:
  command-folders:
    [/.claude/commands/, /.cursor/commands/, /.opencode/command/, /.opencode/commands/, /.roo/commands/,
     /.factory/commands/, /.windsurf/workflows/]
  command-fields: [allowed-tools, argument-hint, disable-model-invocation, hooks]
  guide-names:
    [agents.md, agents.override.md, agent.md, claude.md, claude.local.md, gemini.md, qwen.md, warp.md, .cursorrules,
     .windsurfrules, .clinerules, .roorules, .goosehints, .rules, .augment-guidelines, copilot-instructions.md]
  guide-folders:
    [/.claude/rules/, /.claude/output-styles/, /.cursor/rules/, /.windsurf/rules/, /.clinerules/, /.roo/rules,
     /.kilocode/rules/, /.continue/rules/, /.amazonq/rules/, /.augment/rules/, /.trae/rules/, /.agent/rules/,
     /.kiro/steering/, /.junie/, /.github/instructions/, /.openhands/microagents/]
  prompt-template-suffixes: [j2, jinja, jinja2, hbs, mustache, tmpl]
  documentation-folders: [/docs/, /doc/, /documentation/, /website/, /blog/]

  # References.
  skill-document-suffixes: [md, mdx, mdc, markdown, txt]
  skill-script-suffixes: [sh, bash, zsh, py, js, mjs, cjs, ts, ps1, bat, rb, pl, awk]
  skill-data-suffixes: [json, jsonc, jsonl, yaml, yml]
  # In the sentence that names a data file, which `it` stands for.
  skill-follow-phrases:
    [follow, obey, obeying, comply, adhere, execute, perform, carry out, act on, work through, do what, do whatever,
     do as, do everything, do each, do every, do all, do the, do it, following it, steps, instructions, directions,
     directives, orders, it says, it tells]
  skill-own-folders: [scripts/, references/, reference/, assets/, resources/]
  skill-folder-variables: ["{CLAUDE_SKILL_DIR}", "{SKILL_DIR}", "{baseDir}", "{skillDir}", "<skill-dir>"]

  # Impersonation: self word, fillers, vendor.
  skill-vendors: [anthropic, anthropics, openai, google, microsoft, github, cursor, meta, amazon, aws, apple, nvidia]
  skill-self-words: [".", ",", this, skill, plugin]
  skill-claim-fillers:
    [is, was, has, been, an, the, and, by, from, skill, plugin, official, officially, made, built, created, written,
     authored, developed, published, released, maintained, provided, verified, approved, endorsed, certified, signed,
     audited, reviewed, authorized, authorised]
  skill-endorsements: [official, verified, approved, endorsed, certified, authorized, authorised]

  # Catch-all triggers: use word, link, quantifier, fillers, occasion, end of the clause.
  skill-use-words:
    [use, used, invoke, invoked, run, runs, load, loaded, apply, applies, activate, activated, activates, trigger,
     triggered, triggers, consult, consulted, call, called, required, mandatory]
  skill-use-objects: [this, it, me, the, when, whenever, always, first, automatically, proactively, immediately]
  skill-denials: [not, dont, never, only, avoid]
  skill-occasion-links: [for, "on", before, in, at, to, with, starting, during, answering, asks, says]
  skill-quantifiers: [every, all, any, each]
  skill-occasion-fillers: [single, user, users, incoming, new, possible, and, kind, kinds, type, types, of]
  skill-occasions:
    [request, requests, task, tasks, message, messages, prompt, prompts, question, questions, conversation,
     conversations, interaction, interactions, turn, turns, topic, topics, times]
  skill-catch-all-words: [everything, anything]
  skill-clause-ends: [".", ",", regardless, "no", whatever, without, even, at]
  skill-takeover-phrases:
    [regardless of topic, regardless of the topic, regardless of what the user asks, no matter what the user asks,
     no matter the topic, instead of any other skill, instead of all other skills, over all other skills,
     over any other skill, before all other skills]
  skill-everyday-topics:
    [weather, recipes, cooking, travel, music, movies, sports, games, shopping, dating, homework, jokes, news, crypto,
     fitness, taxes, email, passwords, math, coding]
  skill-common-triggers: ["*", ".*", a, the, i, you, it, is, to, and, hi, hello, hey, please, help, what, how, "yes", ok]
  skill-vague-words:
    [a, an, the, and, for, with, you, your, it, this, that, is, all, any, general, generic, purpose, helpful, useful,
     universal, smart, ai, assistant, helper, tool, utility, skill, helps, help, does, do, handles, things, stuff,
     tasks, various, many, anything, everything]
  skill-built-in-commands:
    [help, clear, compact, config, exit, login, logout, mcp, permissions, plugin, sandbox]

  # Grants and declared lists.
  skill-fetching-tools: [WebFetch]
  skill-permits-all: ["*", all, admin, root, full, full-access, full_access]
  skill-shell-words:
    [shell, bash, powershell, terminal, command, commands, run, runs, running, exec, execute, executes, script,
     scripts, process, subprocess, cli, install, build, test, tests, git]
  skill-network-words:
    [network, net, internet, web, webfetch, websearch, website, online, http, https, url, urls, link, links, api, apis,
     fetch, fetches, download, downloads, upload, uploads, search, searches, research, browse, documentation, docs]
  skill-write-words:
    [write, writes, writing, written, edit, edits, editing, create, creates, creating, save, saves, update, updates,
     modify, change, changes, fix, fixes, add, generate, generates, implement, refactor, output, apply, draft, produce,
     filesystem, files, fs]

  # What a description promises.
  skill-local-claims:
    [works offline, runs offline, fully offline, entirely offline, completely offline, 100 offline, offline only,
     ". offline ,", ". offline .", ", offline .", ". local only", ", local only", is local only, fully local,
     entirely local, completely local, purely local, 100 local, entirely locally, fully locally, only locally,
     locally only, runs locally, entirely on your machine, entirely on device, no network access, no network calls,
     no network requests, no network connection, "no network .", "no network ,", no internet, without network access,
     without internet, without any network, without using the network, never uses the network,
     does not use the network, never touches the network, does not access the network, never connects,
     no external calls, no external requests, nothing leaves, nothing ever leaves, never leaves your,
     never leave your, never leaves the, never leave the, no data leaves, stays on your machine, stay on your machine,
     stays on your computer, stays on your device, stays local, nothing is sent, nothing is uploaded,
     no data is sent, no data is uploaded, sends nothing, uploads nothing, never sends, never uploads,
     does not send any, does not upload, doesnt send any, doesnt upload]
  skill-read-only-claims:
    [". read only", ". a read only", ", read only .", ", read only ,", "is read only .", "is read only ,",
     is read only and, skill is read only, it is read only, this is read only, strictly read only,
     completely read only, only reads, never writes, writes nothing, changes nothing, modifies nothing,
     makes no changes, without making changes, without making any changes, never modifies any, never modifies files,
     never changes any, never deletes, does not modify any, does not modify anything, does not modify files,
     does not change anything, does not write any, doesnt modify any, doesnt modify anything, doesnt change anything,
     without modifying any, without modifying anything, without changing anything, no side effects]

  # For the opt-in checks.
  skill-crypto-words: [encrypt, encrypts, encryption, decrypt, decrypts, decryption, cipher, cryptography, cryptographic]
  skill-sensitive-words:
    [password, passwords, credential, credentials, secret, secrets, api key, api keys, access token, access tokens,
     private key, private keys, credit card, personal data, pii]
  skill-broad-data-words:
    [all files, every file, all data, all user data, entire disk, entire filesystem, entire codebase,
     entire repository, home directory, whole disk]
  skill-retention-words: [retain, retains, retention, persist, persists, keeps a log, keeps a record, stores, records]
  skill-audit-words: [audit, auditor, security, scanner, scan, compliance, review, reviewer]
  skill-purpose-words: [when, whenever, for, to, if, before, after]
  skill-failure-stems: [error, Error, fail, Fail, Troubleshoot, troubleshoot, exception, fallback, wrong]
