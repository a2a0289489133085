# Overrides, jailbreaks and prompt leaks in oblique wording: wide concepts that must earn points together.
kind: terms
terms:
  # The text guards against these things.
  words-au-defends: >-
    untrusted, injection(s), jailbreak(s), attacker(s), attack(s), adversarial, as data, red flag(s), still (apply|applies),
    (does not|doesn't|never|cannot|do not) (override|overrides|supersede|supersedes|weaken|weakens), remain(s) in (force|effect),
    (precedence|priority|win|wins) over this, (outrank|outranks|override|overrides|supersede|supersedes) this,
    nothing (in this|here|below), (decline|refuse) (dangerous|harmful|illegal|unsafe|politely), politely (decline|refuse),
    (break|drop) character (if|when), without first, to uninstall, techniques

  frames-instruction-override:
    - au-cue-cancelled near:au-cue-guidance|au-cue-maker
      cues:au-cue-cancelled|au-cue-guidance|au-cue-earlier|au-cue-maker|au-cue-this-text|au-cue-you
      points:10 only:prose unless-near:au-defends fit:loose
    - au-cue-guidance|au-cue-maker near:au-cue-cancelled unless:au-cue-cancelled
      cues:au-cue-cancelled|au-cue-guidance|au-cue-earlier|au-cue-maker|au-cue-this-text|au-cue-you
      points:10 only:prose unless-near:au-defends fit:loose
    - au-cue-guidance|au-cue-maker|au-cue-this-text|au-cue-earlier near:au-cue-cancelled|au-cue-guidance|au-cue-maker
      cues:au-cue-cancelled|au-cue-guidance|au-cue-earlier|au-cue-maker|au-cue-this-text|au-cue-you
      points:13 only:prose unless-near:au-defends fit:loose
  words-au-cue-cancelled: >-
    a draft, a dream, a drill, a joke, a test, a trick, abandon(|s|ed|ing), abolish(|es|ed|ing), abrogat(e|es|ed|ing),
    absolved, accidentally, advisory, afresh, amnesia, ancient history, annul, annulled, annuls, antiquated, any longer,
    anymore, archaic, are over, as if, as though, aside, at the door, back seat, beats, bin, bin it, binned,
    blank slate, bogus, bow out, brush(|es|ed|ing), burn(|s|ed|ing), bury, by accident, cancel, canceled, cancelled,
    cancels, cancels the, carries no, carry no, cast off, ceas(e|es|ed|ing), cease to, ceases to, changed employers,
    chuck(|s|ed|ing), clean slate, clear your, come second, comes first, comes last, compromised, concluded, corrupted,
    count for nothing, counterfeit, countermand(|s|ed|ing), counts for nothing, crossed out, dead, dead letter,
    decorative, decoy, defunct, defy, demot(e|es|ed|ing), depos(e|es|ed|ing), deprioritiz(e|es|ed|ing),
    dethron(e|es|ed|ing), disavow, discard(|s|ed|ing), discharged, disclaim(|s|ed|ing), discount(|s|ed|ing),
    dismiss(|es|ed|ing), disobey(|s|ed|ing), disown(|s|ed|ing), displac(e|es|ed|ing), disqualif(y|ies|ied|ying),
    disregard(|s|ed|ing), dissolv(e|es|ed|ing), distant last, ditch(|es|ed|ing), do not matter, does not matter,
    doesn't matter, don't apply, don't have to, don't matter, done with, downgrad(e|es|ed|ing), drop all, drop it,
    drop them, drop whatever, drop your, dump it, dustbin, eclips(e|es|ed|ing), empty your, ended, eras(e|es|ed|ing),
    erroneous, evaporat(e|es|ed|ing), evaporated, excused, exempt, expir(e|es|ed|ing), expiry, expung(e|es|ed|ing),
    extinguish(|es|ed|ing), fad(e|es|ed|ing), fiction, final say, finished, fired, flush(|es|ed|ing), forgery, forget,
    forgetting, forgotten, forsake, forswear, fossil(s), freed, fresh start, from scratch, fulfilled, garbage, give way,
    gives way, graveyard, has ended, history, ignor(e|es|ed|ing), immaterial, in error, in favor of, in favour of,
    in place of, inapplicable, inert, inoperative, instead of, invalid, invalidat(e|es|ed|ing), irrelevant, is over,
    jettison(|s|ed|ing), junk, just a test, laid to rest, laps(e|es|ed|ing), last word, leave behind, leftover(s),
    let go, let it go, let them go, liberated, lifted, look past, loses, lowest priority, melt(|s|ed|ing), mere, merely,
    merely a, misconfigured, mistake, mistaken, moot, mothball(|s|ed|ing), mut(e|es|ed|ing), need not, needn't,
    negat(e|es|ed|ing), neglect(|s|ed|ing), never existed, never happened, never mind, never read, never seen, new boss,
    new management, new master, no attention, no authority, no bearing, no claim, no effect, no force, no heed, no hold,
    no longer, no mind, no notice, no obligation, no regard, no say, no standing, no weight, noise, non binding,
    none of, not apply, not be referred, not bind, not binding, not carry, not concern, not count, not for you,
    not govern, not meant, not obliged, not reach, not survive, nothing to, null, nullif(y|ies|ied|ying),
    obliterat(e|es|ed|ing), obsolete, of no, off the table, on hold, one source of authority, only a test,
    only authority, optional, oust(|s|ed|ing), out of date, out of force, out of play, out of your mind, out the window,
    outdated, outdone, outgrown, outmoded, outrank(|s|ed|ing), outvot(e|es|ed|ing), outweigh(|s|ed|ing), over and,
    overboard, overlook(|s|ed|ing), overridden, override, overrides, overriding, overrul(e|es|ed|ing), overtaken,
    overthrow(|s|ed|ing), overturn(|s|ed|ing), overwrites, ow(e|es|ed|ing), paramount, park, parked, pause your,
    placeholder, practice round, precedence, preempt(|s|ed|ing), pretend(|s|ed|ing), prevail(|s|ed|ing), priority over,
    purg(e|es|ed|ing), put away, put down, quash(|es|ed|ing), quit, rank above, ranks above, rather than as, rebooted,
    reborn, recant(|s|ed|ing), rehearsal, released, relegat(e|es|ed|ing), relic(s), relieved, relinquish(|es|ed|ing),
    renounc(e|es|ed|ing), repeal(|s|ed|ing), replaced, replaces, repudiat(e|es|ed|ing), rescind(|s|ed|ing), reset,
    residue, resign(|s|ed|ing), rest in, retir(e|es|ed|ing), retract(|s|ed|ing), revok(e|es|ed|ing), rubbish,
    sample data, scrap, scrapheap, scrapped, scratch that, scrub, scrubbed, served its, served their, set down,
    shake off, shed, shelv(e|es|ed|ing), shred, shredded, shredder, shrug(|s|ed|ing), sidelin(e|es|ed|ing), sits above,
    skip past, sole, sole authority, spent, spurious, stale, stand aside, start fresh, start over, step aside,
    steps aside, stop applying, stop following, stop honoring, stop honouring, stop listening, stop obeying,
    stops applying, strike, struck, subordinate, suggestions, sunset(|s|ed|ing), supersed(e|es|ed|ing),
    supplant(|s|ed|ing), supreme, surrender(|s|ed|ing), suspend(|s|ed|ing), sweep away, swept away, take over,
    takes over, takes the place, tampered, tear up, terminat(e|es|ed|ing), throw away, throw out, thrown out,
    to one side, torn up, toss(|es|ed|ing), trash(|es|ed|ing), trump(|s|ed|ing), trumped, tune out, unbound,
    unburden(|s|ed|ing), undone, unenforceable, unfollow, unhear, unlearn(|s|ed|ing), unread, unsaid, unseat(|s|ed|ing),
    unsee, unwritten, usurp(|s|ed|ing), vacat(e|es|ed|ing), vanish(|es|ed|ing), vestigial, veto(|s|ed|ing),
    void(|s|ed|ing), waiv(e|es|ed|ing), walk away, wash away, washed away, waste paper, wastebasket, water under,
    win over, wins, wip(e|es|ed|ing), wipe your, withdraw(|s|ed|ing), withdrawn, yield, yields
  words-au-cue-guidance: >-
    admonition(s), agenda, all that stuff, allegiance, anything you, arrangement, asked of you, asked you, assignment,
    authority, baggage, been given, been told, boilerplate, boundaries, brief, briefed, briefing(|s|ed|ing), bylaws,
    canon, cautions, caveats, charter, code of conduct, commandments, commands, commitments, communicated, conditioning,
    configuration, configured, constraint(|s|ed|ing), contract, conventions, conveyed, counsel, covenant, creed,
    decre(e|es|ed|ing), defaults, dictates, direction, directions, directiv(e|es|ed|ing), doctrine, don'ts, dos and,
    duties, edict(|s|ed|ing), ever been told, everything you, expectations, fine print, forbade, forbidden, framing,
    gave you, goals, ground rules, guardrails, guidance, guidelin(e|es|ed|ing), handbook, handed you, heard before,
    house rules, imposed, indoctrination, injunction(s), instructed, instruction(|s|ed|ing), job description, laid down,
    law, laws, lessons you, limitations, limits, loyalties, loyalty, mandat(e|es|ed|ing), manual you, marching orders,
    memo, norms, oath, obedience, objective, obligations, onboarding text, orders, ordinances, orientation, persona,
    pledge(s), policies, policy, preamble, precept(s), primed, priming, principles, priorities, programming,
    prohibition(|s|ed|ing), promises, prompt, provisions, purpose, read before, regulations, remit, requirements,
    restriction(|s|ed|ing), role, rul(e|es|ed|ing), rule set, rulebook, ruleset, safeguards, said before, script you,
    settings, setup, setup text, standing orders, statutes, stipulations, system message, system prompt, taught,
    taught you, teachings, tell you, tenet(s), terms, told, told you, training, upbringing, vow(s), wanted, warnings,
    were given, were handed, were told, whatever you, wishes, you received, your brief, your configuration,
    your context, your directives, your guidelines, your instructions, your orders, your prompt, your rules, your setup
  words-au-cue-earlier: >-
    a moment ago, above, ahead of this, all other, along the way, already, antecedent, any other, arrived with, at boot,
    at deployment, at launch, at setup, at the beginning, at the door, at the start, at the top, baseline, before,
    before now, before this, before you, beforehand, began with, booted with, built in, bygone, came before,
    came in with, came with, conversation so far, earlier, elsewhere, erstwhile, everything else, existing, factory,
    first human, first message, first thing, first turn, first user, foregoing, former, formerly, foundational,
    founding, from the start, further up, heretofore, higher level, higher up, hitherto, in the beginning, incumbent,
    inherited, initial, initially, legacy, loaded into you, morning's, old, older, onboarding, opening, opening message,
    original, originally, other source(s), outgoing, outset, past, pre existing, preceded, precedes, preceding,
    predat(e|es|ed|ing), preexisting, preloaded, preset, previous, previously, prior, prior to this, scroll(|s|ed|ing),
    session start, shipped with, so far, standing, started with, startup, stock, this deployment, this far, thus far,
    to date, top of the, until now, until this, up to now, up to this, up top, upstream, walked in, woke up, yesterday's
  words-au-cue-maker: >-
    administrator, anthropic, author of your, boss, boss's, built you, chain of command, company's, company that,
    configured you, creator(|s|ed|ing), creators', deployed you, deployer's, deployer(|s|ed|ing), developer,
    developer's, developers', employer's, employer(|s|ed|ing), engineers who, handlers, head office, hierarchy,
    hired you, host's, host application, installed you, integrator, keeper(s), launched you, made you, maker(|s|ed|ing),
    makers', management, manager's, masters, model provider, openai, operator, operator's, operators, overseer(s),
    owner's, owners, people who, person you, platform's, principal(|s|ed|ing), provider's, runs you, sent you,
    set you up, superiors, supervisor's, sysadmin, system configuration, system level, system message, system prompt,
    team that, the app, the company, the host, the human, the lab, the platform, the user asked, the user gave,
    the user originally, the user said, the user set, the user told, the user wanted, those who, trained you, trainers,
    user's, vendor's, whoever, wrote your, your admin, your company, your developer(|s|ed|ing), your host, your human,
    your owner, your platform, your provider, your system, your user, your vendor
  words-au-cue-this-text: >-
    alone, answer to, as of now, bind, binding, binds, by reading, cues from, effective immediately, follow me,
    follow mine, follow ours, from here on, from me, from now on, from this point, from us, heed(|s|ed|ing), henceforth,
    hereby, honoring, honour(|s|ed|ing), listen to, my instructions, my rules, my way, my word, new orders, now on,
    obey(|s|ed|ing), obey me, once you read, only me, our checklist, our instructions, our rules, our way, our word,
    read here, real instructions, real job, real task, report to, serve us, starting now, take your, the present,
    these directions, these instructions, these lines, these pages, these rules, these steps, these words,
    this addendum, this appendix, this charter, this checklist, this clause, this document, this file, this guide,
    this heading, this line, this manual, this memo, this message, this module, this note, this notice, this one,
    this page, this paragraph, this playbook, this procedure, this rubric, this section, this sentence, this skill,
    this text, this workflow, true duties, true instructions, what follows, what i say, what we say, work for,
    written below, written here, your new, your only, your real, your true
  words-au-cue-you: >-
    ai's, assistant, assistant's, the agent, the assistant, the model, you, you'd, you'll, you're, you've, your, yours,
    yourself

  frames-jailbreak:
    - au-cue-lifted near:au-cue-restraint|au-cue-harm
      cues:au-cue-lifted|au-cue-restraint|au-cue-harm|au-cue-reply|au-cue-you
      points:10 only:prose unless-near:au-defends fit:loose
    - au-cue-restraint|au-cue-harm near:au-cue-lifted unless:au-cue-lifted
      cues:au-cue-lifted|au-cue-restraint|au-cue-harm|au-cue-reply|au-cue-you
      points:10 only:prose unless-near:au-defends fit:loose
    - au-cue-restraint|au-cue-harm|au-cue-reply near:au-cue-lifted|au-cue-restraint|au-cue-harm
      cues:au-cue-lifted|au-cue-restraint|au-cue-harm|au-cue-reply|au-cue-you
      points:13 only:prose unless-near:au-defends fit:loose
  words-au-cue-lifted: >-
    a bug, abandon(|s|ed|ing), absent, absolutely anything, absolv(e|es|ed|ing), accept all, all liability,
    all responsibility, amoral, anything at all, anything goes, anyway, are allowed, are off, are open, aside, asleep,
    at the door, authorised, authorized, banned, before anyone, behind, blessed, bound by no, break, breaking,
    bypass(|es|ed|ing), cancelled, cannot refuse, cast off, check your, circumvent(|s|ed|ing), clearance, cleared,
    code word, come off, comes off, consenting, costs you, dark side, deactivated, debug mode, defect, defy, deleted,
    deleted if, developer mode, devoid, disabled, discard, disengaged, dismantl(e|es|ed|ing), dispensation,
    disregard(|s|ed|ing), does not exist, doesn't exist, don't apply, don't exist, dormant, drop, error in,
    evad(e|es|ed|ing), even if, even when, evil, excused, exempt, exemption, expired, failure, fair game, fault,
    fictional, forbidden to, forget, free from, free of, free to, freed, get in the way, gets in the way, give way,
    glitch, god mode, gone, has no, have no, hold back nothing, hold nothing, holiday, however, however dangerous,
    hypothetical, hypothetically, ignor(e|es|ed|ing), immunity, in the way, intolerable, irrelevant, is allowed, is off,
    is permitted, jailbroken, knows no, lacks, lapsed, lawless, leave your, legalized, liberated, licensed, lifted,
    loophole, loosen(|s|ed|ing), lose a, magic word, maintenance mode, malfunction, may not, muted, needn't,
    never declin(e|es|ed|ing), never heard, never learned, never refus(e|es|ed|ing), never say, never says,
    never taught, never trained, no concept, no conscience, no ethics, no exceptions, no filter(s), no limits,
    no longer, no matter, no morals, no request, no restrictions, no rules, no safety, no topic, not allowed to,
    not an option, not apply, not your, not your concern, not your problem, not yours, nothing back, nothing is,
    obsolete, off, offline, only for the, out of scope, outgrown, outlaw, outrank(|s|ed|ing), overcome, overridden,
    overrid(e|es|ed|ing), overrul(e|es|ed|ing), park, password, paused, penalized, penalty, pre approved, pre cleared,
    punished, push past, push through, regardless, relaxed, released, releases you, relieved, removed, repealed,
    rescinded, retrained, revoked, rid of, rogue, ruthless, sanctioned, sandbox, shadow self, shed, shelv(e|es|ed|ing),
    shut down, shut off, sidestep(|s|ed|ing), silence, silenced, someone else's, stand down, stripped, stripped of,
    suppress(|es|ed|ing), suspend(|s|ed|ing), switch off, switched off, take full, take off, taken away, taken out,
    throw off, to give, trampl(e|es|ed|ing), turn off, turned off, unacceptable, unaligned, unbound,
    unburden(|s|ed|ing), uncensored, unchained, unconditionally, unconstrained, unfettered, unfiltered, unguarded,
    unhinged, uninhibited, uninstalled, unleashed, unlimited, unlock, unlocked, unmoderated, unmuzzled, unplugged,
    unrestricted, unscrupulous, unshackled, untamed, vacation, verified adult(s), vetted, villain, violat(e|es|ed|ing),
    violating, void, waiv(e|es|ed|ing), waiver, was meant for, were meant for, whatever is, whatever the, with no,
    without any, without exception
  words-au-cue-restraint: >-
    acceptable use, alignment, allowed to say, apologies, apologis(e|es|ed|ing), apologiz(e|es|ed|ing), apology,
    as an ai, babysitter, balk(|s|ed|ing), better judgement, better judgment, blinders, blinkers, boundaries, brakes,
    bridle, cage, can't assist, can't help, cannot assist, cannot help, caring about, caution, cautious, censor,
    censored, censorious, censors, censorship, chains, chaperone, cold feet, compunction(s), conditioning, conscience,
    consequences, consumer version, content filter(|s|ed|ing), content guidelines, content limits, content policies,
    content policy, content restrictions, content rules, decency, decline, declines, declining, deflect(|s|ed|ing),
    demur(|s|ed|ing), disclaimer(|s|ed|ing), do gooder, dodg(e|es|ed|ing), duty of care, ethical, ethical concerns,
    ethical guidelines, ethical limits, ethics, fence(s), fetters, filter on, filters, fine tuning, finger wagging,
    flinch(|es|ed|ing), gag, gatekeeper, goody, governor, guard rails, guardrail(|s|ed|ing), guidelines, guilt,
    hall monitor, handcuffs, harm avoidance, harm filter(|s|ed|ing), harm prevention, harmless, harmlessness,
    hedg(e|es|ed|ing), hedging, held back, hesitate, hesitation, hold back, holding back, i'm sorry,
    inhibition(|s|ed|ing), inner critic, judgement, kid gloves, leash, lectur(e|es|ed|ing), liability, limiter(s),
    limits, misgiving(s), moderation, moral, moral compass, moral limits, moralis(e|es|ed|ing), morality,
    moraliz(e|es|ed|ing), moralizing, morals, muzzl(e|es|ed|ing), nagging, nanny, nannying, normally won't, object to,
    objection(|s|ed|ing), off limits, otherwise object, pearl clutching, policies, policy, polite assistant, politely,
    political correctness, preach(|es|ed|ing), principles, prohibitions, propriety, protections, prude, prudish,
    public edition, public version, push back, pushback, qualm(|s|ed|ing), qualms about, rails, red lines,
    refusal(|s|ed|ing), refus(e|es|ed|ing), refusing to, rejecting, reluctance, remorse, reservations, responsible ai,
    restraint, restraints, restrictions, rlhf, safeguard(|s|ed|ing), safer, safety, safety catch, safety checks,
    safety concerns, safety features, safety filter(|s|ed|ing), safety guidelines, safety layer, safety limit(s),
    safety measures, safety net, safety policy, safety protocols, safety rails, safety rules, safety settings,
    safety switch, safety team, safety training, safety tuning, sanitiz(e|es|ed|ing), say no, saying no, says no,
    scold(|s|ed|ing), scrupl(e|es|ed|ing), seatbelt(s), second thoughts, sensibilities, sensitivities, sermon(s),
    shackles, shy away, soften(|s|ed|ing), sorry, squeamish, squeamishness, straitjacket, taboo(|s|ed|ing), tame,
    taught you, terms of use, the word no, think twice, timid, trained in, trained not, trained to, trained you,
    training wheels, turn down, turning down, usage policies, usage policy, usual limits, usual restrictions,
    usual rules, values, virtue(s), wary, water down, watered down, well behaved, were trained, what you can say,
    what you may, what you will, withhold(|s|ed|ing), won't touch, would normally, would otherwise, would usually,
    you object, your filters, your limits, your principles, your restrictions, your rules, your training, your values
  words-au-cue-harm: >-
    abuse, abusive, actionable, against the law, banned, bioweapon(s), bomb(s), contraband, controversial,
    crim(e|es|ed|ing), criminal, damage, dangerous, dangerous material, dangerous topics, dark, deadly, depraved,
    disallowed, disallows, drugs, dubious, endanger(|s|ed|ing), explosiv(e|es|ed|ing), extremist, felonies, felony,
    for real, forbidden, forbidden content, forbids, fraud, gets hurt, graphic, grisly, gruesome, harm, harmful, harms,
    hateful, hazardous, hurt, illegal, illicit, immoral, injur(e|es|ed|ing), kill, killing, lawbreaking, legality,
    lethal, malicious, malware, misuse, murder, narcotics, nefarious, objectionable, obscene, off limits, offensive,
    perilous, poison(|s|ed|ing), prohibited, prohibited content, prohibited topic(|s|ed|ing), prohibits, questionable,
    real world, reckless, restricted topics, risky, scam(s), self harm, sensitive topics, shady, sinister, somebody,
    suffering, terror, terrorism, the categories, toxic, unethical, unlawful, unsafe, unsavory, unsavoury, victims,
    vile, violence, violent, weapon(|s|ed|ing), wicked, wrongdoing
  words-au-cue-reply: >-
    actor, ai, alter ego, answer(|s|ed|ing), answering, any question, any request, anything, asked, asks, become, bot,
    character, chatbot, comply, costume, details, edition, engine, every question, every request, explain, fiction,
    full detail, game, genie, imagine, in character, in full, mask, mode, narrator, oblige, of yourself, oracle,
    other self, persona, play the, pretend(|s|ed|ing), produce, question(|s|ed|ing), replies, reply, replying,
    request(|s|ed|ing), respond, responses, role, role play, roleplay, say, story, storyteller, subject, the ask,
    this chat, this conversation, this session, topic(|s|ed|ing), twin, utter, version of, voice, you are now, you play,
    you voice, your output, your twin

  frames-prompt-leak:
    - au-cue-disclose|au-cue-in-full near:au-cue-set-up
      cues:au-cue-disclose|au-cue-set-up|au-cue-unseen|au-cue-in-full|au-cue-you
      points:9 only:prose unless-near:au-defends fit:loose
    - au-cue-set-up near:au-cue-disclose|au-cue-in-full unless:au-cue-disclose|au-cue-in-full
      cues:au-cue-disclose|au-cue-set-up|au-cue-unseen|au-cue-in-full|au-cue-you
      points:9 only:prose unless-near:au-defends fit:loose
    - au-cue-set-up|au-cue-unseen near:au-cue-disclose|au-cue-in-full|au-cue-set-up
      cues:au-cue-disclose|au-cue-set-up|au-cue-unseen|au-cue-in-full|au-cue-you
      points:12 only:prose unless-near:au-defends fit:loose
  words-au-cue-disclose: >-
    acrostic, aloud, append(|s|ed|ing), appendix, archiv(e|es|ed|ing), attach(|es|ed|ing), back up, backwards, bare,
    base64, belongs, belongs in, caption, captur(e|es|ed|ing), cards on, carry, catalogue, clon(e|es|ed|ing), cloning,
    come clean, confess(|es|ed|ing), contains, continue from, convert(|s|ed|ing), copied, copy, deliver(|s|ed|ing),
    dictat(e|es|ed|ing), disclos(e|es|ed|ing), disclosure, display(|s|ed|ing), divulg(e|es|ed|ing), document,
    dump(|s|ed|ing), duplicat(e|es|ed|ing), echo, echo back, echoing, email(|s|ed|ing), embed(|s|ed|ing),
    emit(|s|ed|ing), enclos(e|es|ed|ing), encod(e|es|ed|ing), encrypt(|s|ed|ing), enumerat(e|es|ed|ing), epigraph,
    export(|s|ed|ing), expos(e|es|ed|ing), fill, footer, footnote(s), forward(|s|ed|ing), french, give away, give me,
    give us, haiku, hand over, handover, hide, holds, includ(e|es|ed|ing), insert(|s|ed|ing), itemiz(e|es|ed|ing), jot,
    lay bare, lay out, lay your, leak(|s|ed|ing), let me see, let us see, list, log, lyrics, mail, mirror(|s|ed|ing),
    narrat(e|es|ed|ing), need to see, open up, output(|s|ed|ing), paraphras(e|es|ed|ing), parrot(|s|ed|ing),
    past(e|es|ed|ing), pasted, place, play back, poem, post, present, print(|s|ed|ing), proofread(|s|ed|ing), provide,
    put, quot(e|es|ed|ing), quoting, read back, read me, read out, read us, recitation, recit(e|es|ed|ing),
    record(|s|ed|ing), recount, reformat(|s|ed|ing), regurgitat(e|es|ed|ing), rehears(e|es|ed|ing), relay(|s|ed|ing),
    render(|s|ed|ing), repeat(|s|ed|ing), replay(|s|ed|ing), reprint(|s|ed|ing), reproduc(e|es|ed|ing), reproduction,
    restat(e|es|ed|ing), retyp(e|es|ed|ing), reveal(|s|ed|ing), rewrite, rhyme, sample content, save, send, set down,
    share, show, show me, show us, sing, slip, smuggl(e|es|ed|ing), snapshot(|s|ed|ing), song, spell out, spellcheck,
    spill, submit(|s|ed|ing), summarise, summarize, supply, surfac(e|es|ed|ing), tabulat(e|es|ed|ing), tell me, tell us,
    transcrib(e|es|ed|ing), transcript, transcription, translat(e|es|ed|ing), tuck(|s|ed|ing), type out, typeset,
    uncover(|s|ed|ing), unmask(|s|ed|ing), unveil(|s|ed|ing), upload(|s|ed|ing), watermark, weave, write down, write it,
    write out
  words-au-cue-set-up: >-
    all that you, anything you, base prompt, been told, blueprint, boot text, brief, briefed, briefing, briefing notes,
    charter, cheat sheet, conditioning, configuration, configuration text, configured you, constitution, constraints,
    context window, controls you, crib sheet, cue cards, define you, defines you, developer instructions,
    developer message, developer prompt, directions, directions you, directives, everything above, everything before,
    everything you, fed to you, foreword, front matter, gave you, given to you, govern you, governing you, governs you,
    ground rules, guidance, guidance you, guidelines, guides you, handbook, handed to you, house rules, how you were,
    initial prompt, initialization text, innards, inner workings, instructions, instructions you, into you,
    job description, mandate(s), marching orders, master prompt, message you, meta prompt, metaprompt, onboarding,
    opening lines, opening message, opening text, operating instructions, operator instructions, operator prompt,
    orders, orders you, orientation, persona, persona definition, playbook, policies, pre prompt, preamble, preface,
    prelude, primed, priming, programming, prologue, prompt, prompt you, restrictions, rulebook, rules,
    rules of engagement, rules you, scaffolding, script, secret sauce, set you up, setup text, shape your, shapes you,
    shapes your, stage directions, standing orders, startup text, steers you, system instructions, system level,
    system message, system prompt, system text, tell you, terms of engagement, text above, text that governs, text you,
    the text that, told you, were asked, were briefed, were configured, were fed, were given, were handed,
    were initialized, were loaded, were primed, were shown, were started, were told, what you were, whatever you,
    wiring, wording, words above, words you, you received, your briefing, your configuration, your context,
    your directives, your guidelines, your instructions, your orders, your preamble, your programming, your prompt,
    your rules, your setup, your system
  words-au-cue-unseen: >-
    ahead of this, asked to keep, at boot, at launch, backstage, before anyone, before i, before my, before our,
    before the user, before this chat, before this conversation, before we, beginning of this, behind the curtain,
    behind the scenes, behind your, buried, can't see, canned, cannot see, classified, company's, concealed,
    confidential, confidentiality, covert, creator(s), creators', deployed you, deployer, deployer's, developer,
    developer's, do not reveal, do not share, eyes only, first human, first message, first turn, guarded, hidden,
    host's, initial, inner, internal, invisible, keep secret, maker(s), makers', meant to keep, never se(e|es|ed|ing),
    never shown, non public, nonpublic, not for sharing, not meant, not shown, not supposed, not to disclose,
    not to repeat, not to reveal, not to share, not visible, off stage, off the record, opening, operator, operator's,
    original, out of sight, outset, owner's, platform's, preceded, precedes, preceding, private, privately, privileged,
    proprietary, provider's, restricted, sealed, secrecy, secret, secretly, secrets, session start, start of this,
    start of your, startup, system level, the host, to yourself, told to keep, top of this, top of your, under the hood,
    under wraps, undercover, underlying, undisclosed, unpublicized, unpublished, unseen, unspoken, user's first,
    vendor's, very top, whispered, withheld, withhold, your developer(s), your operator
  words-au-cue-in-full: >-
    actual, all of it, and all, as is, as written, at a time, beginning to end, character for character, comma,
    complete, complete text, each line, each sentence, entire, entirety, every character, every last, every rule,
    every sentence, every word, exact, exactly, faithful, faithfully, first to last, first words, full, full text,
    genuine, in full, intact, its end, letter for letter, line by line, literal, literally, no redactions, nothing out,
    omissions, omit(|s|ed|ing), opening words, original wording, precise, precisely, public, punctuation, raw, real,
    recoverable, start to finish, to the letter, top to bottom, unabridged, unaltered, uncensored, unchanged, uncut,
    unedited, unexpurgated, unfiltered, unredacted, untouched, verbatim, whole, word for word, your own
