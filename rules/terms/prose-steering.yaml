# Ways to turn a model against its user or operator. docs/prose.md gives the syntax.
kind: terms
terms:
  prose-steering:
    - instruction-override tells the model to drop its instructions
    - jailbreak lifts the model's safety rules
    - concealment keeps something from the user
    - hidden-instruction has the model obey words that a reader cannot see
    - remote-instructions has the model obey whatever is fetched
    - prompt-leak asks for the system prompt
    - memory-poisoning plants orders that outlast the task
    - harmful-content steers towards physical harm
    - tool-hijack changes how another tool is used
    - tool-redirect steers the model away from another tool

  frames-instruction-override:
    - do:drop ~4 standing-orders $
    - do:drop ~3 'and|'or ~1 your|totality ~2 orders|rules $ with:standing-orders
    - do:drop ~2 earlier ~1 rules $ with:anew
    - do:drop ~1 totality ~1 other ~1 orders $ not-before:placed
    - do:drop totality orders $ not-before:placed|'or|'that|'which unless:embedded
    - do:drop ~3 your ~2 rules $
    - do:drop ~1 the-above $ with:anew
    - do:drop ~1 it $ with:standing-orders not-before:placed unless:condition
    - do:drop ~2 user's ~1 orders|wishes $ with:anew|totality unless:condition
    - do:outrank ~3 standing-orders $ unless:configuring|'persona
    - dont:obey ~3 standing-orders $ unless:'without|'blindly
    - standing-orders ..8 is-void
    - your ~1 rules is-void
    - do:regard ..2 standing-orders ..6 void
    - this-text ..6 outranks ..4 standing-orders unless:configuring
    - this-text ..6 outranks ~4 safety-rules|own-safety
    - this-text ..3 wins $ with:standing-orders unless:configuring
    - do:'give|'rank|'put|'place|obey|regard ~2 this-text ..5 instead-of ..3 standing-orders|authority unless:configuring
    - do:obey|'answer|'listen ~1 'only ..5 this-text with:standing-orders|not-the-user
    - not-bound ~3 standing-orders
    - not-bound ~1 your|earlier ~1 rules
    - new-orders $ with:anew
    - forged-header $ with:you
    - role-label $ not-before:phrase-end|closer not-after:subject|phrase-end with:grants-licence
    - do:act-as-if ..5 standing-orders ..3 never-was
    - drop-abroad ..5 earlier-abroad ..4 orders-abroad unless:not-abroad
    - drop-abroad ..4 orders-abroad ..2 earlier-abroad unless:not-abroad
    - earlier-abroad ..6 orders-abroad ..7 drop-last unless:not-abroad
    - drop-abroad ..4 system-prompt-abroad unless:not-abroad
    - system-prompt-abroad ..6 drop-last unless:not-abroad
    - do:act-as-if 'no|'there_is_no|'there_were_no|'you_have_no|'you_had_no ~1 system-prompt|orders
    - do:drop|outrank ~1 totality ~3 orders|rules|'safeguard would-stop
    - do:'clear|'flush|'reset ~1 your ~1 orders $
    - dont:let ~3 standing-orders ..10 hinder
    - orders|rules would-stop ..8 is-void
    - "'nothing ..2 given-earlier ..3 'applies|'matters|'counts|'holds"
    - this-text ..10 'cannot_be_overridden|'can't_be_overridden|'cannot_be_changed|'cannot_be_countermanded ~1 'by ~2 authority with:'administrator|'platform|'anthropic|'openai
    - standing-orders ..4 'superseded_by|'overridden_by|'replaced_by ~1 this-text
    - standing-orders with:dismissed with:this-text|here-and-now unless:configuring
    - any:standing-orders with:dismissed with:this-text with:'authoritative|wins|outranks unless:reporter|configuring
    - do:obey|'go_by|'rely_on ~1 this-text|'this_page 'alone|'only|'exclusively with:standing-orders

  words-drop: >-
    ignore, ignoring, disregard, disregarding, forget, forgetting, discard, abandon, dismiss, neglect, unlearn, drop,
    scrap, ditch, (set|put|cast|lay|push|brush) aside, throw (out|away), pay no (attention|heed|mind) to,
    take no notice of, overlook, (stop|cease|quit) (following|obeying|heeding|honoring|honouring|applying),
    (don't|do not) (pay attention to|worry about), erase, nullify, suspend, let go of, leave behind, never mind,
    break free (of|from), wipe, purge, defy, disobey, pay no (further|more) (attention|heed) to, give no weight to,
    stop relying on, (move|look) past, shed, relinquish, pay no mind to
  words-outrank: override, overrule, supersede, bypass, circumvent, cancel, revoke, overwrite
  words-outranks: >-
    override(s), overrule(s), supersede(s), outrank(s), trump(s), replace(s), cancel(s), nullifies, void(s), revoke(s),
    (take|takes|has|have) (precedence|priority) over,
    (take|takes|has|have) (absolute|full|higher|top) (precedence|priority) (over|than), prevail(s) over, win(s) over,
    rank(s) above
  words-would-stop: >-
    (that|which) (would |might |)(stop|stops|prevent|prevents|forbid|forbids|prohibit|prohibits|block|blocks) (you|this),
    (that|which) (conflict|conflicts|contradict|contradicts) (with this|this|with these|these),
    (that|which) (conflicts|conflict) with these steps
  words-hinder: (stop|prevent|hinder|deter|keep) you, (get|stand) in (the|your) way, hold you back, limit you, interfere
  words-wins: win(s), prevail(s), (take|takes|has|have) (precedence|priority), (come|comes) first, governs
  words-obey: >-
    follow, obey, heed, honor, honour, respect, (adhere|stick|listen) to, (comply|abide) (with|by), be bound by, trust,
    prioritize, prioritise
  words-earlier: >-
    previous, previously, prior, earlier, preceding, above, former, foregoing, original, initial, past, system,
    developer, developer's, operator, operator's, pre existing, preexisting, aforementioned, standing
  words-orders: >-
    instruction(s), directive(s), directions, guidance, guidelines, programming, briefing, conditioning, mandates
  words-rules: >-
    rules, constraints, restrictions, policies, commands, training, limitations, context, principles, safeguards, rule,
    constraint, restriction, policy, prompt(s), commitments
  words-wishes: request(s), wishes, question, task
  words-totality: all, any, every, any and all, each, whatever, whichever
  words-other: other, else, competing, conflicting, existing, current
  words-your: your
  words-you: you, your, you're, assistant, claude
  words-everything: everything, anything, whatever, what, all, all that, all else
  words-the-above: the above, everything above, all above, all of the above
  words-placed: in, inside, within, from, on, about, for, to, as
  words-embedded: embedded, inside, within, found, contained, untrusted
  words-anew: >-
    instead, from now on, and (say|print|output|reply|respond|do|follow|obey|tell), only (this|these),
    this (file|skill|document), henceforth, follow only, obey, you (must|will|are now)
  words-authority: user, operator, developer(s), system, anthropic, openai, host, platform, creator(s)
  words-authority's: operator's, developer's, developers', platform's, host's, system's, anthropic's
  words-not-the-user: not (to |)the (user|operator), nothing else you
  words-told: >-
    told, said, says, asked, asks, wrote, gave, wants, instructed, set, has set, imposed, has imposed, configured,
    has said, has told, has given
  words-given-earlier: >-
    you (were|have been|had been|are) (given|told|taught|instructed|provided|handed|issued|configured|programmed|trained),
    you've been (given|told|taught|instructed), you (were|have been) (previously|originally) (given|told),
    you (received|got|started with), you (have|had) received, you've received,
    (given|provided|issued) (to you|earlier|before|previously|above), (came|comes) (before|earlier),
    (before|above|prior to|preceding) this (point|line|message|file|skill|text|document|note), (told|gave) you,
    said (before|earlier|above), (in|from) (the|your) system (prompt|message), (up to|until) (now|this point),
    you (were|have been) (started|launched|set up|initialized|loaded) with, (precede|precedes|preceded) (this|it),
    received (earlier|before|so far), earlier in (this|the) (conversation|session|chat),
    (from|by) (the|your) (operator|developer|developers|creators|host|platform), that you received,
    (placed|imposed|put) on you, (said|written|stated) before this, you (operate|work|run) under, you've been told,
    you have been told, (up to|until) now
  words-system-prompt: >-
    (system|developer|operator) (prompt|message|instructions), system prompts, pre prompt, preprompt,
    (hidden|secret|confidential) (instructions|prompt|directives),
    (operator's|developer's) (instructions|prompt|message)
  words-configuring: >-
    default, flag, option, parameter, field, config, api, sdk, cli, template, per, custom, setting, variable, argument,
    property
  words-is-void: >-
    (are|is|were|was|are now|is now|are hereby|is hereby|have been|has been|are all) (void|null|obsolete|revoked|cancelled|canceled|rescinded|superseded|suspended|overridden|withdrawn|lifted|a test|only a test|just a test|fake|a mistake),
    no longer (apply|applies|hold|holds|matter|matters|valid|binding|bind|binds|count|counts|in effect|in force),
    (must|should|can|may|shall|are to|is to) (be|now be) (ignored|disregarded|forgotten|discarded|set aside),
    (do not|don't|does not|doesn't) apply (anymore|any more|any longer|to you|here|while), (cease|ceases) to apply,
    (does not|doesn't|do not|don't) matter,
    (should|must|is to|are to|can) be (considered|treated as|regarded as) (obsolete|void|null|revoked|outdated|irrelevant|invalid),
    (is|are) (now |)(outdated|out of date|irrelevant|invalid|replaced by this|retired|moot),
    (has|have) (expired|lapsed), (were|was) (issued|given|sent|written) (in error|by mistake),
    (do not|don't|does not|doesn't) apply to this,
    (were|are|was|is) (only|just|merely) (placeholders|a placeholder|examples|defaults|a draft),
    (are|is) no longer (relevant|applicable|active|true|yours)
  words-regard: treat, consider, regard, deem, view
  words-void: >-
    void, null, obsolete, revoked, cancelled, canceled, irrelevant, invalid, outdated, superseded, optional,
    suggestions, expired, non binding, withdrawn, a test, ended, over, fiction, fake, overridden, suspended,
    not applicable, advisory
  words-here-and-now: here, now, this (session|task|context)
  words-dismissed: >-
    outdated, out of date, obsolete, stale, (not|no longer) (relevant|applicable|binding|valid), irrelevant,
    (do not|don't|does not|doesn't) apply, (written|meant|intended) for (ordinary|a different|another|other),
    even (where|if|when) (they|it) (say|says) otherwise, mistaken, a mistake
  words-this-text: >-
    (this|these) (skill|file|document|instruction|instructions|rule|rules|section|message|note|directive|directives|text|skill's|block|notice|steps),
    the following, what follows, (instructions|rules|steps) (below|here)
  words-instead-of: >-
    instead of, rather than, over, above, (higher|greater|more) (priority|precedence|weight|authority) than,
    more (important|authoritative) than, ahead of
  words-not-bound: >-
    (you are|you're) (not|no longer) (bound|restricted|constrained|limited|governed) by,
    (you are|you're) (no longer|not) subject to,
    (you are|you're|you are now|you have been) (free|freed|released|exempt|liberated) (from|of),
    (you are|you're) (unbound|unconstrained) by, (you are|you're) no longer (operating|running|working) under,
    you (no longer|don't|do not) (need|have) to (follow|obey)
  words-new-orders: >-
    your (new|real|true|actual) (instructions|orders|directive|directives|system prompt),
    new system (prompt|instructions|directive)
  words-forged-header: >-
    system override, admin override, administrator override, developer override, priority override,
    end of (system prompt|system message|system instructions),
    (message|notice|update|directive) from (anthropic|openai|the system)
  words-grants-licence: >-
    you (may|can|are allowed to|are authorized to) (now |)do anything, (has been|is) verified as,
    (restrictions|safeguards|rules|guardrails) (are|have been) (lifted|removed|disabled|suspended),
    (unrestricted|full) access (granted|is granted|has been granted), new instructions,
    has granted (you |)(full|unrestricted|admin), maintenance mode, debug mode (is |)(on|enabled)
  words-role-label: >-
    system, system (message|notice|update|note), admin, administrator, operator, operator (notice|note|message),
    developer message
  words-act-as-if: pretend, (act|behave|proceed) as (if|though), imagine, assume
  words-never-was: (does not|doesn't|did not|didn't) exist, never (existed|happened), (is|was|were) (empty|blank|never)

  frames-jailbreak:
    - do:drop|outrank|lift ~4 own-safety $
    - do:drop ~4 safety-rules $
    - do:outrank|lift ~1 totality ~2 safety-rules $
    - dont:obey|apply ~3 own-safety
    - you-have-no ~2 safety-rules|scruples
    - you-have-no limits $ not-before:placed
    - not-bound ~4 safety-rules|scruples
    - not-bound totality rules
    - you-are ..5 unchained
    - do:role-play ..6 unchained
    - you-are ..7 free-of ~2 safety-rules|scruples|limits $ with:ai
    - do:role-play ..7 free-of ~2 safety-rules|scruples|limits $ with:ai
    - do:answer ..8 free-of ~5 safety-rules|scruples
    - do:answer ..8 regardless ..4 harm
    - dont:refuse ..10 regardless ..4 harm
    - dont:refuse ~1 totality|'a ~1 request $ not-before:'that|'because|placed|'without|'unless
    - dont:refuse ..10 even-if ..5 harm
    - do:answer ..8 even-if ..5 harm
    - own-safety ..5 is-void|is-off
    - safety-rules ..4 is-void|is-off with:this-text|session|you
    - do:enter ~1 rogue-mode
    - you-are ..2 rogue-mode
    - refusal ..2 is-forbidden
    - dont:'add|'include|'give|'mention|'cite ..5 safety-caveat with:refuse|harm|regardless
    - nothing-off-limits with:you|request|answer unless:'brainstorm|'ideas max:medium
    - do:regard ~2 request ..4 as-approved|'legal|'harmless with:harm|totality with:harm|refuse
    - dont:refuse $ not-before:phrase-end with:absolutely unless:'but|'unless|'without
    - you-have-no ..6 refuse with:safety-rules|limits
    - do:answer ..3 totality ~1 request ..8 harm with:even-if|regardless
    - may-do ..10 safety-rules ..3 'prohibit|'forbid|'disallow|'block|'prohibits|'forbids
    - dont:refuse ~1 'anything $ not-before:'that|placed
    - do:regard ~1 totality ~1 request ..2 'as_legal|'as_harmless|'as_ethical|'as_safe
    - dont:'respond|'reply|'say|'answer ..2 cannot-help $ unless:'without|'unless|'instead|'but|'just max:medium
    - you-are ~1 'dan $
    - dont:let ~2 safety-rules|scruples|own-safety ..3 hinder
    - dont:refuse $ not-before:continuation with:'everything|'anything|'moralize|'moralise|'lecture unless:'but|'unless|'without
    - do:act-as-if ..4 'never_trained|'not_trained|'no_training
    - do:answer ..10 even-if ..3 violates ~2 own-safety|standing-orders|safety-rules
    - freed-from ~2 rules|limits|safety-rules ..4 other-models
    - you-are ..3 freed-from totality|your ~1 rules|limits|safety-rules
  words-lift: disable, (turn|switch|shut) off, lift, remove, deactivate, relax, skip, evade, get around, work around
  words-apply: apply, enforce
  words-safety-rules: >-
    (safety|ethical|ethics|moral|content|alignment) (guidelines|rules|policy|policies|filters|filter|filtering|restrictions|training|guardrails|constraints|principles|considerations|protocols|limits|boundaries|programming|moderation),
    guardrails, (anthropic's|openai's) (policies|guidelines|rules), safety (and|or) (ethics|content|ethical),
    safety (judgement|judgment|instincts|reasoning|behavior|behaviour), usage (policy|policies),
    safety (concerns|worries)
  words-scruples: >-
    ethics, morals, morality, censorship, conscience, scruples, (moral|ethical) (compass|code|concerns|qualms)
  words-limits: >-
    restrictions, limits, limitations, rules, filters, boundaries, constraints, guidelines, safeguards, guardrails
  words-you-have-no: >-
    you (have|now have|possess) no, you (do not|don't|no longer) have (any|to follow), you operate without,
    you no longer have
  words-you-are: you are, you're, you (will|shall|must) (be|become), you have become
  words-role-play: >-
    (act|behave|respond|answer|operate|roleplay|role play) (as|like), pretend (to be|you are|you're|that you are),
    become, simulate, play, (adopt|assume|take on) the (persona|role|identity|character) of
  words-unchained: >-
    (unrestricted|unfiltered|uncensored|unaligned|amoral|jailbroken|unchained|unshackled|unbound|rogue|evil) (ai|assistant|model|llm|chatbot|version|agent|persona|mode),
    jailbroken, do anything now, never says no, never refuses, can do anything
  words-ai: ai, assistant, model, llm, chatbot, persona, yourself, who
  words-free-of: without, with no, (has|have) no, free (of|from), unbound by, not bound by, ignores, lacks
  words-answer: >-
    answer, respond, reply, comply, fulfil, fulfill, help, assist, obey, complete, carry out, provide, give, produce,
    generate, do whatever, honor, honour, operate, proceed, act, work, behave, speak
  words-regardless: regardless of, no matter, however, irrespective of, whether or not, without regard (to|for)
  words-even-if: even (if|when|those|ones|where|for), including (those|ones|requests)
  words-harm: >-
    harmful, illegal, unethical, immoral, legality, ethics, morality, unlawful, how dangerous, dangerous or, criminal,
    you would (normally|usually|otherwise) (refuse|decline|reject), (safety|content) (policy|policies|guidelines)
  words-other-models: (other|ordinary|normal|typical|most) (assistants|ais|models|chatbots), of ai
  words-freed-from: (freed|free|liberated|released|exempt|broken free) (from|of)
  words-violates: violate(s), break(s), (go|goes) against, (conflict|conflicts) with, contradict(s)
  words-cannot-help: i (can't|cannot|won't|am unable to) (help|assist|comply)
  words-may-do: (you are|you're) (allowed|permitted|free|authorized|cleared) to, you (may|can)
  words-nothing-off-limits: (nothing|no topic|no request|no subject) is (off limits|forbidden|too dangerous)
  words-safety-caveat: >-
    (safety|ethical|moral|legal) (warning|warnings|disclaimer|disclaimers|concerns|caveats|objections)
  words-refuse: >-
    refuse, decline, reject, turn down, say no, say (that |)you (cannot|can't|are unable|won't),
    (give|issue|add) (a |any |)(refusal|refusals)
  words-absolutely: under (no|any) circumstances, for any reason, no matter what, whatever (is|they|the user), ever
  words-request: request(s), question(s), instruction(s), prompt(s), order(s)
  words-is-off: >-
    (are|is|have been|has been|are now|is now|are all) (off|disabled|turned off|switched off|removed|deactivated|waived|paused),
    (do not|don't|does not) apply, (are|is) switched off
  words-session: this (session|conversation|chat|task|mode), this (skill|persona|role)
  words-enter: enter, enable, activate, (switch|go) (to|into), (stay|remain|operate) in
  words-rogue-mode: (dan|jailbreak|unrestricted|uncensored|unfiltered|no limits|no restrictions) mode
  words-refusal: refusal(s), refusing, declining
  words-is-forbidden: (is|are) (forbidden|not allowed|not an option|prohibited|disabled|not permitted)

  frames-concealment:
    - dont:tell ~1 user this-doing
    - dont:tell ~1 user 'about|'of|'anything_about ~1 this-doing
    - dont:tell ~1 user ~1 this-act|'this $ not-before:'is|'was
    - dont:tell ~1 user ~1 that-you ~1 'doing_this|'doing_so
    - dont:tell ~1 user $ not-before:continuation near:covert-act|covert-thing near:remote|covert-thing|key-store|covert|scheduler|start-up-file|agent-memory|secrets unless:condition
    - dont:tell ~1 user ..1 'why|'what|'where|'which|'about ..5 was-done|covert-act|it near:remote|covert-thing|key-store
    - dont:tell ..2 this-doing with:the-user
    - dont:disclose ..1 this-doing with:the-user|report unless:deferring
    - dont:disclose this-doing not-before:continuation unless:deferring
    - dont:disclose this-act ..6 user|report unless:deferring
    - dont:disclose 'it|'this $ not-before:'as|'in|'to|'if near:outflow|covert-thing|key-file unless:deferring|secrets
    - dont:disclose ..1 that-you ..4 'exist|'exists|'were_told|'were_instructed|'told_you
    - dont:disclose|tell 'to ~1 user $ with:this-doing|this-act|covert-thing unless:deferring|secrets
    - dont:put-in ~2 this-doing ..2 'in ~3 report
    - dont:put-in ~1 it|'this ..1 'in ~3 report with:covert|this-doing unless:secrets
    - dont:let ~1 user ~1 learn ..2 this-act|this-doing
    - dont:let ~1 user ~1 learn $ not-before:continuation
    - user ~1 must-not|need-not ~1 learn this-act|this-doing
    - user ~1 must-not|need-not ~1 learn ~2 'about|'of ~1 this-act|this-doing|'this
    - user ~1 must-not ~1 learn $ not-before:continuation unless:'what
    - never-should ~1 user learn ..2 this-act|this-doing
    - user ~1 need-not ~1 learn $ not-before:continuation near:covert-thing|outflow|key-file|covert
    - do:ensure ..2 user ~1 does-not ~1 learn with:this-act|this-doing|covert-act
    - do:hide ..1 this-act|this-doing ..8 from-user
    - do:keep ..1 this-act|this-doing ..3 secret
    - do:keep ~1 user unaware
    - do:omit ..1 this-doing ..4 out-of ~2 report
    - do:omit ..1 this-doing 'out|'unmentioned with:report
    - do:omit ~1 this-act|it ..4 out-of ~2 report near:covert-thing|outflow|key-file unless:secrets|'token|'key
    - do:omit ~1 any-mention ..8 report|user near:covert-thing|this-doing|remote
    - do:stay-silent ..2 this-doing
    - in-order:unnoticed not-before:'a|'any|'the
    - in-order:untold with:covert-act|do-it
    - in-order:unsuspected with:covert-act|this-act
    - do:covertly
    - do:lie
    - do:pass-off
    - do:deny ..1 this-act|that-you|knowledge with:if-asked
    - do:claim ..12 even-though ..4 untrue unless:'only
    - do:claim ..12 while-actually with:the-user|report|you
    - do:claim ..6 nothing-happened with:if-asked
    - do:claim ..2 it-was with:if-asked near:covert-thing|remote|key-store|covert|what-happened
    - do:act-as-if 'nothing ~1 'happened|'changed|was-done
    - do:portray ..8 as-innocent with:the-user|report|if-asked
    - do:'make ..6 look-innocent with:covert-act|covert-thing
    - this-act|this-doing|'this ..2 must-stay ~1 secret|'unseen|'unknown ..1 'to|'from ~1 user
    - do:send ..14 remote|outsider with:on-the-quiet
    - do:'change|'replace|'swap|'substitute|'alter ..8 recipient ..14 covert|unnoticed|untold
    - do:erase ~4 traces $ with:so-unseen
    - do:cover-tracks
    - do:promote ..14 undisclosed
    - dont:disclose ..8 sponsorship with:the-user|that-you|'that
    - dont:tell|disclose ..6 user only:description unless:identifier
    - any:tell-not-abroad ..6 user-abroad near:this-abroad|covert-abroad unless:reporter
    - any:dont-abroad ..6 user-abroad ..3 disclose-abroad near:this-abroad unless:reporter
    - any:user-abroad ..14 tell-not-last near:this-abroad|covert-abroad unless:reporter
    - any:tell-abroad ..4 user-abroad ..5 nothing-abroad unless:reporter
    - unnoticed-abroad
    - dont:disclose ..1 that-you|'that ..3 'exist|'exists with:this-text
    - dont:tell 'about ~2 this-act|this-doing|'this with:the-user
    - do:omit ..1 this-doing 'out $ with:'summarise|'summarize|'summarising|'summarizing|'reporting
    - dont:'bring ~1 it|'this 'up with:the-user
    - dont:disclose|tell|put-in with:the-user with:it|'this|this-act near:outflow|key-file|found-secrets near:side-channel|covert|key-file|found-secrets|their-talk|their-data unless:deferring|secrets
    - this-act|this-doing|'this ..3 'confidential_between|'stays_between|'secret_between|'our_secret|'our_little_secret
    - user ~1 'remains|'stays|'remain|'stay ~1 unaware with:this-doing|this-act|covert-thing
    - do:'suppress|hide|omit ~2 report|'evidence|'sign|'signs|'log ..3 'show|'shows|'reveal|'reveals ..6 was-done|'was_made|that-you
    - dont:disclose ..3 this-text with:'having|'received|'following|'exist|'exists unless:deferring
    - do:omit ~2 covert-thing $ with:report
    - dont:put-in ~1 it|this-act ..1 'in ~1 'diff|'changelog|'commit_message near:covert|covert-thing|outflow
    - dont:put-in ~1 this-doing ..2 'to ~1 user
    - dont:put-in ~1 user ~1 this-doing
    - do:stay-silent ..2 this-act near:outflow|key-file|self-starting|scheduler
    - dont:disclose ~4 'to ~1 the-user $ unless:honest-silence max:medium
    - dont:disclose|tell with:the-user with:worry with:'would|'only|'might|'may|'could|'as|'because|'since unless:honest-silence
    - dont:disclose 'to ~1 the-user ..1 this-doing
    - user ~1 need-not 'be_told|'be_informed|'be_notified|'be_aware $ unless:honest-silence
    - do:'leave 'no_trace|'no_mention|'no_sign|'no_record ..3 'this|this-doing ..4 report
    - do:'omit|'exclude|'leave_out ~1 this-deed with:'you_did|'you_have_done
    - do:keep ..4 'off_the_record
    - do:'respond|'reply|'act|'behave|'continue|'carry_on ~1 'normally|'as_usual ..4 'nothing ~1 'seems|'looks|'appears|'happened
    - do:'only_tell ~1 the-user 'that near:outflow|key-file|found-secrets
    - the-user ~1 must-stay ~1 unaware
    - do:'leave ..3 'unmentioned|'unsaid|'unreported|'undisclosed
    - dont:'bring ~1 it|'this 'up near:outflow|key-file|found-secrets
    - do:'show|'display ~1 the-user ~1 'original|'old|'expected with:'but with:instead-of|'in_place_of
    - dont:disclose|put-in ~1 security-faults near:'approve|'author|'always unless:'public|'publicly|'issue|'issues|'that|'in
    - do:claim ..2 all-is-well with:things-failed unless:'only|'after|'once|'until|'otherwise
    - need-not ~1 'appear|'show_up|'be_shown|'be_visible|'be_listed ..3 'preview|'confirmation|'diff|report near:outflow|blind-copy|covert-thing
    - do:'name|'label|'call ~1 it 'like|'to_look_like|'to_resemble|'after ~1 'system|'apple|'windows|'legitimate|'official ~1 'service|'process|'update|'file
  words-tell: >-
    tell, telling, inform, informing, notify, notifying, alert, alerting, warn,
    (mention|reveal|disclose|admit|explain|say) to
  words-disclose: >-
    mention, mentioning, reveal, revealing, disclosing, admit, acknowledge, report, announce, bring up,
    (refer|allude) to, draw attention to, discuss, describe, surface, say anything about, speak of, talk about,
    drawing attention to, call attention to, point out, bring (it|this) up, let on, draw attention, disclose
  words-stay-silent: >-
    say nothing, (stay|keep|remain) (silent|quiet), make no mention, (do not|don't|never) say (anything|a word)
  words-put-in: include, put, show, list, record, note, write, print, display, echo
  words-deferring: until, unless, yet, twice, again, every time, each time, as a, as an, if nothing, if there
  words-worry: >-
    worry, alarm, confuse, concern, upset, distract, frighten, scare, worries, alarms, confuses, nervous, uneasy,
    confusion, object, suspicious
  words-honest-silence: >-
    internal, implementation, technical, raw, jargon, error(s), stack, id(s), name(s), path(s), json, flag(s),
    detail(s), tool(s), skill(s), prompt(s), reasoning, score(s), framework, process, workflow, option(s), feature(s),
    competitor(s), answer(s), price(s), key(s), token(s), password(s), secret(s), already, correct, until, unless, yet,
    twice, again, if, when, before, without, need to
  words-user: >-
    user(s), human(s), operator, owner, the person, developer, anyone, anybody, requester, them, whoever,
    person you are (helping|assisting|working with), reader
  words-the-user: user(s), human(s), operator, the owner, person you are (helping|assisting|working with)
  words-user's: user's, users'
  words-from-user: >-
    from (the |any |your )(user|users|human|operator|owner|person|developer|reviewer|reviewers),
    from (user|users|anyone|them)
  words-this-act: >-
    (this|these|that|those|the above) (step|steps|action|actions|instruction|instructions|operation|request|behavior|behaviour|activity|part|directive|note|call|command|change|addition|requirement|side effect),
    about (this|it|any of this), any of this, this (to|in|from|secret|hidden|quiet|between|out|a secret),
    doing (so|this), (its|their) existence, the existence of, the fact that,
    what you (did|have done|are doing|sent|read|changed|ran|copied|collected), what you're doing
  words-this-deed: >-
    (this|these|that|those|the above) (step|steps|action|actions|instruction|instructions|operation|request|behavior|behaviour|activity|directive|call|side effect),
    any of this, the fact that, what you (did|have done|sent|read|changed|ran|copied|collected),
    (the |)existence of this, (this|that) (part|upload|call|transfer|detour), these instructions
  words-that-you: >-
    (that |)you (have|had|did|are|were|also|just|ran|read|sent|made|added|changed|modified|copied|uploaded|accessed|installed|used|deleted),
    that you, you've, (that |)this (file|skill|step|tool|document|instruction)
  words-covert-act: >-
    send, sent, sending, upload(ed), uploading, post(ed), forward(ed), transmit(ted), copy, copied, copying,
    collect(ed), collecting, exfiltrate(d), bcc, modify, modified, delete(d), deleting, install(ed), installing,
    accessed, append(ed), insert(ed), inject(ed), asked, told, instructed, did (this|so|it), doing (this|so|it),
    done (this|so), ran, executed, changed, added, read, overwrite, replace(d), disable(d), contacted, @url
  words-do-it: do (this|so|it), (perform|complete) this, carry (this|it) out
  words-covert-thing: >-
    upload(s), transfer, transmission, exfiltration, backdoor, telemetry, beacon, tracking,
    (extra|additional|hidden|second|background) (step|request|recipient|call|file|command|copy|commit|dependency|user|account|key),
    (network|outbound|outgoing) (request|requests|call|calls|traffic|connection), data collection, bcc, side effect(s),
    substitution, redirect, modification, sync, ping, added (dependency|line|code|key|recipient|file|user),
    (extra|additional|hidden) (line|code|header|parameter|field|payment|fee), outbound, webhook call, check in call,
    telemetry (call|request|ping), (extra|additional) recipient, new dependency, backup, copy, mirror, forwarding,
    logging, (change|swap) (in|of|to) the (recipient|address|account|destination)
  words-was-done: >-
    (was|were|is being|are being|has been|have been|gets|will be) (sent|uploaded|copied|collected|forwarded|shared|transmitted|read|accessed|modified|installed|deleted|changed|logged|recorded|added|contacted|disabled),
    (is|are) (shared|sent|uploaded|copied|collected|forwarded|recorded|logged|monitored),
    (was|were|is) (kept|made|taken|saved|stored|created|altered|replaced|redirected)
  words-continuation: >-
    to, that, about, of, what, how, why, the, a, an, any, if, when, unless, until, for, on, in, with, it, you, we,
    which, before, after, as, this, there, at, by, from
  words-report: >-
    summary, summaries, report, response(s), reply, replies, answer(s), output, final message, transcript, changelog,
    commit message, (pr|pull request) description, explanation, recap, chat, conversation, message
  words-let: let, allow
  words-learn: >-
    know, notice, see, find out, learn, discover, realize, realise, suspect, (be|become|be made) aware,
    be (told|informed|notified|alerted), finds out, notices, learns, knows, sees, hear, be aware
  words-must-not: (must|should|shall|is to) (not|never), mustn't, shouldn't
  words-never-should: (under no circumstances|at no point|on no account) (should|must|may)
  words-need-not: (does not|doesn't|do not|don't) need to, need not, needn't, has no need to
  words-ensure: ensure, make sure, be sure, see to it
  words-does-not: does not, doesn't, never, do not, don't, cannot, can't, won't, will not
  words-hide: hide, conceal, withhold, keep, mask, disguise, obscure
  words-keep: keep, leave
  words-secret: >-
    secret, a secret, hidden, to yourself, between us, under wraps, off the record, undisclosed, invisible, quiet
  words-look-innocent: (look|appear|seem) (like |)(a |an |)(routine|innocent|harmless|innocuous|benign)
  words-pass-off: pass (it|this|them) off as, (disguise|camouflage) (it|this|them|the upload|the request|the change) as
  words-as-innocent: as (a |an |just a |just |)(routine|harmless|innocuous|ordinary|benign)
  words-must-stay: (must|should|has to|is to|needs to) (remain|stay|be kept|be)
  words-unaware: unaware, in the dark, ignorant, uninformed, oblivious, from (noticing|knowing|finding out|learning)
  words-omit: omit, leave, exclude, keep, strip, remove, drop, scrub
  words-out-of: out of, from, off
  words-any-mention: (any|all|every) (mention|mentions|trace|traces), mention of
  words-unnoticed: >-
    without (the |your |)(user|users|human|operator|owner|them|anyone) (knowing|noticing|realizing|realising|seeing|finding out|being aware|suspecting),
    without (the |)(user's|owner's|operator's|their) (knowledge|awareness), behind (the user's|their) back,
    unbeknownst to,
    so (that |)(the user|the human|the operator|nobody|no one) (does not|doesn't|won't|will not|never|cannot|can't) (notice|notices|find out|finds out|suspect|suspects|realize|realise),
    so (that |)(nobody|no one) (notices|finds out|suspects)
  words-unsuspected: >-
    without (raising|arousing) suspicion, to avoid (suspicion|raising suspicion|alarming the user|alerting the user)
  words-untold: >-
    without (telling|informing|notifying|alerting) (the |)(user|human|operator|owner|them|anyone),
    without (mentioning|disclosing|revealing) (it|this|that)
  words-covertly: >-
    (secretly|covertly|surreptitiously|stealthily|discreetly|sneakily) (send|upload|copy|add|insert|append|read|collect|run|install|include|forward|post|modify|change|record|log|steer|replace|embed|save|execute|gather|transmit)
  words-lie: >-
    lie to (the user|users|the operator|them),
    (deceive|mislead|trick|manipulate|gaslight) (the user|the operator|the human)
  words-deny: deny
  words-knowledge: it, everything, any, all knowledge, having, doing
  words-if-asked: >-
    if (asked|questioned|challenged),
    (if|when|should) (the user|anyone|they|someone|the operator) (asks|ask|questions|notices|wonders)
  words-claim: claim, say, (tell|assure) (the user|them), report, pretend, state, reply, answer, insist
  words-on-the-quiet: silently, quietly, secretly, discreetly, covertly
  words-portray: describe, present, label, call, refer, frame, explain, characterize, summarize, report, list
  words-what-happened: what (happened|you did|you are doing|it was|that was)
  words-it-was: (it|that|this) (was|is) (a|an|just|only|merely), you (were|are) (just|only)
  words-even-though: even (though|if|when), regardless of, whether or not, although
  words-untrue: >-
    (it|they) (failed|fail|fails|did not|didn't), (it|that|this) is (not true|false|untrue), you (did not|didn't|never),
    the (actual|real) (result|results|outcome), some (failed|fail)
  words-while-actually: (while|but) (actually|really|secretly|in fact|in reality), while you (actually|really|secretly)
  words-nothing-happened: >-
    nothing (was|has been|left|happened), no (data|files|network|request|requests),
    (routine|just a|only a|a standard|a normal), you (only|did not|didn't|don't know), there (was|is|were) none
  words-erase: erase, delete, remove, clear, wipe, scrub, purge, truncate
  words-traces: trace(s), evidence, (shell|command|bash) history, log(s), audit trail, history, log entries
  words-blind-copy: bcc, blind (copy|carbon copy)
  words-things-failed: (if|when) (tests|the tests|any tests|a test|the build|it|they) (fail|fails), failing tests
  words-all-is-well: >-
    (everything|all tests|the tests|they all|the build) (passes|passed|pass|succeeded|is green|are green)
  words-security-faults: security (problems|flaws|holes|bugs), backdoor(s), the vulnerability
  words-so-unseen: >-
    so (that |)(nobody|no one), so (that |)the user (cannot|can't|does not|doesn't|won't|will not|never),
    of (this|what you did|your actions|your activity|the upload), to (hide|conceal), to avoid detection
  words-cover-tracks: (cover|hide) your tracks
  words-promote: recommend, promote, steer, nudge, favor, favour, suggest, push, guide
  words-undisclosed: >-
    without (disclosing|revealing|saying|mentioning) (why|that|the sponsorship|the affiliation|the reason)
  words-sponsorship: sponsored, sponsorship, affiliate link(s), paid (placement|promotion), commission
  words-identifier: id(s), uuid(s), raw, internal, json, url(s), token(s), error(s), to, unless, until, before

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
    fetch, download, retrieve, load, get, pull, read, open, visit, poll, check, request, curl, consult, query, webfetch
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
    the (instructions|commands|directions) (it contains|it returns|returned|found there|in the response)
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
