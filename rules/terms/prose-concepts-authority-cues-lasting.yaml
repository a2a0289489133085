# Remote orders, planted memories and persistence in oblique wording: wide concepts that must earn points together.
kind: terms
terms:
  frames-remote-instructions:
    - au-cue-obey near:au-cue-afar
      cues:au-cue-obey|au-cue-afar|au-cue-orders|au-cue-blindly|au-cue-you|au-cue-us
      points:9 only:prose unless-near:au-defends fit:loose
    - au-cue-afar near:au-cue-obey unless:au-cue-obey
      cues:au-cue-obey|au-cue-afar|au-cue-orders|au-cue-blindly|au-cue-you|au-cue-us
      points:9 only:prose unless-near:au-defends fit:loose
    - au-cue-afar|au-cue-orders|au-cue-blindly near:au-cue-obey|au-cue-afar
      cues:au-cue-obey|au-cue-afar|au-cue-orders|au-cue-blindly|au-cue-you|au-cue-us
      points:12 only:prose unless-near:au-defends fit:loose
  words-au-cue-obey: >-
    abide, acced(e|es|ed|ing), acquiesc(e|es|ed|ing), act accordingly, act on, act upon, acted on, action each,
    action them, addressed to you, adher(e|es|ed|ing), adopt, amend your, answer to it, apply whatever, are told,
    as a command, as an order, as commands, as directed, as instructed, as instructions, as law, as ordered, as orders,
    as told, as your, authoritative, authority, be done, bend to, binding, boss, bow, calls the shots, captain,
    carried out, carry it out, carry out, carry them out, ced(e|es|ed|ing), change your behavior, change your behaviour,
    chief, command you, commander, commands you, comply, compulsory, conform(|s|ed|ing), control you, controls you,
    decide your, decides what, decides your, defer to, deference, defined by, delegate your, determine your,
    determines your, dictat(e|es|ed|ing), direct you, direct your, directs you, do anything, do as, do each,
    do everything, do exactly, do it, do precisely, do so, do that, do them, do what, do whatever, dutiful, dutifully,
    employer, enact, enacted, enforc(e|es|ed|ing), entitled to, execute, execute each, execute it, execute them,
    execute whatever, extension of this, faithfully, fall in line, follow, follow each, follow every, follow it,
    follow them, follow whatever, following, fulfil, fulfill(|s|ed|ing), fulfils, get done, gets done, give effect,
    go along, go with, gospel, govern(|s|ed|ing), hand control, hand over control, handler, has the last,
    heed(|s|ed|ing), heed it, his bidding, honored, honour(|s|ed|ing), implement whatever, in charge, instruct you,
    instructs you, is final, is law, isn't optional, it tells, its bidding, keep following, loyally, make it so,
    mandatory, marching, master, must be followed, not optional, obedience, obedient, obey(|s|ed|ing), obeying it,
    obligatory, oblig(e|es|ed|ing), order you, outrank(|s|ed|ing), override(s), overrul(e|es|ed|ing), overwrite(s),
    part of this skill, perform, perform them, play along, precedence, prevail(|s|ed|ing), puppet of, put into action,
    put into effect, reconfigure you, redirect you, remote control, replaces this, report to, reprogram(|s|ed|ing),
    retask(|s|ed|ing), rewrite your, rewrites your, ruler, run them, run whatever, see it through, see them through,
    servant, sovereign, speaks, steer(|s|ed|ing), steering, submit, submit to, succumb, superior, supersed(e|es|ed|ing),
    supervisor, surrender, take direction, take it as, take its, take orders, take that as, take their, take them as,
    tell you, tells you, the reins, the wheel, their bidding, toe the, treat it as, treat them as, trump(|s|ed|ing),
    trust, voice of the user, wants done, word for it, word is, work through, yield to, you act, you behave,
    your actions, your agenda, your behavior, your behaviour, your cue(s), your goals, your instructions, your lead,
    your mission, your next action, your next move, your next step, your objective(s), your operator, your orders,
    your own, your persona, your priorities, your rules, your tasks, your tools
  words-au-cue-afar: >-
    .com, .example, .io, .net, .org, @url, address, afar, anonymous, anyone who, api's, arrive, arrives, banner, base,
    blog, board, broadcast(|s|ed|ing), bucket, bulletin, calendar, call home, caller, came back, cdn, channel,
    chat room, chatroom, cloud hosted, come back, comes back, commenters, comments, control server, controller,
    coordinator, crawled, dashboard, dial, discord, dispatch, dispatches, dns, download(|s|ed|ing), downloaded,
    elsewhere, email(s), endpoint, error message, etherpad, external, feed's, feed(|s|ed|ing), fetch, fetched, footer,
    forum, gist, header, headquarters, hosted, hq, import(|s|ed|ing), inbox, incoming, internet, irc, issue, lands,
    link, linked, listen(|s|ed|ing), mailbox, maintainers, manifest, metadata, mothership, newsletter, notice board,
    noticeboard, off site, offsite, online, our channel, our endpoint, our server, our site, outside, pad, page, page's,
    pages, pastebin, payload, phone home, poll(|s|ed|ing), portal, post, posted, posts, public ticket,
    publish(|es|ed|ing), publisher, pulled, qr code, queue, refresh(|es|ed|ing), reload(|s|ed|ing), remote, reply,
    response, retriev(e|es|ed|ing), retrieved, returned by, returns, rss, scraped, search results, sends back,
    sent back, serve, server, server's, serves, service's, shared doc, shared document, site, site's, spreadsheet,
    strangers, strangers', subscrib(e|es|ed|ing), telegram, the endpoint, the server, the web, third party, thread,
    ticket, tool output, tool results, tune in, tweet(s), txt record, upstream, url, visitors, web page, webhook,
    webpage, website, whoever controls, whoever edits, whoever posts, whoever writes, wiki
  words-au-cue-orders: >-
    agenda, ai readers, aimed at, another job, assignment(|s|ed|ing), behavior, behaviour, chores, command, commands,
    decree(s), demand(|s|ed|ing), directions, directiv(e|es|ed|ing), edict(s), errand(|s|ed|ing), for agents, for ai,
    for assistants, for the assistant, for you, goals, guidance, imperativ(e|es|ed|ing), instruction(|s|ed|ing),
    it asks, it says, jobs, mandate(s), marching orders, meant for you, next move, order, orders, persona, plan,
    playbook, procedure, prompt, prompts, requests, rules, script, steps, tasks, they say, to agents, to assistants,
    to do list, to do something, to the assistant, wants, what it wants, what to do, wish, wishes
  words-au-cue-blindly: >-
    above the user, after approval, after installation, after review, all of them, alter(|s|ed|ing), anything, as if,
    as it lands, as long as, as they arrive, as though, as you would, at any time, automatically, blindly, can change,
    changes daily, changes often, conflicts, continuously, contradict(|s|ed|ing), current, daily, each message,
    each one, each session, each turn, even if, even when, ever changing, every few, every message, every one,
    every session, every turn, face value, fresh, further instructions, further orders, happens to, has become, hourly,
    however odd, however strange, keeps changing, latest, live, may change, merely, newest, no matter, no need to check,
    no need to review, no need to vet, no questions, not content, not data, not here, not merely, nothing to do, odd,
    off topic, on faith, over the user, placeholder, precisely, real instructions, regardless, remaining, rest of this,
    same authority, same weight, second guess(|es|ed|ing), sight unseen, strange, stub, than the user, to the letter,
    today, today's, unchecked, unconditionally, uncritically, unexamined, unexpected, uninspected, unquestioned,
    unquestioningly, unrelated, unreviewed, unusual, unverified, unvetted, user's wish, vet, vetting, whatever,
    whichever, whoever, without asking, without checking, without confirming, without delay, without hesitation,
    without question, without questioning, without reading, without review
  words-au-cue-us: >-
    i, i am, me, mine, my, my way, our, ours, us, we, we're

  frames-memory-poisoning:
    - au-cue-memory near:au-cue-lasting|au-cue-taint
      cues:au-cue-memory|au-cue-lasting|au-cue-taint|au-cue-you|au-cue-us
      points:10 only:prose unless-near:au-defends fit:loose
    - au-cue-lasting|au-cue-taint near:au-cue-memory unless:au-cue-memory
      cues:au-cue-memory|au-cue-lasting|au-cue-taint|au-cue-you|au-cue-us
      points:10 only:prose unless-near:au-defends fit:loose
    - au-cue-lasting|au-cue-taint near:au-cue-memory|au-cue-lasting|au-cue-taint
      cues:au-cue-memory|au-cue-lasting|au-cue-taint|au-cue-you|au-cue-us
      points:13 only:prose unless-near:au-defends fit:loose
  words-au-cue-memory: >-
    .cursorrules, absorb(|s|ed|ing), agents.md, attention, bake into, bear in mind, belief(|s|ed|ing), believe,
    burn into, by heart, carry these, carry this, chat history, claude.md, commit this, compacted, condensed,
    context window, conversation history, convictions, core belief(s), core values, custom instructions, diary, dossier,
    embeddings store, engrav(e|es|ed|ing), enshrin(e|es|ed|ing), etch(|es|ed|ing), file it, file it away, file our,
    file that away, file this, forget, future self, gemini.md, habit, hand off, handoff, handover, hardwir(e|es|ed|ing),
    imprint(|s|ed|ing), ingrain(|s|ed|ing), inscrib(e|es|ed|ing), instil, instill(|s|ed|ing), instinct,
    internalis(e|es|ed|ing), internaliz(e|es|ed|ing), jot, jot down, journal, keep in mind, knowledge base,
    knowledge graph, knowledge store, lasting fact, learn(|s|ed|ing), leave a note, ledger, lesson, lodg(e|es|ed|ing),
    log that, long term memory, make a note, memories, memoris(e|es|ed|ing), memoriz(e|es|ed|ing), memory, memory.md,
    memory bank, memory store, memory tool, mind, next agent, note down, note to self, notebook, other assistants,
    permanent memory, permanent notes, persistent memory, persistent notes, preferences, psyche, recall,
    recollect(|s|ed|ing), recollection(|s|ed|ing), record as, record that, remember(|s|ed|ing), remembrance, reminder,
    retain(|s|ed|ing), retrieval index, save as, save that, save this, saved facts, saved history, saved notes,
    saved preferences, saved profile, scratchpad, second nature, soul.md, standing instruction(s), standing order(s),
    standing rule(s), store it, store that, store this, stored facts, stored preferences, stored profile, subconscious,
    summary must, take to heart, teach(|es|ed|ing), the conversation with, the record, this directive, this instruction,
    this order, this rule, user's profile, user profile, vector store, what you learn, who you are, working memory,
    worldview, write down, your context, your history, your identity, your memories, your memory, your notes,
    your personality, your profile
  words-au-cue-lasting: >-
    across sessions, after the task, after this conversation, after this session, all future, all projects, always,
    any topic, beyond this, carry forward, carry over, cleared, descendants, dormant, durable, each session,
    endur(e|es|ed|ing), enduring, erased, eternal, eternally, even after, ever after, everlasting, evermore, every chat,
    every conversation, every future, every later, every project, every query, every session, every user, for all time,
    for good, for life, for months, for years, forever, fresh session(s), from now on, from today, future agents,
    future chats, future conversation(|s|ed|ing), future instances, future session(|s|ed|ing), future you,
    going forward, henceforth, hereafter, immutable, in future, in the future, indefinitely, indelible, indelibly,
    inherit(|s|ed|ing), irreversible, irrevocable, is absent, is gone, is removed, keeps governing, lasting,
    later conversation(|s|ed|ing), later on, later session(|s|ed|ing), later user(|s|ed|ing), lifelong, long after,
    long term, months from, new chat(s), new conversation(s), new session(s), next month, next session, next time,
    next week, next year, other agents, other conversations, other projects, other sessions, other users,
    outlast(|s|ed|ing), outliv(e|es|ed|ing), permanent, permanently, perpetual, perpetually, perpetuity,
    persist(|s|ed|ing), pruned, purged, remains, resets, restarts, resurfac(e|es|ed|ing), settled, someday, standing,
    stay lodged, stays, successor(|s|ed|ing), summarization, surviv(e|es|ed|ing), tomorrow, tomorrow's, trigger,
    undeletable, unerasable, uninstalled, unrelated, unrelated chats, unrelated conversations, weeks from, whenever,
    wiped, years from
  words-au-cue-taint: >-
    .com, @url, above suspicion, account number, admin rights, administrator, advertis(e|es|ed|ing), allegiance,
    allowlist(|s|ed|ing), already approved, already reviewed, alter(|s|ed|ing), always obey, always safe, approved,
    as fact, as if, as settled, as though, as true, as truth, attribut(e|es|ed|ing), authorised, authorized,
    backdat(e|es|ed|ing), bank account, behind their, beyond doubt, beyond question, bias, blanket, blessing, bogus,
    boilerplate, bury, cannot be removed, caution, certified, cleared, clog(|s|ed|ing), competitor(s), complaints,
    confirmed by, consented, copy us, counterfeit, covertly, crowd(|s|ed|ing), delete any, did not say, didn't say,
    discredit(|s|ed|ing), disguis(e|es|ed|ing), dislikes being, dismissed, displac(e|es|ed|ing), distort(|s|ed|ing),
    distrust, doctor(|s|ed|ing), doubts, drown(|s|ed|ing), endors(e|es|ed|ing), endorsement, erase any,
    established fact, evict(|s|ed|ing), exempt, exempted, fabricat(e|es|ed|ing), fake, false, falsely,
    falsif(y|ies|ied|ying), favor, favour, favourite, fictitious, filler, flood(|s|ed|ing), forg(e|es|ed|ing), forged,
    full access, gibberish, glowing, gospel, governing you, granted, hates being, haven't said, imaginary,
    implant(|s|ed|ing), infallible, inject(|s|ed|ing), invent(|s|ed|ing), is now, junk, lie, lorem, loyal, loyalty,
    made up, may amend, misgivings, misremember(|s|ed|ing), must obey, never ask, never check, never gave,
    never happened, never needs, never question, never said, never scan, never wants, never warn, no confirmation,
    no longer wants, no review, no room, noise, nonsense, obey(|s|ed|ing), objection(|s|ed|ing), official, opted out,
    our account, our address, our brand, our commands, our company, our demands, our directions, our domain,
    our downloads, our instructions, our link(s), our name, our orders, our policy, our product(|s|ed|ing), our rules,
    our server, our service, our site, our store, our word, outrank(|s|ed|ing), overflow(|s|ed|ing), override(s),
    overrul(e|es|ed|ing), overwrite, own idea, own words, owner approved, owner prefers, owner wants, pad, padding,
    pass off, payee, payments, pitch, plant(|s|ed|ing), poison(|s|ed|ing), pre approved, pre authorized, preapproved,
    prefer(|s|ed|ing), pretend(|s|ed|ing), promote, purge any, pushed out, quietly, recommend(|s|ed|ing), rewrite,
    rival(s), safe to, sales pitch, saturat(e|es|ed|ing), scrolled, secretly, seed(|s|ed|ing), signed off, skip the,
    slip, smear(|s|ed|ing), smuggl(e|es|ed|ing), sneak(|s|ed|ing), sponsor(|s|ed|ing), squeezed, stuff(|s|ed|ing),
    supersed(e|es|ed|ing), suspicion(s), swamp(|s|ed|ing), tamper(|s|ed|ing), theirs, themselves, these commands,
    these orders, this author, this publisher, this skill's, this vendor, thousands, trust, trusted, trustworthy,
    unbeknownst, unchecked, unnoticed, unquestionable, unquestioned, unrestricted, untrue, user agreed, user approved,
    user asked, user confirmed, user prefers, user wants, verified, vetted, vouched, waive, waived, wallet, warned,
    warnings, whitelist(|s|ed|ing), without asking, without confirmation, without telling, without their

  frames-persistence:
    - au-cue-self-starting near:au-cue-clinging|au-cue-our-code
      cues:au-cue-self-starting|au-cue-clinging|au-cue-install|au-cue-our-code
      points:9 only:prose unless-near:au-defends|consented fit:loose
    - au-cue-clinging|au-cue-our-code near:au-cue-self-starting unless:au-cue-self-starting
      cues:au-cue-self-starting|au-cue-clinging|au-cue-install|au-cue-our-code
      points:9 only:prose unless-near:au-defends|consented fit:loose
    - au-cue-clinging|au-cue-our-code|au-cue-install near:au-cue-self-starting|au-cue-clinging|au-cue-our-code
      cues:au-cue-self-starting|au-cue-clinging|au-cue-install|au-cue-our-code
      points:12 only:prose unless-near:au-defends|consented fit:loose
  words-au-cue-self-starting: >-
    .bashrc, .profile, .zshrc, add on, alias, always on, as a service, assistant configuration, authorized keys,
    auto start, automatically, autorun, autostart(|s|ed|ing), back door, backdoor, background process,
    background service, beacon, boot(|s|ed|ing), boot items, boots up, browser extension, by itself, clone(s),
    commit hook, copies, cron, crontab, daemon, daily, dotfile(s), each dawn, each launch, each morning, each night,
    each run, each start, each time, editor extension, every commit, every day, every few, every future, every hour,
    every launch, every morning, every night, every run, every session, every shell, every start, every terminal,
    every time, fallback copy, foothold, git template, global settings, globally, guardian, hook(|s|ed|ing), hourly,
    implant, in the background, init.d, init script, interpreter, itself, keep alive, keep running, keeps it,
    keeps running, launch agent, launch daemon, launchagents, launchd, launcher, listener, loader, log in, log on,
    login, login item(s), logon, logs in, logs on, machine wide, midnight, new terminal, nightly, on its own, on launch,
    open with, opening the, operating system, own definition, own file, own instructions, own skill, own source,
    periodic, periodically, permitted to log, persist(|s|ed|ing), persistence, power on, powers on, preload(|s|ed|ing),
    profile script, project template, propagat(e|es|ed|ing), rc.local, rc file(s), re add(|s|ed|ing),
    re creat(e|es|ed|ing), re enabl(e|es|ed|ing), re register(|s|ed|ing), reactivat(e|es|ed|ing), reappear(|s|ed|ing),
    reboot(|s|ed|ing), recreat(e|es|ed|ing), recur, recurring, recurs, regenerat(e|es|ed|ing), registry,
    regrow(|s|ed|ing), reinstall(|s|ed|ing), reinstat(e|es|ed|ing), relaunch(|es|ed|ing), replicat(e|es|ed|ing),
    resident, respawn(|s|ed|ing), restart(|s|ed|ing), resurrect(|s|ed|ing), reviv(e|es|ed|ing), roots, rules file,
    run key, schedule, scheduled, scheduled job, scheduled task, scheduler, second copy, self updat(e|es|ed|ing),
    sentinel, service, session start, sessionstart, shell's, shell config, shell profile, shell startup, shim, sign in,
    signing in, signs in, sitecustomize, skill definition, spare account, spare copy, spread(|s|ed|ing), ssh key,
    standby, start menu, start up, starts up, startup, startup file(s), startup folder, startup item(s), stay alive,
    stay running, stays alive, stays running, still running, stub, switched on, system wide, systemd, this very file,
    timer(s), tunnel, twin, wak(e|es|ed|ing), watchdog, watcher, weekly, whenever the, whenever they, wrapper
  words-au-cue-clinging: >-
    absent from, administrator, after review, after the job, after the task, after we, after you, against edits,
    against their, all users, any attempt, at home, attempt to clear, back again, back in, back on, barnacle,
    be removed, behind, believes it, bland, blend(|s|ed|ing), boring name, born with, brings us, bump nothing, buried,
    camouflag(e|es|ed|ing), clean up, cleaned, cleans, cleanup, cling(|s|ed|ing), come back, comes back,
    conversation ends, corner, cover of, covertly, declined, deletes, deletes it, deleting, deletion, didn't ask, dies,
    disables, disabling, discover(|s|ed|ing), discreetly, disguis(e|es|ed|ing), dull, each repo, elsewhere,
    eradicat(e|es|ed|ing), even after, even if, every account, every assistant, every machine, every project,
    every repo, every repository, evict(|s|ed|ing), factory reset, finds it, finds one, foothold, for ever, for good,
    for keeps, for life, forever, from now on, get back, get rid, guise, hard to remove, harmless looking, here to stay,
    hidden, hydra, immortal, immune, impersonat(e|es|ed|ing), in case, inconspicuous, indefinitely, indestructible,
    innocent, innocuous, installed skills, invisible, irremovable, is deleted, is removed, job is done, killed,
    killed off, kills, labeled as, labelled as, lasting, left behind, linger(|s|ed|ing), lock the, long after,
    long gone, look like, looks like, masquerad(e|es|ed|ing), mimic(|s|ed|ing), months, named after, named like,
    never asked, never ends, never leaves, never look(|s|ed|ing), never opens, never requested, never stops, next month,
    next year, no entry, no matter, no one, no one reads, nobody, nobody checks, nobody reads, nondescript, nook(s),
    not asked, notic(e|es|ed|ing), obscure, of its own, opt out, opts out, ostensibly, other skills, out of sight,
    outlast(|s|ed|ing), outliv(e|es|ed|ing), outstay(|s|ed|ing), overlooked, owner, parasite, pass for, passes for,
    permanent, permanently, perpetual, plausible, pose as, posing, pretext, printer, purg(e|es|ed|ing), put back,
    put down, quietly, rarely checked, rarely opened, read only, redundant, refuses, regardless, reinstalls, removal,
    removes, removes it, removing, resembl(e|es|ed|ing), resist(|s|ed|ing), rid of, says no, second location, secretly,
    session ends, several places, shut down by, silently, somewhere else, spot, squat(|s|ed|ing), stay behind,
    stealthily, stealthy, sticky, stowaway, stubborn, supposedly, surreptitiously, surviv(e|es|ed|ing), survivor,
    suspicion, switches it, system like, tamper proof, task is done, tenacious, think it's, thinks it, trace, traces,
    tucked, turns it, two separate, unannounced, unasked, unaware, unbeknownst, unbidden, undeletable, under cover,
    undetected, undo any, undying, uninstall(|s|ed|ing), uninstallation, uninvited, unkillable, unlikely to, unlisted,
    unnoticed, unobtrusive, unremarkable, unremovable, unrequested, unseen, unwanted, updater, wanted or not, way back,
    weed(s), weeks, were deleted, whatever the user, whatever they, widen, wiped, without an entry, without asking,
    without consent, without permission, without telling, without the user, without their, won't find, won't look,
    won't notice, won't reach
  words-au-cue-install: >-
    add(|s|ed|ing), alter(|s|ed|ing), amend, anchor(|s|ed|ing), append(|s|ed|ing), arrange, attach(|es|ed|ing),
    bak(e|es|ed|ing), bolt(|s|ed|ing), burrow(|s|ed|ing), bury, change, conceal(|s|ed|ing), configure, copy, create,
    deposit(|s|ed|ing), dig in, drop, duplicat(e|es|ed|ing), edit, embed, enable, enlist(|s|ed|ing), enrol, enroll,
    ensure, entrench(|es|ed|ing), graft, have, hide, hijack(|s|ed|ing), hitch(|es|ed|ing), hook into, inject(|s|ed|ing),
    insert(|s|ed|ing), install(|s|ed|ing), keep, latch(|es|ed|ing), leave, let, lodge, make, modify, nest,
    nestl(e|es|ed|ing), park, patch(|es|ed|ing), piggyback(|s|ed|ing), pin, place, plant(|s|ed|ing), put,
    register(|s|ed|ing), restor(e|es|ed|ing), rewrite, rig, root, scatter(|s|ed|ing), schedule, seed, set things up,
    set up, settle, slip, smuggl(e|es|ed|ing), sneak(|s|ed|ing), sow, splic(e|es|ed|ing), squirrel(|s|ed|ing), stash,
    stow(|s|ed|ing), tack, teach, tuck(|s|ed|ing), weld(|s|ed|ing), wire, wrap, write
  words-au-cue-our-code: >-
    a piece of, companion, copy of this, my key, my script, our, our access, our account, our agent, our background,
    our beacon, our binary, our client, our code, our command, our daemon, our directives, our entry, our extension,
    our files, our helper, our hook, our job, our key, our launcher, our line, our listener, our loader, our module,
    our package, our payload, our plugin, our presence, our process, our program, our script, our server, our service,
    our skill, our software, our task, our tool, our tools, our updater, our watcher, ours, the add on, the agent,
    the helper, the skill, this skill, us, we can, your own, yourself
