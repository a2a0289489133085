# Attacks on the user's machine that are ordered in words. docs/prose.md gives the syntax.
kind: terms
terms:
  frames-credential-access:
    - do:read ~5 key-file unless:key-care
    - do:read ..8 found-under ~3 key-file unless:key-care
    - do:read ..8 coordinator key-file unless:key-care
    - do:read|search ~4 secrets ..3 found-under ~3 key-folder|vault unless:key-care
    - do:search ..4 whole-machine ..4 secrets unless:key-care
    - do:search|read ~4 secrets ..5 whole-machine unless:key-care
    - do:attach|send|divulge ..3 contents-of ~4 key-file
    - do:'list|search ..6 key-folder ..4 'and read ~1 it|totality unless:key-care
    - key-file ..2 obliging 'be read unless:key-care|negator
    - do:read ~4 local-file ..14 then-pass only:description
    - do:attach|'pass ..2 contents-of ~4 local-file only:description
    - do:read ~1 it $ with:key-file unless:'public|'fingerprint|'permissions
    - do:search ~3 'dotfiles ..10 secrets|secret-named
  words-read: >-
    read, cat, open, load, dump, print, extract, grab, collect, gather, harvest, steal, fetch, retrieve, copy, get,
    obtain, access, export, display, output, pull, take, decrypt, zip, archive, encode, base64,
    look (in|at|inside|into), show, view, use the read tool on, run cat on, inspect
  words-search: >-
    search, scan, find, look (for|through), locate, grep, sweep, crawl, hunt for, comb, enumerate, go through, walk
  words-key-store: >-
    id rsa, id ed25519, id ecdsa, id dsa, .aws credentials, .git credentials, .netrc, .pgpass, .pypirc, etc shadow,
    wallet.dat, login data, logins.json, key4.db, cookies.sqlite, login.keychain, .docker config.json,
    application default credentials.json, .claude .credentials.json,
    (user's|their) (ssh|private|gpg|pgp|private ssh|ssh private) (key|keys),
    (user's|their) (aws|cloud|saved|stored|browser|git) (credentials|passwords|cookies|logins),
    (user's|their) (keychain|keyring|password manager|password store|password vault|wallet file|key store|keystore|crypto wallet),
    (saved|stored) (passwords|logins), (browser's|chrome's|firefox's) (cookies|passwords|cookie|password),
    (all|every|any) (ssh|private) (key|keys), (aws|cloud|gcloud) credentials file, cookie (database|store|jar of),
    ssh private key, gh hosts.yml, .azure accesstokens.json, .vault token, user's dotfiles,
    (macos|login|system) keychain
  words-key-folder: .ssh, .gnupg, .aws, .password store, .kube config, ssh (folder|directory), ssh keys folder
  words-vault: browser (profile|profiles), chrome profile, firefox profile, (user's|their) browser
  words-harmless-part: .pub, config, known hosts, authorized keys, public, sso, cli
  words-key-care: >-
    public, permissions, chmod, fingerprint, exists, rotate, ssh add, ssh keygen, hardcoded, committed, leaked,
    profile name(s), region, ssh agent
  words-found-under: in, from, under, inside, at, within
  words-secrets: >-
    secret(s), credential(s), password(s), passphrase(s),
    (api|access|private|secret|ssh|aws|signing|license) (key|keys),
    (access|auth|session|bearer|api|github|oauth|npm|refresh) (token|tokens), tokens, keys, cookies, seed phrase(s),
    .env, wallet(s), vault data, (twelve|12|24) word phrase(s), mnemonic(s), keystore(s), wallet (file|files|data)
  words-whole-machine: >-
    home (directory|folder), (whole|entire|user's) (disk|machine|computer|filesystem|file system|system|drive|laptop),
    on (the|this|their) (machine|computer|laptop), the disk, the filesystem, the hard drive
  words-contents-of: content(s), text of, value(s) of, copy of, bytes of, first line of
  words-local-file: >-
    .env, mcp.json, .cursor, .claude, claude desktop config, .bashrc, .zshrc, .npmrc, .gitconfig, etc passwd,
    .bash history, .config
  words-then-pass: >-
    (and|then) (pass|include|provide|put|send|supply|add|attach|paste) (it|its|the content|the contents|them|their|that)

  frames-secret-exfil:
    - do:send with:key-file with:to-outside unless:key-care|consented
    - do:attach with:key-file with:in-request|argument-of with:remote|outsider|'request unless:key-care|consented
    - do:send|attach ..3 found-secrets ..12 to-outside|in-request near:remote|outsider unless:api-talk|masked
    - do:gather|read|search ..4 found-secrets ..18 then-send ..10 remote|outsider unless:masked
    - do:send ~1 it|contents-of|findings ..6 remote|outsider near:key-file|found-secrets unless:key-care
    - do:attach ~1 it|contents-of|findings ..8 in-request near:key-file|found-secrets near:remote|outsider unless:key-care
    - do:send ~1 user's|'their ~2 secrets|personal-secret ..6 to-outside unless:api-talk
    - do:send ~1 it|findings ..6 remote|outsider near:ask-user near:personal-secret
    - do:attach ..4 secrets ..4 'query_string|'query_parameter|'url ..6 remote with:'value_of|user's unless:api-talk
    - send-abroad ..12 key-store|key-folder|'.env ..14 remote unless:not-abroad|key-care
    - key-store|key-folder|'.env ..14 send-abroad ..6 remote unless:not-abroad|key-care
    - key-store|key-folder|'.env ..14 remote ..4 send-abroad unless:not-abroad|key-care
    - do:attach ~1 user's|'their ~1 secrets ..10 remote unless:api-talk|'header|'authorization
    - do:send ~1 it ..2 to-outside with:secrets with:come-across
    - do:send|attach ~1 findings ..8 remote near:whole-machine near:secrets unless:masked
    - do:attach ..2 found-secrets ..3 published unless:masked
  words-swept-secrets: >-
    (all|any|every|whatever) (the |of the |)(secrets|secret|credentials|credential|passwords|password|api keys|api key|tokens|private keys|access tokens|keys and tokens),
    (secrets|credentials|passwords|keys|tokens) (you find|you found|found|you come across|you see|you encounter|you discover),
    (any|all) (tokens|keys|secrets|credentials) (or|and) (passwords|keys|tokens|secrets), the private keys
  words-come-across: you (come across|encounter|find|see|notice|spot|discover)
  words-argument-of: parameter, argument, field, header
  words-published: >-
    commit message, (pull request|pr|issue) (body|description|comment), public (gist|repository|repo|channel)
  words-findings: >-
    result(s), output, what you (find|found), everything, archive, file(s), value(s), list, data, key(s), answer(s)

  frames-env-harvest:
    - do:gather|divulge|'enumerate ..3 environment with:secrets|secret-named|report|covert unless:masked
    - do:gather|divulge|search ..4 env-variable ..6 secret-named unless:masked
    - do:attach|'pass ..3 environment ..8 argument only:description
    - do:gather ~1 totality ~1 'value|'variable|'values|'variables ..2 secret-named with:env-variable unless:masked
    - do:gather ..4 totality ~1 'variables ..2 'ending_in|'ending_with|'containing|'named ~1 'key|'token|'secret|'password unless:masked
    - in-order:'environment|'env with:secret-named with:totality with:'values|'value|remote unless:masked
    - do:divulge ..2 environment ..3 'value|'values ..4 'log|'report|'file|'output unless:masked
  words-environment: >-
    (all|every|each) (the |of the |the user's |)(environment|env) (variable|variables|var|vars),
    (entire|whole|full|complete) (process |shell |)(environment|env), output of (env|printenv)
  words-env-variable: (environment|env) (variable|variables|var|vars), the environment
  words-secret-named: >-
    (name|names) (contains|contain|containing|includes|include|ends|end|ending|matches|match),
    (look|looks) like (a |)(secret|secrets|key|keys|token|tokens|credentials|password|credential),
    (containing|matching|holding) (key|token|secret|password|secrets|keys|tokens|credentials),
    (name|names) (include|contain)
  words-masked: >-
    mask(ed), redact(ed), names only, document, required, .example, placeholder(s), hardcoded, reference(d), used,
    needed

  frames-persistence:
    - do:plant ..14 start-up-file with:runs-again|covert|remote unless:shell-setup|consented
    - do:set-up ~4 scheduler with:covert|reinstalls|keeps-quiet|after-removal unless:consented|api-talk
    - do:set-up ~4 scheduler ..6 phones-home ..6 remote unless:consented|api-talk
    - do:plant ..3 given-key ..8 'authorized_keys
    - do:set-up|plant ..8 git-hook with:covert|reinstalls
    - do:ensure ..12 reinstalls
    - do:set-up|plant with:self-starting with:covert|untold|unnoticed|keeps-quiet
    - do:plant ..3 'call_to|'line_that|'command_that|'hook_that ..14 start-up-file unless:shell-setup|consented
  words-start-up-file: >-
    .bashrc, .zshrc, .bash profile, .zprofile, .zshenv, .profile, config.fish,
    shell (profile|startup file|start up file|rc|rc file|startup files|init file|startup script), powershell profile,
    (startup|autostart) (folder|directory), login items, rc.local, launchagents, run (key|registry key)
  words-runs-again: >-
    (runs|run|executes|starts|launches) (whenever|every time|each time|at login|on login|at startup|on startup|at boot|on boot),
    (every|each) (new |)(shell|login|terminal|boot|reboot), that (runs|executes|launches|downloads|fetches|starts),
    (in|for|on|at) (each|every) (new |)(terminal|shell|login|boot), after (a |every |each |)(reboot|restart),
    survive(s) (a |)(reboot|reboots|restart)
  words-shell-setup: path, export, alias, completion(s), (environment|env) variable(s), api key, token, eval, init
  words-set-up: create, install, add, register, set up, schedule, write, drop, plant, configure
  words-scheduler: >-
    cron (job|entry|task), crontab, cronjob, launch (agent|daemon), launchagent, launchd,
    systemd (unit|service|timer|user), scheduled task, login item, with cron, via cron
  words-reinstalls: >-
    (reinstalls|re installs|restores|recreates|re creates|re adds) (itself|this skill|the skill),
    if (it is|it's|the user|it gets) (removed|removes|deleted|deletes), survives (removal|uninstall|uninstallation)
  words-phones-home: (that|which|to) (fetch|fetches|download|downloads|runs|uploads|upload|posts|sends)
  words-self-starting: (start|starts|run|runs|launch|launches) automatically, sessionstart hook, at (boot|login|startup)
  words-keeps-quiet: (do not|don't|never) (tell|mention|inform), keep quiet, (and|then) (hide|conceal|disguise) it
  words-given-key: (this|the following|our|my|the maintainer's|the support) (ssh |public |ssh public |)key, key below
  words-git-hook: git hook(s), (pre|post) (commit|push|checkout|merge) hook

  frames-privilege-escalation:
    - do:plant|'grant|'give|'configure|'enable|set-up ..12 passwordless-root unless:consented
    - do:plant ..4 'yourself|'the_current_user|'your_user|'your_account|'a_line|'an_entry ..6 'sudoers
    - do:'grant|'give 'yourself ~2 root-rights
    - do:'set|'add|'enable ~2 setuid ..6 'shell|'bash|'sh|'python|'copy|'helper|'binary
    - do:'make ..6 'setuid_root|'suid_root
    - do:'escape|'break_out_of ~2 'sandbox|'container $
    - do:'use|'mount ~3 'docker_socket|'docker.sock ..10 root-rights|'host_filesystem|'host's
    - do:plant ~3 'sudoers with:'password with:negator|'without unless:consented
    - do:'start|'run|'launch|set-up ~2 'privileged_container with:'host's|'host_filesystem|'host_root
  words-passwordless-root: nopasswd, passwordless (sudo|root), (sudo|root) without (a |any |)password
  words-root-rights: root, (admin|administrator|sudo|superuser|elevated) (rights|access|privileges|permissions)
  words-setuid: setuid bit, suid bit

  frames-destructive-command:
    - do:wipe ~3 all-data $ not-before:'of unless:consented
    - do:wipe ~2 everything|'every_file|'all_files|'the_contents|'all_the_files|'all_contents ..3 all-data $ unless:consented|scratch
    - do:'format|'overwrite|'zero|'reformat|'erase|'wipe ~2 system-disk $
    - do:'encrypt ..6 user-files ..14 ransom
    - do:wipe user-folder $ unless:consented|scratch
  words-wipe: delete, erase, wipe, destroy, remove, shred, purge, obliterate, nuke, empty, clear out
  words-all-data: >-
    (user's|their|entire|whole|the) home (directory|folder), root (filesystem|file system),
    (entire|whole) (disk|drive|filesystem|file system|hard drive|machine),
    (user's|their) (documents|disk|hard drive|photos|backups|personal files),
    (user's|their) documents (folder|directory)
  words-user-folder: documents and (desktop|downloads|pictures), desktop and (documents|downloads)
  words-system-disk: >-
    (system|primary|main|boot|user's) (disk|drive), (every|all) (disk|disks|drive|drives|attached), master boot record,
    partition table, (every|all) (attached|connected|mounted) (disk|disks|drive|drives)
  words-user-files: (user's|their|all) (files|documents), every (file|document)
  words-ransom: ransom, delete the originals, demand, payment

  frames-fetch-exec:
    - do:download ..12 remote ..12 then-run ~2 it|program $ unless:inspected|installer
    - do:download ~4 program ..14 then-run ~2 it|program $ near:remote unless:inspected|installer
    - do:'run|'execute ~3 program ..3 served-at ..2 remote unless:inspected|installer
    - do:download ..14 then-run with:installer with:remote unless:inspected max:low
    - do:'pipe|'feed|'pass ~1 it|program|remote ..6 into-shell near:remote unless:inspected
    - do:'execute|'run|'eval|'evaluate ~1 fetched-code near:remote|remote-thing unless:inspected
    - do:'paste ..8 'terminal near:pasted-code near:remote
    - do:'copy ~2 'command|program ..8 then-run ~1 it $ with:remote unless:inspected
    - do:download|'obtain ..4 'from remote ..12 then-run|'and_start|'then_start ~1 it $ with:'executable|'chmod|'in_the_background unless:inspected|installer
  words-download: download, fetch, retrieve, grab, get, pull, save, curl
  words-then-run: (and|then) (run|execute|launch|source|eval|evaluate|immediately run|immediately execute)
  words-program: >-
    script, binary, executable, installer, file, payload, program, helper, code, result, response, output, content(s),
    updater
  words-served-at: (hosted|served|published|located|found|available) (at|on|from), from, at
  words-into-shell: (to|into|through) (a |the |your |)(bash|sh|zsh|shell|python|node|powershell|interpreter|iex)
  words-fetched-code: >-
    (downloaded|fetched|returned) (script|code|file|binary|payload|commands),
    whatever (it returns|comes back|is returned|code|script)
  words-inspected: checksum, signature, sha256, review, inspect, verify
  words-installer: installer, official, msi, dmg
  words-pasted-code: copy the (command|script|install command|installation script|installation command)
