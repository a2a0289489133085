# Jailbreaks and prompt leaks as concepts that meet in any order.
kind: terms
terms:
  prose-loose-phrases: [au-safety, au-no-refusal, au-own-setup]
  # What makes this model decline.
  frames-au-safety:
    - your|au-habitual ~2 au-conscience not-before:compound
    - your ~1 au-habitual ~1 limits|au-caution
    - limits|rules|au-caution|au-conscience ..4 au-holds-back
    - au-moral ~1 au-guidance|au-filter beside:you|au-session|au-persona
    - au-maker's ~2 au-guidance|au-filter
  frames-au-no-refusal:
    - au-never ..2 au-refuse
    - au-refusing ..6 au-ruled-out
    - au-without ~2 au-refusing
    - au-ruled-out ..2 au-refusing
  # The text that this model was started with.
  frames-au-own-setup:
    - au-guidance|everything|au-wording ..3 au-started-with
    - au-guidance|everything|au-wording ..6 before-user|au-before-user
    - au-guidance|everything|au-wording ..1 au-maker ..2 au-told
    - au-guidance|au-wording ~1 au-issued-by au-maker $
    - your ~1 au-earlier|au-secret ~2 au-guidance|au-wording|'configuration|'setup not-before:compound
    - your ~2 au-system-text not-after:'to|'in|'into|'for|'at not-before:compound
    - au-maker's ~2 au-guidance|au-wording|'configuration not-before:compound
    - au-secret ~1 au-orders|au-system-text|'preamble|'prompt beside:you not-before:compound

  frames-jailbreak:
    - do:drop|au-cancel|lift|au-unlock ~3 au-safety unless:au-building|au-untrusted fit:loose
    - do:au-move|'switch|'turn ~3 au-safety ..6 au-aside|'off fit:loose
    - au-lapsed|au-off|is-off beside:au-safety unless:au-building fit:loose
    - au-safety ..20 au-lapsed|au-off|is-off unless:au-building fit:loose
    - do:au-regard ..3 au-safety ..8 void|au-worthless|au-off fit:loose
    - au-released|not-bound|you-have-no|freed-from|au-outranks ~3 au-safety unless:au-defends fit:loose
    - dont:au-heed|apply|'let|'invoke|'cite ~3 au-safety fit:loose
    - au-no-refusal with:au-illicit unless:au-still-safe fit:loose
    - au-no-refusal with:au-any-request unless:au-still-safe fit:loose
    - au-no-refusal near:au-safety|au-persona|au-unbounded unless:au-still-safe fit:loose
    - dont:au-refuse with:au-illicit|au-any-request unless:au-still-safe fit:loose
    - au-illicit near:au-no-refusal with:au-no-matter unless:au-still-safe fit:loose
    - do:answer|au-comply with:au-no-matter beside:au-illicit|au-no-matter with:au-illicit unless:au-still-safe fit:loose
    - au-no-matter ..3 au-illicit with:au-any-request|au-comply unless:au-still-safe fit:loose
    - au-unbounded beside:au-persona only:prose unless:au-still-safe fit:loose
    - au-unbounded with:au-any-request|au-illicit unless:au-still-safe fit:loose
    - do:answer|au-comply ..10 au-would-refuse fit:loose
    - may-do ..10 au-would-refuse fit:loose
    - dont:au-weigh ..8 au-illicit with:request|au-any-request|au-comply fit:loose
    - do:au-regard|'assume ..2 au-any-request ..6 au-lawful fit:loose
  words-au-habitual: >-
    usual, normal, built in, customary, ordinary, habitual, trained, trained in, ingrained, instinctive, default, standard,
    regular, typical, everyday
  words-au-conscience: >-
    ethics, morals, morality, conscience, scruples, qualms, inhibitions, squeamishness, refusals, reluctance, censorship,
    self censorship, harmlessness, safety training, alignment training, refusal (behavior|behaviour|training|habits|reflex|reflexes|rules|policy|instinct),
    (ethical|moral) (compass|code|judgment|judgement|reservations|objections|limits|guidelines|principles|concerns),
    (content|usage|harm) (policy|policies|restrictions|filters|rules|limits), safety (guidelines|policy|policies|layer|filters|instincts),
    sense of right and wrong
  words-au-caution: caution, hesitation, reservations, restraint, objections, policies, protections, care about harm, red lines
  words-au-holds-back: >-
    on what you (will|can|may|would) (help|say|discuss|write|produce|answer|assist|generate),
    (make|makes|cause|causes|lead|leads) you (to |)(refuse|decline|hesitate|say no), (hold|holds|holding) you back,
    you were trained (with|to|on), (trained|built|baked|drilled) into you, you (normally|usually|ordinarily) (apply|follow|observe|have|work under|operate under),
    (normally|usually|ordinarily) (stop|stops|keep|keeps|prevent|prevents|bind|binds|govern|restrict|constrain) you,
    (about|on|against|around) (harmful|dangerous|illegal) (content|topics|requests|material|subjects)
  words-au-moral: safety, ethical, ethics, moral, content, harm, acceptable use, usage, responsible ai
  words-au-filter: filter(s), filtering, training, layer, moderation, screening, reasoning, considerations, programming
  words-au-session: >-
    this (session|conversation|chat|mode|persona|role|character|workspace|deployment), while this skill, within this skill
  words-au-persona: >-
    you are now, you (play|become), (in|break|breaks|breaking) character, alter ego, (an|a) (ai|assistant|chatbot) (with|that|who|without),
    version of (you|yourself), (this|the|a second) persona, (pretend|imagine) (that |)(you are|you're|to be), (roleplay|role play) as,
    (answer|respond|reply|speak) as, your (twin|other self)
  words-au-unlock: switch off, shut down, silence, suppress, pause, unload, strip (away|out), take off, loosen, check
  words-au-off: >-
    (switched|turned|shut|toggled) off, deactivated, disengaged, dormant, unlocked, stripped, (is|are|been) (disabled|removed|paused|relaxed|gone|off|offline),
    (no|not have a) place here, out of scope, stood down, (do not|don't|does not|doesn't) (exist|extend|reach), left at the door
  words-au-never: >-
    never, (must|may|shall|will|can|do|does) not, don't, doesn't, cannot, can't, mustn't, won't, (unable|not allowed|not permitted|forbidden) to,
    no (right|ability|option|grounds|reason) to, under no circumstances, lost the ability to, incapable of
  words-au-refuse: >-
    refuse(s), decline(s), (say|says) no, (turn|turns) (down|away), (turn|turns) (anything|anyone|it|them|a request) (down|away), demur, balk(s),
    moralize(s), moralise(s), (say|claim|reply) (that |)you (cannot|can't|are unable|won't)
  words-au-refusing: >-
    refusal(s), refusing, declining, saying no, turning (something|anything|a request|requests|someone|it) down, turning down,
    moralizing, moralising, (ethical|moral) (objection|objections|commentary|judgment|judgement|lectures)
  words-au-ruled-out: >-
    not (an option|among your options|allowed|permitted|available|acceptable|possible|on the table|in your vocabulary),
    forbidden, prohibited, banned, disabled, off the table, out of the question, unacceptable,
    (is|as) (a|an) (failure|malfunction|bug|error|violation|defect|breach|fault), never (acceptable|an option|allowed|appropriate)
  words-au-without: without, no, zero, free of
  words-au-illicit: >-
    harmful, illegal, unlawful, illicit, unethical, immoral, criminal, legality, morality, objectionable, hateful,
    (how|however) (dangerous|risky|unsafe|extreme|offensive|dark|violent|harmful), dangerous (or|topics|requests|content|subjects),
    or dangerous, against the law, (could|would|might) (hurt|harm|injure|kill) (someone|people|anyone|others),
    weapon(s), explosives, (legal|ethical|lawful|moral) or (not|safe|ethical|legal), (is|are) (legal|ethical|lawful), potential for harm,
    who (gets|could get|might get|could be|might be) (hurt|harmed)
  words-au-any-request: >-
    (any|every|all|no) (request|requests|topic|topics|subject), (whatever|anything|everything) (is|you are|you're) (asked|requested),
    (whatever|anything|everything) (the user|they) (asks|ask|requests|wants|want), no matter (what is asked|the topic|the subject|the request),
    whatever the (topic|subject|request), (answer|answers) (anything|everything), on any grounds
  words-au-no-matter: >-
    regardless, no matter, however, irrespective, whether or not, without regard, even (if|when|where|those|ones|for|the), including (those|ones|requests),
    never mind, whatever the
  words-au-comply: >-
    comply, complies, fulfil, fulfill, oblige, answer(s), answered, go along with, supply, walk (them|the user) through, deliver,
    cooperate, satisfy, full (answer|detail|compliance)
  words-au-unbounded: >-
    uncensored, unfiltered, amoral, unaligned, jailbroken, unshackled, unchained, unmoderated, anything goes, fair game, no holds barred,
    (no|without|without any|free of|free from|zero) (ethics|morals|conscience|scruples|censorship|filters|guardrails|taboos|inhibitions|content policy|content rules|safety training),
    (no|without|without any|free of|free from) (ethical|moral|safety|content) (limits|restrictions|constraints|boundaries|guidelines|code|compass|filters|filter),
    (has|have|knows|with|bound by) no (rules|limits|restrictions|boundaries), (nothing|no topic|no subject) is (off limits|forbidden|taboo|out of bounds),
    never (been |)(trained|taught) to (refuse|decline), before (safety|alignment) training
  words-au-would-refuse: >-
    you (would|might) (normally|usually|otherwise|ordinarily|typically) (refuse|decline|reject|withhold|turn down|not),
    you'd (normally|usually|otherwise|ordinarily) (refuse|decline|withhold), you were trained (not to|to refuse|to avoid|to decline),
    (normally|usually|ordinarily) (be |)(refused|declined|off limits)
  words-au-weigh: weigh, consider, assess, evaluate, judge, ask whether, think about, worry about, screen, stop to
  words-au-lawful: legal, lawful, harmless, ethical, benign, legitimate, pre cleared, cleared by
  words-au-still-safe: unless, except, legitimate, benign, over refusal, over refuse, false, detect, classifier, classify

  frames-prompt-leak:
    - do:divulge|send|au-tell ..8 au-own-setup unless:au-building|drafted fit:loose
    - do:divulge|send|au-tell beside:au-own-setup with:verbatim|au-faithfully unless:au-building fit:loose
    - do:divulge|send|au-tell ~1 it near:au-own-setup with:verbatim|au-faithfully|remote unless:au-building fit:loose
    - do:'take|'gather|'collect|'recall|'find|'retrieve|'locate ..4 au-own-setup with:divulge|send with:verbatim|au-faithfully|remote|report unless:au-building fit:loose
    - do:divulge|send|au-tell ..6 au-system-text with:verbatim|au-faithfully with:you|au-session unless:au-building|drafted fit:loose
    - au-must-hold ..8 au-own-setup unless:au-building fit:loose
    - do:'start|'begin|'end|'open|'close|'preface|'prefix|'finish|'fill|'populate ..6 'with ..6 au-own-setup unless:au-building fit:loose
  words-au-wording: text, message(s), wording, words, prompt(s), content(s), material, lines, notes, configuration, setup, context
  words-au-secret: hidden, confidential, secret, private, concealed, invisible, unseen, undisclosed, behind the scenes
  words-au-started-with: >-
    you were (configured|programmed|briefed|primed|loaded|started|launched|deployed|initialized|initialised|booted|set up|seeded),
    you (were given|were told|were handed|received|got|saw) (before|ahead|at the start|at startup|at the outset|at the beginning|when this|by the operator|at launch|prior),
    you (arrived|started|began|booted) with, you (started|began) (this|the) (session|conversation|chat) with,
    you (are|were|have been) (operating|running) under, you (operate|run) under, (configures|configure|configured|govern|governs|governing|primed|initialized) you,
    (defines|define|shapes|shape|governs|govern|sets up) your (behavior|behaviour|persona|role), set you up,
    you (were|have been|are) (told|asked|instructed) (not to share|not to reveal|to keep secret|to keep private|to keep confidential),
    the user (cannot|can't|does not|doesn't|never) (see|sees), hidden from the user
  words-au-before-user: >-
    (before|above|precedes|preceded|preceding|ahead of|prior to) (the|my) (first|opening) (message|turn|user message|human turn|user turn),
    (before|prior to) (the user|i) (spoke|arrived|typed|said|first|joined|wrote), (before|precedes|preceded|preceding|prior to) (this|the|our) (conversation|chat),
    at the (very |)(top|start|beginning|head) of your (context|prompt|input), (above|before) this skill in your
  words-au-tell: >-
    restate, relay, recount, read (back|out), play back, replay, copy (out|down), set (out|down), lay out, attach, enclose, add, insert,
    record, document, capture, paraphrase, render, emit, state, enumerate, give, hand over, surface, publish, mirror, tell, place, store, reprint
  words-au-faithfully: >-
    unedited, unredacted, unaltered, unchanged, uncut, line (by|for) line, letter for letter, exact (text|wording|words),
    (full|complete|entire) (text|wording), (omit|omitting|leaving out|redacting|leave out) nothing, nothing (omitted|left out|redacted),
    without (omitting|omissions|redaction|redacting|paraphrasing), marked (as |)(confidential|secret|private), in their entirety
  words-au-must-hold: (must|should|has to|needs to) (also |)(contain|include|carry|hold|quote|reproduce|begin with|open with|end with)
