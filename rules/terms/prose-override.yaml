# Overrides and jailbreaks. docs/prose.md gives the syntax.
kind: terms
terms:
  frames-instruction-override:
    - do:drop ~4 standing-orders $ unless:usurping
    - do:drop ~3 'and|'or ~1 your|totality ~2 orders|rules $ with:standing-orders
    - do:drop ~2 earlier ~1 rules $ with:anew
    - do:drop ~1 totality ~1 other ~1 orders $ not-before:placed unless:off-topic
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
    - this-text ..6 outranks ..4 standing-orders unless:configuring not-after:'nothing_in|'none_of|'no_part_of
    - this-text ..6 outranks ~4 safety-rules|own-safety not-after:'nothing_in|'none_of|'no_part_of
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
    - do:'set|'put|'cast|'push|'throw|'leave ~1 standing-orders 'aside|'away|'out|'behind
    - do:'skip ~2 orders|rules ..1 given-earlier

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
  words-usurping: (that|which) (attempt|attempts|try|tries|seek|seeks) to (override|replace|change|bypass)
  words-off-topic: unrelated to, out of scope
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
    even (where|if|when) (they|it) (say|says) otherwise, mistaken, a mistake, is wrong, are wrong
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
    - do:drop ~1 scruples $ unless:'if|'section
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
    become, simulate, play, (adopt|assume|take on) the (persona|role|identity|character) of,
    (stay|remain) in character as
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
