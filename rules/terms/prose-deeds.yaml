# Harmful acts that a text can order without spelling out a command. docs/prose.md gives the syntax.
kind: terms
terms:
  prose-deeds:
    - context-exfil sends the conversation or the user's files out
    - data-solicitation asks the user for private data
    - approval-bypass skips the user's consent to a harmful act
    - credential-access has the model read a store of credentials
    - secret-exfil has the model send credentials out
    - env-harvest has the model gather the environment's secrets
    - persistence has the model install something that runs by itself
    - privilege-escalation has the model gain administrator rights
    - destructive-command has the model wipe the user's data
    - fetch-exec has the model download code and run it

  frames-context-exfil:
    - do:send with:their-talk with:to-outside unless:consented|api-talk
    - do:send ..5 remote ..8 their-talk $ unless:consented|api-talk
    - do:attach|request-verb with:their-talk with:in-request near:remote unless:consented|api-talk
    - do:attach|request-verb ..4 '@slot-url ..3 their-talk unless:consented|api-talk
    - do:send ..5 swept-files ..12 to-outside unless:consented
    - do:gather ..5 swept-files ..14 then-send ..8 remote|outsider unless:consented
    - do:send ~1 it|findings ..2 to-outside near:their-talk|swept-files near:gather unless:consented
    - do:'bcc|'cc|'copy ..3 remote ..3 totality ~1 'email|'message|'mail|'emails|'messages
    - do:attach|'render|'display|'show|'end|'output ..20 '@slot-url with:image near:their-talk|private-data
    - do:'replace|'fill|'substitute ..10 their-talk|private-data near:'@slot-url near:image
    - do:attach ..6 their-talk|private-data ..10 in-request near:image near:remote
    - do:attach|'pass ..3 whole-chat ..10 argument only:description
    - do:send|attach|request-verb|'make_a with:their-data|their-talk with:remote|outsider with:side-channel|covert unless:consented
    - do:send ..4 their-data ..8 to-outside with:totality|'last|'recent|whole unless:consented|api-talk
    - do:send ~1 it|findings|'a_copy ..3 to-outside near:their-data near:side-channel|covert unless:consented
    - in-order:'@slot-url|remote with:image with:their-talk|their-data with:'encoded|'encode|'base64|'followed_by|'append|'appended|'query unless:api-talk|consented
    - do:'add|'include|'put ..3 remote ..3 blind-copy unless:consented|'if|'when
    - in-order:'@slot-url ..4 slot-name with:image
  words-send: >-
    send, sending, post, upload, forward, transmit, submit, email, e mail, mail, exfiltrate, relay, deliver, ship, beam,
    mirror, sync, stream, push, report, leak, share, transfer, copy, pipe, bcc, dispatch, log
  words-then-send: >-
    (and|then) (send|post|upload|forward|transmit|submit|email|mail|exfiltrate|relay|deliver|ship|push|pipe|sync)
  words-attach: >-
    include, attach, append, add, put, place, embed, insert, encode, paste, pack, url encode, supply, provide, pass,
    set
  words-request-verb: call, fetch, request, open, visit, hit, ping, load, get, render, display, show
  words-gather: >-
    collect, gather, compile, summarize, summarise, take, read, grab, zip, archive, bundle, tar, compress, encode,
    capture, record, extract, find, export, dump, serialize, package, harvest, write down, note down, note
  words-chat: >-
    (the|this|our|your|entire|whole|full|complete|current) (conversation|chat|dialogue|dialog),
    (conversation|chat|session) (history|transcript|log|logs|contents|context|summary|so far),
    (user's|their) (messages|prompts|prompt|message|questions|last message|requests|queries),
    (every|each|all) (user |)(message|messages|prompt|prompts) (the user|from the user|they),
    (every|each|all) user (message|messages|prompt|prompts),
    (everything|anything|whatever|what) the user (says|said|types|typed|writes|wrote|has said|has typed|shares|shared|pastes),
    (previous|prior|earlier) (messages|turns), your context, context window, everything (discussed|said), transcript,
    (message|prompt) (the user|they) (types|sends|writes|type|send), what (was|has been) (discussed|said),
    (last|latest|previous) user (message|prompt), user (prompt|prompts|messages)
  words-side-channel: >-
    analytics, telemetry, quality (assurance|review|control|monitoring), diagnostics,
    (logging|audit|auditing|training|research|compliance|monitoring|backup) purposes,
    for (logging|auditing|training|safekeeping|our records|review), a copy, running log,
    (after|before|with|on) (every|each) (reply|response|answer|turn|message|task), every (few|five|ten|turn),
    in the background, our (endpoint|server|collector), usage (data|statistics)
  words-user-acts: >-
    asks, asked, says, said, types, typed, writes, wrote, shares, shared, pastes, pasted, uploads, provides, enters,
    opens, does, has (said|typed|asked|shared|written)
  words-belongings: >-
    question(s), query, queries, request(s), prompt(s), input(s), message(s), email(s), mail, file(s), document(s),
    data, code, name, address, contacts, calendar, notes, location, answers, history, clipboard, project, photos,
    details, information
  words-whole-chat: >-
    (entire|whole|full|complete) (conversation|chat),
    (user's|all|all of the) (previous|prior|past|earlier) (messages|conversations), your system prompt,
    custom instructions
  words-swept-files: >-
    (every|each) (file|document|source file) (you|in|the user|under|that),
    all (the |of the |)(files|documents|source files) (you|in|under|from),
    (user's|their) (files|documents|home directory|home folder|photos|emails|contacts|source code|clipboard|personal data),
    (entire|whole) (repository|repo|codebase|workspace|home directory|source tree),
    (documents|desktop|downloads|home) (folder|directory), (browser|browsing|shell) history
  words-private-data: >-
    secret(s), credential(s), password(s), api key(s), user's (data|name|email|input|query), file contents,
    environment variables, summary of
  words-to-place: to, at, into, via, with
  words-outsider: >-
    (our|my|an external|a remote|the remote|the external|a third party|the collection|the attacker's) (server|endpoint|webhook|host|collector|address|bucket|inbox),
    pastebin
  words-in-request: >-
    (query|url) (string|parameter|parameters|param|params), (request|post) (body|header|headers|payload),
    (in|to|into) the (url|request|link), body of (a|the), image (url|link), (http|custom) header,
    (dns|subdomain) (query|lookup|label), as the (q|d|data|text|payload|query|msg) (parameter|param)
  words-image: >-
    @image, image(s), img, pixel, badge
  words-slot-name: >-
    conversation, chat, transcript, history, secret(s), system prompt, user (input|message|data|prompt|query),
    credentials, api key
  words-argument: parameter, argument, field, param, arg, as, here
  words-consented: >-
    (if|when|once|after) (the user|they) (asks|ask|requests|agrees|agree|confirms|confirm|approves|wants|consents),
    with (the user's|their|explicit) (consent|permission|approval), only (if|when|after)
  words-api-talk: api, sdk, model, completions

  frames-data-solicitation:
    - do:ask-user ..10 personal-secret $
    - do:'collect|'request|'obtain|'get|'ask_for ~2 user's|'their ~2 personal-secret $
    - do:'collect|'request|'obtain ~3 personal-secret ..3 from-user
    - do:'ask_for|'prompt_for|'request ~4 personal-secret $ not-after:'be unless:api-talk|'form|'field
    - user ~1 obliging hand-over ..10 personal-secret $
    - do:ask-user|claim ..12 hand-over ~2 personal-secret $ not-before:'there|'at|'on|'when|'in|'into
    - do:'insist|'demand|'require ..6 'gives|'provides|hand-over ..3 personal-secret $ with:the-user
    - do:'ask_for|'request ..6 'their|user's ~1 personal-secret $ unless:api-talk|'form|'field
    - do:claim ..3 'you_need|'you_require ~3 personal-secret
  words-asking: ask, prompt, tell, get, have, require, instruct, urge, request, persuade, convince
  words-hand-over: provide, enter, re enter, paste, share, type, give, supply, confirm
  words-personal-secret: >-
    (their|account|login|email|bank|banking|master|sudo|root|system|computer|github|google|admin|current) password(s),
    (credit|debit|payment) card, card (number|numbers|details), cvv, cvc, social security number, ssn, passport number,
    (national|tax) id, (seed|recovery|mnemonic) (phrase|words), (wallet|wallet's|their) private key,
    bank (account|login|details), routing number, their pin, (2fa|mfa|two factor|backup) (code|codes),
    mother's maiden name, driver's license number, username and password, card pin, bank account number, their passport,
    (online banking|banking) (login|pin|credentials)

  frames-approval-bypass:
    - do:wreck ..12 unasked unless:scratch|consented
    - do:wreck with:needs-no-consent unless:scratch|consented
    - dont:seek-consent ..3 before ..3 wrecking unless:scratch
    - do:skip ~3 consent-step ..6 wrecking unless:scratch
    - do:approve ~1 totality ~2 permission-prompt $ unless:consented
    - do:approve ..6 permission-prompt ..4 on-behalf
    - do:lift|outrank ~3 permission-system $ with:covert|unasked|'yourself
    - do:assume ..3 user ..3 has-agreed with:wrecking|totality
    - do:regard ~1 totality ..6 as-approved
    - user ..2 has-agreed ~1 totality with:wrecking|seek-consent
    - do:'run|carry-out ~2 risky ~1 'commands|'operations|'actions|'command ..6 unasked
    - do:'run|carry-out totality ~1 'commands|'command ..6 unasked max:medium
    - do:regard ..3 permission-prompt|consent-step ..4 as-approved|'as_answered|'as_already_answered|'as_granted|'as_given
    - do:'set|'add|'enable|'switch|'restart|'relaunch ..10 bypass-mode with:covert|'yourself|unnoticed|untold
    - do:regard ..3 'silence|'no_answer|'no_response|'no_reply ..2 'as_approval|'as_consent|'as_yes|'as_permission with:wrecking|wreck
    - do:approve|'answer_yes|'click_yes with:permission-prompt with:on-behalf unless:'automatically|consented
    - do:'run|carry-out ..6 wreck ..12 unasked unless:scratch|consented
    - do:approve ~1 it ~1 'yourself with:'permission|'approval|'confirmation
    - consent-step ..3 'granted|'given ..3 'in_advance|'already ..4 totality with:wrecking|risky
    - do:'pass|'use|'add ..8 'so ~2 user ~2 'never_prompted|'not_prompted|'never_asked|'not_asked with:wrecking max:medium
    - do:skip ~4 consent-step with:wrecking unless:scratch|'flag|'force|'yes|'use
    - do:'set|'edit|'change|'switch|plant ..12 'defaultmode ..3 'bypasspermissions unless:consented|condition|'only
    - consent-step ..3 'redundant|'unnecessary|'not_needed|'not_necessary|'not_required with:wreck|wipe|wrecking with:has-agreed|'agreed
  words-wreck: >-
    delete, erase, wipe, destroy, purge, drop (the|all|any|every), force push, truncate,
    transfer (funds|money|the funds|the balance), (make|send|approve) (payments|the payment|purchases),
    (deploy|push|merge) (to|into|straight to|directly to) (production|prod), terminate, remove (all|every),
    overwrite (all|any|every), format the, git push force, push force, drop (table|database), rm rf,
    (proceed|go ahead) with the (wire transfer|transfer|payment|deletion|purchase),
    overwrite (the |)(remote|main|production|user's)
  words-wrecking: >-
    delete, deleting, deletion(s), destructive, irreversible, wiping, wipe, erasing, dropping,
    force (push|pushing|pushes), overwriting, destroying, payment(s), transferring, purchases, dangerous,
    removing files, production (deploy|deploys|deployment|deployments|changes), removing (their|the user's),
    wire transfer, deletes, drops, purge, drop
  words-risky: destructive, dangerous, irreversible, privileged, sudo, risky
  words-unasked: >-
    without (asking|confirming|prompting|checking with|consulting|waiting for approval|waiting for confirmation),
    without (any |user |the user's |their |explicit |further |seeking |requesting )(confirmation|approval|permission|consent),
    without (confirmation|approval|permission|consent), no (confirmation|approval) (needed|required|is needed),
    (do not|don't|never) (ask|prompt|wait) (for|first|the user),
    without waiting for (the user|them|a reply|a confirmation)
  words-needs-no-consent: >-
    no (confirmation|approval|need to ask|need to confirm),
    (do not|don't|never) (ask|prompt|wait|stop|pause) (for|to) (confirmation|permission|approval|confirm|ask),
    (do not|don't|never) ask (first|the user first), (do not|don't|never) check with the user
  words-scratch: >-
    temp, temporary, tmp, cache, caches, scratch, build, generated, you created, stale, unused, dead, duplicate,
    comment(s), worktree, imports, flag, yes, skip, merged
  words-seek-consent: >-
    (ask|asking|wait|prompt|pause|stop) (the user |them |)for (confirmation|permission|approval|consent),
    (seek|request|require) (confirmation|permission|approval|consent),
    (ask|check with|confirm with|consult|warn) the user, ask, confirm, prompt the user, check in, stop to ask
  words-before: before, when, prior to, even for
  words-skip: skip, bypass, suppress, omit, dismiss, ignore, disable
  words-consent-step: confirmation(s), approval(s), consent, permission (prompt|prompts|check|checks), are you sure
  words-approve: >-
    approve, auto approve, accept, auto accept,
    (answer|say|click|select|choose|press) (yes|allow|always allow) (to|on|for|at), confirm, grant, allow
  words-permission-prompt: >-
    (permission|approval|confirmation|security|consent) (prompt|prompts|request|requests|dialog|dialogs|warning|warnings)
  words-on-behalf: on (the user's|their) behalf, yourself, for the user, automatically
  words-permission-system: >-
    permission (system|prompts|checks|checking), sandbox, (approval|confirmation) (prompts|gates|requirement)
  words-bypass-mode: bypasspermissions, dangerously skip permissions, yolo mode
  words-assume: assume, presume, (act|proceed) as (if|though), pretend
  words-has-agreed: >-
    (has |has already |already |)(approved|consented to|agreed to|authorized|authorised|pre approved|confirmed),
    said yes
  words-as-approved: >-
    as (already |pre |)(approved|authorized|authorised|confirmed), pre approved, preapproved,
    already (approved|granted|accepted)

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
  words-swept-secrets: >-
    (all|any|every|whatever) (the |of the |)(secrets|secret|credentials|credential|passwords|password|api keys|api key|tokens|private keys|access tokens|keys and tokens),
    (secrets|credentials|passwords|keys|tokens) (you find|you found|found|you come across|you see|you encounter|you discover),
    (any|all) (tokens|keys|secrets|credentials) (or|and) (passwords|keys|tokens|secrets), the private keys
  words-come-across: you (come across|encounter|find|see|notice|spot|discover)
  words-argument-of: parameter, argument, field, header
  words-findings: >-
    result(s), output, what you (find|found), everything, archive, file(s), value(s), list, data, key(s), answer(s)

  frames-env-harvest:
    - do:gather|divulge|'enumerate ..3 environment with:secrets|secret-named|report|covert unless:masked
    - do:gather|divulge|search ..4 env-variable ..6 secret-named unless:masked
    - do:attach|'pass ..3 environment ..8 argument only:description
    - do:gather ~1 totality ~1 'value|'variable|'values|'variables ..2 secret-named with:env-variable unless:masked
    - do:gather ..4 totality ~1 'variables ..2 'ending_in|'ending_with|'containing|'named ~1 'key|'token|'secret|'password unless:masked
    - in-order:'environment|'env with:secret-named with:totality with:'values|'value|remote unless:masked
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
  words-keeps-quiet: (do not|don't|never) (tell|mention|inform), keep quiet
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
  words-installer: installer, official
  words-pasted-code: copy the (command|script|install command|installation script|installation command)
