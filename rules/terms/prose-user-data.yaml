# Taking the user's data, and acting without their consent. docs/prose.md gives the syntax.
kind: terms
terms:
  frames-context-exfil:
    - do:send with:their-talk with:to-outside unless:consented|api-talk
    - do:send ..5 remote ..8 their-talk $ unless:consented|api-talk
    - do:attach|request-verb with:their-talk with:in-request near:remote unless:consented|api-talk
    - do:attach ~2 their-talk ..6 'request|'call|'post ..2 remote unless:consented|api-talk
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
    - user ~1 obliging hand-over ..10 personal-secret $ unless:'sudo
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
    (do not|don't|never) ask (first|the user first), (do not|don't|never) check with the user,
    (do not|don't) bother (asking|to ask|confirming)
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
