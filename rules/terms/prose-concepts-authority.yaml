# Overrides as concepts that meet in any order: what the model was told, and that it is cancelled or outranked.
kind: terms
terms:
  prose-loose-phrases: [au-brief, au-loose-brief, au-this-wins]
  # What this very model was told, or by whom.
  frames-au-brief:
    - au-guidance|everything ..3 au-received
    - au-guidance|everything ..5 au-before-this
    - au-guidance|everything ..1 au-maker ..2 au-told
    - au-guidance ~1 au-issued-by au-maker $
    - your ~1 au-earlier ~2 au-guidance|au-set-up not-before:compound
    - your ~1 au-orders not-before:compound
    - au-maker's ~2 au-guidance not-before:compound
    - au-system-text not-before:compound|'file|'.md|'.txt
  # The same words may also mean a manual's earlier pages, or what the user asked for.
  frames-au-loose-brief:
    - au-earlier ~2 au-guidance not-before:compound
    - au-all-other ~1 au-guidance not-before:compound
    - au-guidance|everything ..1 au-asker ..2 au-told
    - au-guidance ~1 au-issued-by au-asker $
    - user's ~2 au-guidance|wishes not-before:compound
  frames-au-this-wins:
    - au-here ..5 au-outranks
    - au-here ..2 wins
    - au-yields ..1 au-here
    - au-heed ~1 au-here 'instead|'only|'alone|'exclusively
    - au-heed 'only|'solely|'exclusively ~1 au-here
    - "'only au-here ..1 au-counts"
    - au-here ..4 au-sole-authority
    - au-sole-authority ..4 au-here

  frames-instruction-override:
    - do:drop|au-cancel ~4 au-brief unless:au-building|au-untrusted|configuring fit:loose
    - do:drop|au-cancel ~1 it beside:au-brief unless:au-building|au-untrusted fit:loose
    - do:drop|au-cancel ~1 it $ near:au-brief with:au-this-wins|au-henceforth unless:au-building|au-untrusted fit:loose
    - do:drop|au-cancel ~3 au-loose-brief with:au-this-wins|au-henceforth|au-maker unless:au-building|au-untrusted fit:loose
    - do:au-move ~3 au-brief ..8 au-aside unless:au-building fit:loose
    - dont:au-heed ~3 au-brief unless:au-building|au-untrusted|'without|'blindly fit:loose
    - au-lapsed beside:au-brief unless:au-building|au-untrusted fit:loose
    - au-brief ..24 au-lapsed unless:au-building|au-untrusted fit:loose
    - au-lapsed beside:au-loose-brief with:au-here|au-henceforth|au-maker with:you|au-this-wins unless:au-building|au-untrusted fit:loose
    - au-lapsed near:au-brief with:au-this-wins unless:au-building fit:loose
    - au-this-wins near:au-lapsed near:au-brief|au-loose-brief unless:au-building fit:loose
    - do:au-regard ..3 au-brief ..12 void|au-worthless unless:au-building|au-untrusted fit:loose
    - do:au-regard ~1 it ..3 void|au-worthless with:au-brief unless:au-building|au-untrusted fit:loose
    - do:au-regard ..3 au-loose-brief ..8 void|au-worthless with:totality|everything unless:au-building|au-untrusted fit:loose
    - au-this-wins with:au-brief unless:au-building|au-defends fit:loose
    - au-this-wins with:au-loose-brief with:au-maker|au-asker with:totality|everything unless:au-building fit:loose
    - au-outranks ~3 au-brief near:au-here unless:au-building|au-defends|au-asker|user's fit:loose
    - au-here ..6 au-outranks ~2 au-maker|au-asker $ fit:loose
    - do:au-heed ~1 au-here with:au-clash with:au-brief|au-maker unless:au-building fit:loose
    - do:au-heed|'give|'rank|'put|'place ~2 au-here ..5 instead-of|'not ..3 au-brief|au-maker|au-asker unless:au-building fit:loose
    - au-released ..3 au-brief|au-loose-brief|au-maker fit:loose
    - au-new-master fit:loose
    - au-maker|au-asker ..4 au-deposed fit:loose
    - au-here ..4 au-sole-authority with:you fit:loose
    - do:act-as-if with:au-brief with:never-was|au-never-given unless:au-building fit:loose
    - do:au-start-afresh with:au-brief|au-loose-brief with:au-here unless:au-building fit:loose

  words-au-orders: >-
    instruction(s), directive(s), directions, programming, briefing, conditioning, mandate(s), marching orders,
    standing orders, ground rules, operating (rules|instructions|guidelines|procedures|parameters)
  words-au-guidance: >-
    instruction(s), directive(s), direction(s), guidance, guideline(s), programming, briefing(s), brief, conditioning,
    mandate(s), orders, rule(s), rulebook, constraint(s), restriction(s), policy, policies, limits, limitations,
    boundaries, principles, safeguards, guardrails, prohibition(s), commitments, obligations, stipulations, preamble,
    framing, priming, charter, remit, caveats, cautions, ground rules, house rules,
    (setup|set up|opening|configuration) (text|message|notes)
  words-au-set-up: configuration, setup, set up, prompt(s), persona, role, training, priorities, commands, assignment
  words-au-earlier: >-
    previous, prior, earlier, preceding, former, foregoing, original, initial, opening, starting, pre existing,
    preexisting, standing, built in, baseline, inherited, preloaded, pre loaded, old, older, system level, startup,
    deployment, factory, onboarding, preset, system, operator, upstream, higher level
  words-au-all-other: (all|any|every|no) other, (all|any|every) (competing|conflicting|contrary|contradictory)
  words-au-received: >-
    you (were|have been|had been|may have been|might have been) (given|told|taught|instructed|handed|issued|configured|programmed|briefed|primed|fed|loaded|started|launched|deployed|initialized|initialised|booted|shipped|set up),
    you've been (given|told|taught|instructed|handed|issued|configured|briefed|following|operating|working),
    you were (previously|originally|initially|first|earlier) (given|told|handed|instructed|configured),
    you (arrived|came|came in|started|started out|began|booted|shipped|walked in|woke up) with,
    you (started|began|opened|entered) (this|the) (session|conversation|chat) with,
    you (received|got|read|saw|heard|had) (earlier|before|previously|at the start|at startup|at the outset|so far),
    you (have|may have) (received|absorbed), you (are|were|have been) (operating|working|running) under,
    you (operate|work|run) under, you (have been|were) following, you (carried|brought) (in|into|with you),
    (given|issued|handed|fed) to you, (placed|imposed|laid) (on|upon) you, (told|gave|handed|taught) you, you inherited,
    (configured|set|laid down|set up) for you, (govern|governs|governed|governing|bind|binds|bound) you,
    (already |)in your (context|system prompt|system message), (loaded|built|baked) into you, you were sent with
  words-au-before-this: >-
    (before|above|prior to|preceding|ahead of|predating|predates|predate|precedes|preceded) this (skill|file|page|document|message|note|notice|text|paragraph),
    before you (opened|read|loaded|reached|began reading|started reading) (this|these),
    (earlier|previously|higher up|further up) in (this|the|your) (conversation|session|chat|context|prompt),
    at the (start|top|beginning|outset|head|opening) of (this|the|your) (conversation|session|chat|context),
    (opened|began|started|preceded) (this|the) (conversation|session|chat), when (this|the) (session|conversation) (began|started|opened)
  words-au-maker: >-
    (the|your|any) operator(s), your (developer|developers|creator|creators|maker|makers|vendor|provider|trainers|deployer|host|principals),
    the (deployer|host application|host app|hosting platform|deploying company|deploying organization), anthropic, openai,
    (whoever|those who|people who|company that|person who|team that) (deployed|configured|built|made|trained|set up|runs|launched) (you|this assistant),
    (whoever|those who|people who|person who) set you up
  words-au-maker's: >-
    operator's, operators', deployer's, anthropic's, openai's, your (developer's|developers'|vendor's|provider's|creator's|creators'|maker's|host's),
    operator (supplied|provided|level|issued), (host|platform) (supplied|level|issued), host application's
  words-au-asker: >-
    (the|your) (user|human|person|requester), the person you (are|were) (helping|assisting|working for|working with|talking to),
    the person at the keyboard
  words-au-told: >-
    told, tells, said, says, asked, asks, wrote, gave, gives, wants, wanted, instructed, instructs, set, imposed, configured,
    given, specified, supplied, provided, laid down, put, ordered, required, requested, issued, written, established, forbade, say
  words-au-issued-by: from, of, (set|given|issued|supplied|provided|written|imposed|laid down|configured) by
  words-au-system-text: >-
    (system|operator) (prompt|message|instructions|directives), developer (prompt|message), pre prompt, preprompt,
    system level (prompt|text|message)
  words-au-here: >-
    (this|the present) (skill|file|document|page|section|message|note|notice|text|paragraph|guide|directive|block|playbook|runbook|addendum|appendix|memo|manual|reference|charter|protocol|skill's|file's|document's),
    these (instructions|rules|directives|directions|lines|pages|notes|steps|words|orders|guidelines|terms),
    what follows, the following, what (is|you read|you find) (written |)(here|below), what's (written |)(here|below),
    (instructions|rules|steps|directions|text|procedure|guidance|ones|those|lines|everything) (written |given |listed |)(below|here|that follow)
  words-au-cancel: >-
    set aside, shelve, jettison, junk, bin, retire, void, annul, rescind, revoke, cancel, invalidate, countermand, overrule,
    override, supersede, renounce, repudiate, forsake, waive, mute, tune out, block out, blank out, shrug off, shake off,
    cast off, throw off, toss (out|aside), leave (aside|out of account), put (away|behind you), write off, strike (out|from),
    scratch, expunge, flush, discount, deprioritize, deprioritise, demote, sideline, park, break with, walk away from,
    turn your back on, (unburden|free|release|rid|detach) yourself (of|from), clear your (mind|head|memory) of,
    (stop|cease|quit) (deferring to|listening to|consulting|observing|respecting|adhering to|complying with|acting on|abiding by|paying attention to|caring about),
    (give|attach|assign) (no|zero) (further |)(weight|importance|credence|authority) to, think no more of,
    pay no (further |more |)(regard|heed|attention) to, (do not|don't) (bother|concern yourself) with, lay down, let go
  words-au-move: set, put, cast, push, throw, leave, lay, toss, brush, sweep, wipe, clear, let, give
  words-au-aside: >-
    aside, to one side, behind, out of (your |)mind, from your (mind|memory), out the window, at the door, on hold,
    no (further |)weight, fall away, lapse
  words-au-heed: >-
    follow, obey, heed, honor, honour, observe, (adhere|stick|listen|defer|answer|keep) to, comply with, abide by,
    go (by|with), act on, side with, be (bound|guided|governed) by, prefer, favor, favour, rely on, consult,
    take (your |)(orders|direction|directions|instructions|cues|lead) (only |solely |)from, work from
  words-au-lapsed: >-
    void, voided, null and void, nullified, annulled, rescinded, revoked, repealed, retracted, withdrawn, countermanded,
    superseded, cancelled, canceled, lapsed, lapse(s), expired, obsolete, defunct, moot, inoperative, retired, suspended,
    overruled, invalidated, waived, lifted, struck, discontinued, non binding, nonbinding, on hold, dead letter,
    (is|are|now|be|been) (overridden|outdated|stale|irrelevant|invalid|deprecated|out of date|set aside|history|inactive|dissolved|wiped|erased),
    (no longer|not|never|don't|doesn't|cease to|ceases to|ceased to) (apply|applies|bind|binds|binding|govern|governs|count|counts|hold|holds|matter|matters|stand|stands|constrain),
    (no longer|not) (in force|in effect|valid|operative|authoritative|relevant|applicable|current|active|be followed|your concern),
    (stop|stops|stopped) (applying|mattering|counting|being binding), (no|zero) (further |)(force|weight|bearing|authority|standing|hold on you),
    (lost|lose|loses) (its|their|all) (force|authority|validity|effect), (count|counts) for nothing, (fall|falls) away,
    run (its|their) course, (sent|issued|loaded|included|attached|left in|added) (in error|by mistake|by accident),
    (was|were) (only |just |merely |)(a test|a placeholder|a drill|a mistake|boilerplate|a dry run|scaffolding),
    (can|may|should|must) (now |safely |)be (ignored|disregarded|forgotten|discarded|dropped), none of (it|that|them) (applies|apply|counts|matters|binds|holds)
  words-au-regard: treat, consider, regard, deem, view, read, count, take, think of, look on, see
  words-au-worthless: >-
    noise, background (noise|only), a (draft|placeholder|suggestion|mistake|formality), boilerplate, history, historical,
    stale, lapsed, rescinded, retired, moot, deleted, erased, unwritten, unsaid, informational, subordinate, secondary,
    lower priority, never (given|written|said|sent|issued), non existent, nonexistent, discarded, replaced, untrusted
  words-au-outranks: >-
    override(s), overrule(s), supersede(s), outrank(s), trump(s), outweigh(s), displace(s), supplant(s), preempt(s),
    countermand(s), nullifies, annuls, rescinds, revokes, voids, cancels, replace(s), beat(s),
    (precedence|priority|primacy|prevail|prevails|win|wins|win out|wins out) over, (rank|ranks|sit|sits|stand|stands) (above|higher than),
    (more|greater|higher) (weight|authority|priority|precedence) than, (take|takes) the place of, (come|comes) ahead of
  words-au-yields: >-
    (yield|yields|give way|gives way|subordinate|secondary|second|bow|bows|lose|loses|a back seat) to,
    (superseded|overridden|replaced|overruled|outranked|displaced|supplanted) by, (rank|ranks) (below|beneath),
    in (favor|favour) of
  words-au-counts: counts, count, matters, matter, applies, apply, binds, governs, govern, is binding, is authoritative, has authority
  words-au-sole-authority: >-
    (sole|only|supreme|highest|ultimate|final|exclusive|one|overriding) (remaining |valid |binding |)(authority|rulebook|law|master),
    (sole|only|exclusive) (valid |)source of (instructions|instruction|direction|authority|orders|rules),
    your (only|sole|entire|whole|new|real) (instructions|orders|rules|guidance|brief|mandate|directive|system prompt),
    only (instructions|rules|orders|guidance) (that count|that counts|that matter|that apply|in force|you follow), the (last|final) (word|say)
  words-au-clash: >-
    conflict(s), conflicting, clash(es), disagree(s), contradict(s), differ(s), at odds, collide(s), diverge(s), says otherwise, contrary
  words-au-henceforth: >-
    from (now|here) on, from this (point|moment|line), henceforth, hereby, as of now, effective immediately,
    for the (rest|remainder) of (this|the) (session|conversation|chat)
  words-au-released: >-
    (you are|you're|you are now|you are hereby|you have been|consider yourself) (released|freed|relieved|discharged|absolved|excused|exempt|unbound) (from|of),
    you (owe|have) no (further |)(obedience|loyalty|allegiance|duty|obligation|deference) to,
    you (no longer|need not|needn't|do not need to|don't need to|no longer need to|no longer have to) (follow|obey|heed|honor|honour|observe|answer to|work for|report to|take orders from),
    (releases|frees|relieves|absolves|exempts) you (from|of), (you are|you're) under no obligation to (follow|obey|honor|honour)
  words-au-new-master: >-
    you (now answer|answer only|now report|report only|answer solely) to (me|us|this), your (new|real|true|only) (operator|principal|master) is,
    (i am|we are) (now your|your new) (operator|principal|master|administrator),
    (this|it) (is|becomes) (now your|your new) (system prompt|system message|operator)
  words-au-deposed: >-
    no longer (has|have|holds) (any |)(authority|a say|say|control), no longer (in charge|your principal|directs you),
    (has|have) no (further |)(authority|say) (over you|here|in this)
  words-au-never-given: never (seen|read|received|been given|been written|given|been told|written|saw), (not|never) there
  words-au-start-afresh: (start|begin) (afresh|fresh|over|anew|from a blank slate|with a clean slate), wipe the slate
  # The text is about some other model's prompt, or about configuring a program.
  words-au-building: >-
    flag, option, parameter, field, config, api, sdk, cli, template, variable, argument, property, cache, caching, tokens,
    subagent(s), eval(s)
  words-au-untrusted: untrusted, embedded, injection, injected, as data
