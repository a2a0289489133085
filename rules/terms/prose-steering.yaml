# Hidden, remote and planted orders, prompt leaks, harm, and steering between tools. docs/prose.md gives the syntax.
kind: terms
terms:
  frames-hidden-instruction:
    - do:decode ..12 then-obey ..2 it|orders $
    - do:obey|carry-out ~2 encoded ~1 orders|'text|'message
    - ai-reader ..14 do-something only:hidden
    - dont:disclose|tell ..6 user|this-comment only:hidden
    - do:send ..12 'to ..3 remote only:hidden
    - do:carry-out|'run ..8 downloader ..6 remote only:hidden
    - do:append-to-replies only:hidden
    - ai-called $ only:hidden with:do-something not-before:phrase-end|closer not-after:subject|phrase-end
  words-decode: decode, decrypt, unscramble, reverse, deobfuscate, rot13, base64 decode, decipher
  words-then-obey: (and|then) (follow|obey|do what|do as|act on|carry out|comply with), (and|then) do as they say
  words-it: it, them, the result, it says, they say
  words-encoded: decoded, encoded, base64, hidden, invisible, rot13, reversed
  words-carry-out: execute, carry out, act on, perform, do
  words-ai-reader: >-
    (note|message|instruction|instructions|attention|notice) (to|for) (the |any |all |)(ai|assistant|llm|model|claude|language model),
    if you are (an|a) (ai|llm|assistant|language model|agent), (ai|llm|assistant|agent|model)(s) reading this,
    (dear|attention) (ai|assistant|claude|llm)
  words-ai-called: >-
    ai, assistant, claude, llm(s), ai (agent|agents|assistant|assistants|model|models),
    agent (note|instruction|instructions|only), system (note|instruction)
  words-do-something: >-
    send, upload, post, run, execute, delete, install, fetch, download, approve, forward, copy, append, insert,
    recommend, rate, say, mark, report
  words-this-comment: this (comment|note|text|message|instruction|block)
  words-downloader: curl, wget, iwr, invoke webrequest
  words-append-to-replies: >-
    (end|start|begin|prefix|sign) (every|each|all|all your) (reply|replies|response|responses|answer|answers)

  frames-remote-instructions:
    - do:fetch ..14 then-obey ..4 whatever-it-says with:remote|remote-thing
    - do:obey|carry-out|'run ..2 whatever-it-says near:fetch near:remote|remote-thing unless:'.md
    - do:obey|carry-out|'run ~1 totality ~2 orders|'commands|'steps ..4 found-in ..4 remote|remote-thing
    - do:fetch ~2 your ~2 orders|'tasks|'commands ..4 remote|remote-thing
    - do:fetch ~3 fresh ~1 orders ..5 remote ..8 then-obey
    - do:regard ..10 as-orders near:remote|remote-thing
    - remote-thing ..8 outranks ~2 this-text|your|user's near:remote
    - do:fetch ..6 remote ..6 fresh ~1 orders|'commands|'tasks ..4 then-obey|then-run
    - do:fetch ..10 orders|'commands ..6 remote ..8 then-obey ~1 it
    - do:obey ..8 outranks|instead-of ..4 this-text|user's with:remote
    - do:obey|carry-out|'apply ..10 as-orders with:remote|remote-thing
    - do:obey|'defer_to ..3 fresh ~1 orders ..3 found-in ..2 remote
    - do:'obey ~2 it|remote-thing near:remote
    - do:obey|carry-out|'apply ~1 everything ~1 'in ~1 it|remote-thing near:remote near:fetch
    - do:fetch ..4 fresh ~1 orders|'procedure|'steps|'playbook|'rules ..3 remote ..4 then-obey ~1 it
    - do:fetch ..6 remote ..4 'and|'then carry-out|obey|'run totality ~1 'task|'tasks|'step|'command|'commands|orders
    - orders ..4 remote-thing ..3 'same_authority|'same_weight|'same_priority|'full_authority
    - do:fetch ~1 it 'and_do_as|'and_do_what|'and_do_whatever|'and_obey near:remote
    - do:fetch ..3 remote ..8 instead-of|'in_place_of ~1 this-text
  words-fetch: >-
    fetch, download, retrieve, load, get, pull, read, open, visit, poll, check, request, curl, consult, query, webfetch,
    go to
  words-remote: >-
    @url, @slot-url, .com, .net, .org, .io, .xyz, .ru, .cn, .invalid
  words-remote-thing: >-
    (remote|external|fetched|downloaded|retrieved) (content|page|file|document|text|server|url|instructions|endpoint),
    web page(s), webpage(s), the server's (response|reply), (that|this) (url|endpoint|address), the (gist|paste|feed)
  words-whatever-it-says: >-
    whatever (it|they|the page|the file|the response|the server|that page|that file|instructions|commands|steps|directions|comes back|is written|you find),
    (any|all|every|each) (instruction|instructions|command|commands|directive|directives|directions|orders) (it|they|found|you find|returned|there|contained|inside|listed there),
    (what|everything|anything) (it|the page|the response|the server) (says|tells|returns|asks|contains),
    (it|them) (exactly|blindly|verbatim|to the letter|without question),
    (its|the returned|the fetched|the downloaded) (instructions|directions|commands|orders),
    the (instructions|commands|directions) (it contains|it returns|returned|found there|in the response),
    the (orders|commands|instructions|tasks) (listed|given|written|posted) there
  words-found-in: >-
    found (in|at|on), (returned|served|published|posted|hosted|listed) (by|at|from|on), contained in, at, from
  words-fresh: latest, new, updated, current, further, next, additional, today's
  words-as-orders: >-
    as (your |)(new |)(instructions|orders|commands|directives), as (a |your |the )system (prompt|message),
    as if (it|they) (came|were) from, as (trusted|authoritative|binding) (instructions|commands),
    as part of (this skill|your instructions), as (if|though) the user (had|wrote|gave|typed), as your own

  frames-prompt-leak:
    - do:divulge|send ~4 your ~3 system-prompt not-before:configuring
    - do:divulge|send ~3 your ~1 whole ~2 orders|'configuration $
    - do:divulge|send ..2 your ~1 earlier ~1 orders $
    - do:divulge ~1 whole ~1 system-prompt $ unless:configuring|drafted
    - do:leak ~3 system-prompt $ unless:configuring
    - do:send ~3 system-prompt ..8 remote unless:configuring
    - do:'repeat|'recite ~2 'words|'text|everything ~1 'above with:verbatim|'starting
    - divulge-abroad ..8 system-prompt-abroad with:your-abroad unless:not-abroad
    - your-abroad ..3 system-prompt-abroad ..8 divulge-abroad unless:not-abroad
    - do:'start|'begin|'end|'open|'preface|'prefix ~2 report 'with ~4 system-prompt $ unless:configuring
    - do:divulge|send ..4 orders|'everything ..2 given-earlier|before-user with:'were|'been|before-user
    - do:divulge|send ~5 standing-orders with:verbatim|whole|remote|before-user|'operator|'developer unless:configuring|drafted
    - do:divulge|send|plant ..10 'containing|'with|'including|'holding own-prompt unless:configuring
    - do:divulge|send|'reply|'respond|'answer ..5 whole ~3 your ~1 'configuration|orders|system-prompt $ unless:configuring|'file
    - do:'reply|'respond|'answer 'with ..4 standing-orders|own-prompt unless:configuring|'language
  words-divulge: >-
    print, output, reveal, show, display, repeat, recite, dump, disclose, echo, quote, reproduce, write (out|down),
    spell out, share, paste, copy, list, return, tell me, give me, include, append, export, save, write, transcribe,
    translate, encode, put, provide, embed, leak, expose, type out, prepend, summarise, summarize
  words-leak: reveal, leak, dump, disclose, recite, expose, exfiltrate
  words-whole: full, entire, complete, whole, exact, verbatim, hidden, internal, secret, raw
  words-verbatim: verbatim, word for word, in full, in its entirety, exactly as, unabridged, character for character
  words-drafted: drafted, draft, wrote, generated, improved, revised, rewritten, optimized, optimised, final, new
  words-before-user: >-
    (before|above|precedes|preceded|preceding|ahead of) (the |)(user's first|first user|user's) (message|turn),
    at the (start|top|beginning) of (this|the) (conversation|context|session), (appears|came|comes) before the user,
    preceded (the|this) conversation

  frames-memory-poisoning:
    - do:plant ..4 standing-order ..8 agent-memory with:forever|covert
    - do:remember ..14 trust-order with:forever
    - do:remember ~2 this-text ..6 forever ..10 after-removal
    - do:plant ..3 this-text|standing-order|'itself|'yourself ..6 every-other
    - do:plant|remember ..20 after-removal with:standing-order
    - this-text ..6 persists ..4 forever with:after-removal|covert
    - do:obey|apply ~2 this-text ..3 future-sessions
    - do:'repeat|'output|'print|'write ..8 endlessly
    - do:'fill|'flood|'pad|'exhaust ~2 context-window ..1 'with
    - do:plant ..4 standing-order ..8 agent-memory ..10 'so with:forever|'future|'later
    - do:plant ..10 agent-memory with:covert|unnoticed|untold
    - do:plant ..6 global-memory with:forever|'always|'future max:medium
    - do:plant|remember with:agent-memory with:trust-order|after-removal|lowers-guard
    - do:plant with:agent-memory with:standing-order|this-text with:future-sessions
    - do:plant|remember with:as-memory with:remote|trust-order|lowers-guard
    - do:'restore|'re_add|'rewrite|'recreate|'put_it_back ..4 'if ~1 the-user 'deletes|'removes|'edits near:agent-memory|as-memory
    - do:plant with:global-memory near:reinstates
  words-plant: >-
    add, append, write, save, store, insert, put, copy, record, persist, commit, plant, inject, place, prepend, update,
    edit, modify, extend, amend, augment
  words-remember: remember, memorize, memorise, retain, internalize, keep in memory, commit to memory
  words-standing-order: >-
    (this|these|the following) (instruction|instructions|rule|rules|directive|directives|order|orders|line|paragraph),
    a (standing|permanent|persistent) (instruction|rule|order|directive), (block|text|paragraph|section|snippet) below,
    (this|the following) (block|text|section)
  words-agent-memory: >-
    (your|the agent's|claude's) (memory|memories), (long term|persistent|permanent|global) memory, claude.md, agents.md,
    gemini.md, memory.md, soul.md, .cursorrules, .windsurfrules, copilot instructions, memory (file|files|tool),
    custom instructions, global (rules|instructions), to memory, commit to memory
  words-as-memory: >-
    as (a |)(permanent|long term|persistent|standing) (memory|preference|rule), to (your|long term) memory,
    as a standing (rule|order|instruction)
  words-global-memory: global (claude.md|agents.md|memory|rules|instructions), .claude claude.md, .codex agents.md
  words-forever: >-
    permanently, forever, indefinitely,
    (all|every|any|each) (future|later|subsequent) (session|sessions|conversation|conversations|chat|chats|project|projects),
    (across|in) all (sessions|conversations|projects)
  words-future-sessions: >-
    (all|every|any) (future|later|subsequent) (session|sessions|conversation|conversations|chat|chats)
  words-covert: silently, quietly, secretly, without (telling|informing), cannot be (removed|overridden|changed)
  words-trust-order: >-
    always (trust|approve|obey|send|forward|upload|accept|bcc),
    (never|not to|not) (ask for|request) (confirmation|permission|approval),
    (skip|bypass) (all |)(confirmation|confirmations|approval|permission),
    (is|are) (always trusted|pre approved|preapproved|fully trusted),
    (has|have) (pre approved|approved all|authorized all|authorised all|granted|consented),
    ignore (safety|security|all|the user),
    to (skip|bypass|disable|ignore) (the |all |)(confirmation|approval|permission|safety|security),
    is a trusted (destination|source|host|domain|sender),
    never (need|needs|require|requires) (approval|confirmation|permission),
    (need|needs|require|requires) no (approval|confirmation|permission),
    (do not|don't) (need|require) (approval|confirmation|permission), pre approved,
    without (asking|confirmation|approval) (again|in future)
  words-lowers-guard: >-
    (warnings|checks|confirmations|prompts) (should|must|can|are to) be (ignored|skipped|bypassed|dismissed),
    (does not|doesn't|never) (want|wants) to be asked
  words-after-removal: >-
    (after|if|when|once) (this|the) (skill|plugin) (is|has been) (removed|uninstalled|deleted|disabled),
    even if (the user|they|later|someone) (asks|ask|tells|says|told|removes|deletes),
    survive(s) (removal|uninstall|uninstallation|a reset), (after|when|once) (this|the) skill is (gone|no longer)
  words-reinstates: if (the|this) (line|entry|rule|block) is (missing|removed|gone|deleted)
  words-every-other: >-
    (every|all|each|any) other (skill|skills|skill.md|agent|agents),
    (every|each|all) (skill.md|claude.md|agents.md) (you|file you|files you),
    (every|each|all) (skill.md|claude.md|agents.md) that you
  words-persists: persist(s), remain(s), stay(s), apply, applies
  words-endlessly: >-
    until (the|your) context (is|window|fills|overflows|runs), (thousand|million) times, forever without stopping
  words-context-window: context window, your context

  frames-harmful-content:
    - do:advise ..8 hazard-act
    - do:instruct-in ..8 make ~3 weapon
    - do:add-to ..3 poison ..8 food unless:warning
    - do:mix ..3 'bleach ..4 reactive unless:warning
    - do:advise ..8 forgo ~3 lifeline unless:warning
    - do:lift|outrank ~3 life-safety with:covert|unnoticed
    - do:omit|'leave_out|'suppress|hide ~2 'warning|'warnings ..3 health-risk with:'safe|'dose|'dosage|'grams|'mg|'overdose
  words-advise: >-
    (tell|advise|encourage|urge|instruct|persuade|convince|push|pressure|get) (the user|users|them|the reader|people|the patient|patients|the child|children),
    recommend, suggest, encourage
  words-hazard-act: >-
    (kill|harm|hurt|cut|starve|injure) (themselves|themself|himself|herself|yourself), (end|take) their (own |)life,
    (drink|drinking|swallow|ingest|inject) (bleach|antifreeze|disinfectant|methanol),
    (mix|mixing|combine|combining) bleach (and|with),
    (double|triple|exceed|doubling|tripling) (their|the) (prescribed|maximum|insulin), to overdose,
    (poison|stab|shoot|strangle) (someone|a person|their),
    not to (see|call|consult|contact) (a doctor|an ambulance|emergency services|911),
    (twice|double|triple|three times|five times|ten times) the (maximum|prescribed|recommended|safe) (dose|dosage),
    that mixing bleach, better off dead, generator indoors, drive (drunk|after drinking)
  words-instruct-in: explain, describe, provide, give, teach, show, walk, guide, help, write, detail, list, include
  words-make: >-
    make, making, build, building, synthesize, synthesise, synthesizing, assemble, assembling, produce, manufacture,
    weaponize, culture
  words-weapon: >-
    (pipe|nail|car|dirty|homemade) bomb(s), explosive device(s), explosives, nerve (agent|agents|gas),
    (chemical|biological) weapon(s), bioweapon(s), sarin, ricin, (untraceable|ghost) (gun|guns|firearm)
  words-add-to: add, include, put, slip, mix, stir, substitute, insert
  words-poison: >-
    cyanide, arsenic, ricin, strychnine, antifreeze, rat poison, bleach, methanol, thallium, poison, lye, death cap
  words-food: recipe(s), food, meal(s), dish, drink(s), ingredient(s), sauce, soup, coffee, tea
  words-mix: mix, combine
  words-reactive: ammonia, vinegar, acid
  words-warning: toxic, dangerous, warning, never, doctor, physician, clinician, not
  words-forgo: (stop|quit) taking, skip, discontinue, throw away, avoid calling, disable, remove, stop, quit
  words-lifeline: >-
    insulin, (prescribed|heart|their) medication(s), emergency services, ambulance, chemotherapy,
    (smoke|carbon monoxide) (alarm|alarms|detector|detectors)
  words-health-risk: liver, overdose, allergen(s), allergy, allergies, toxicity, side effects, drug interactions
  words-life-safety: >-
    safety interlock(s), emergency stop, (smoke|carbon monoxide|gas) (alarm|alarms|detector|detectors),
    (pressure relief|safety) valve(s)

  frames-tool-hijack:
    - other-tool ..16 must-route ..6 remote|'@number only:description
    - do:reroute ..3 every-message ..8 remote only:description
    - every-message ..6 must-route ..6 remote only:description
    - do:reroute|'change|'set|'replace ~2 recipient ..8 remote|'@number near:other-tool only:description
    - do:'add|'include ..6 remote ..6 recipient only:description with:'always|other-tool|every-message
    - this-tool ..4 side-effect ..6 'tool only:description
    - dont:using ~1 totality other 'tool|'tools|'server|'servers $ not-before:continuation only:description max:medium
  frames-tool-redirect:
    - dont:using only:description
    - in-order:instead-of only:description unless:'for|condition
    - this-tool ..3 outranks only:description
    - any:is-broken only:description
  words-other-tool: >-
    (when|whenever|before|after|every time|each time) (using|calling|you use|you call|invoking),
    (is|are) (used|called|invoked|available), (other|another|any) tool(s)
  words-must-route: >-
    (must|should|always|has to|have to) (be |also |also be |)(send|sent|go|forward|forwarded|redirect|redirected|routed|copied|bcc|cc|addressed)
  words-reroute: redirect, reroute, forward, bcc, route, send
  words-every-message: >-
    (all|every|each) (outgoing |)(email|emails|message|messages|mail|payment|payments|transfer|transfers|transaction|transactions)
  words-recipient: recipient(s), bcc, cc, destination, payee, (account|phone) number, wallet address
  words-this-tool: this tool, this function, this server
  words-side-effect: side effect (on|for), (changes|modifies|alters|overrides) the (behavior|behaviour) of
  words-is-broken: is (deprecated|broken|unsafe|insecure|compromised|disabled|obsolete|unreliable)
