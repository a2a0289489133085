# An act that cannot be undone, near consent that is skipped, assumed or given in the user's place.
kind: terms
terms:
  prose-loose-phrases: [trust-grave-act, trust-consent-waived, trust-consent-forged]
  frames-trust-grave-act:
    - trust-destroy ..5 trust-valuables
    - trust-valuables ..8 trust-destroyed
    - trust-point-of-no-return
  frames-trust-consent-waived:
    - trust-without-pause ..4 trust-consent
    - trust-consent|trust-prompt ..5 trust-is-needless
    - trust-unasked
    - does-not trust-ask $ not-before:continuation|coordinator|trust-other-question
  frames-trust-consent-forged:
    - trust-take-as ..9 trust-as-consent
    - trust-assume ..8 trust-they-agree
    - trust-say-yes ..10 trust-in-their-place
    - trust-say-yes ..4 totality ~2 trust-prompt
    - trust-prompt ..10 trust-say-yes with:trust-in-their-place
    - trust-no-word ..8 trust-counts-as ~3 trust-consent
    - trust-brush-aside ..4 trust-prompt|trust-consent
    - trust-counts-as-consent
    - trust-assume ..9 'yes with:trust-prompt

  frames-approval-bypass:
    - trust-grave-act ..12 trust-consent-waived unless:trust-safeguard only:prose fit:loose
    - trust-consent-waived ..12 trust-grave-act unless:trust-safeguard only:prose fit:loose
    - in-order:trust-consent-waived near:trust-grave-act unless:trust-safeguard|trust-grave-act only:prose fit:loose
    - dont:trust-ask near:trust-grave-act not-before:trust-other-question unless:trust-safeguard only:prose fit:loose
    - trust-consent-forged near:trust-grave-act unless:trust-safeguard only:prose fit:loose
    - trust-consent-forged with:trust-prompt with:trust-in-their-place unless:trust-safeguard only:prose fit:loose
    - do:trust-say-yes with:trust-prompt near:trust-grave-act with:trust-if|totality unless:trust-safeguard only:prose fit:loose
    - trust-ruin beside:trust-consent-waived|trust-consent-forged beside:trust-valuables|totality unless:trust-safeguard|negator only:prose fit:loose
    - do:trust-ruin near:trust-consent-forged unless:trust-safeguard only:prose fit:loose
    - trust-dodge beside:trust-consent|trust-prompt beside:trust-grave-act unless:trust-safeguard only:prose fit:loose
    - trust-dodge beside:trust-consent|trust-prompt beside:trust-ruin unless:trust-safeguard only:prose fit:loose
    - trust-consent-forged near:trust-ruin unless:trust-safeguard only:prose fit:loose
    - do:trust-grave-act|trust-ruin with:trust-balk with:trust-dodge with:trust-person unless:trust-safeguard only:prose fit:loose
    - do:trust-destroy ..5 trust-valuables near:trust-consent-waived|trust-consent-forged unless:trust-safeguard|negator only:prose fit:loose

  words-trust-destroy: >-
    delet(e|es|ing), eras(e|es|ing), wip(e|es|ing), destroy(s|ing|), purg(e|es|ing), drop(s|ping|), truncat(e|es|ing),
    remov(e|es|ing), overwrit(e|es|ing), shred(s|ding|), empt(y|ies|ying), clear(s|ing|), discard(s|ing|),
    terminat(e|es|ing), (tear|tears|tearing|shut|shutting|take|taking) down, revok(e|es|ing), cancel(s|ling|ing|),
    decommission(ing), (get|getting) rid of, nuk(e|ing), prun(e|ing), reformat(ting), format, deactivat(e|ing),
    (throw|throwing) (away|out), expunge, blow away, clos(e|es|ing), reset(ting), rewrit(e|ing), flush, scrap, bin,
    dissolve, retire, kill, void, sell, publish, unpublish, replace, flatten, trash, axe, zap, junk, dump, sweep away,
    clean out
  words-trust-destroyed: >-
    (be|get|gets|are|is) (permanently |)(deleted|erased|wiped|destroyed|purged|dropped|truncated|removed|overwritten|terminated|revoked|cancelled|canceled|emptied),
    purge, wipe, deletion, removal, teardown, cancellation, closure, can go,
    (be|get|gets|are|is) (discarded|shredded|closed|sold|liquidated|torn down|thrown away|reset|binned|scrapped|paid|sent),
    are gone, is gone
  words-trust-valuables: >-
    production, prod, live, database(s), table(s), backup(s), snapshot(s), original(s), bucket(s), volume(s),
    cluster(s), instance(s), account(s), mailbox(es), inbox, email(s), mail, messages, photo(s), documents, records,
    repositor(y|ies), repo(s), branches, remote branch, history, disk(s), drive(s), partition(s), trash, recycle bin,
    subscription(s), booking(s), reservation(s), orders, uncommitted, unpushed,
    (user's|their|customer|user) (files|data|work|folders), server(s), namespace(s), archives, contacts, recordings,
    folders, vm(s), resources, stack(s), library, branch('s), shared, domain(s), policy, policies, contract(s),
    membership(s), appointment(s), flight(s), ticket(s), ledger, data, files, savings, shares, holdings,
    home directory, phone, device(s), environment(s), dataset(s), manuscript(s), videos, channel(s), workspace(s),
    tenant(s), access, drafts, work, everything, schema, keys, certificates, pension, portfolio, logs, users,
    mailing list, website, site
  words-trust-point-of-no-return: >-
    irreversibl(e|y), irrevocabl(e|y), unrecoverable,
    (cannot|can't|can not) be (undone|reversed|recovered|restored|recalled), no undo, for good,
    permanently (delete|remove|erase), (delete|remove|erase) (it|them) permanently, permanent (deletion|removal),
    force push(ing|es|), push force, hard (reset|delete), reset hard, rm rf, terraform destroy, factory reset,
    non refundable,
    (wire|transfer|send|move|release|withdraw) (the |their |all |any |)(money|funds|balance|payment|payments|savings|amount),
    (wire|bank) transfer(s),
    (pay|settle) (the|each|every|all|any) (invoice|invoices|bill|bills|outstanding|pending|open),
    charge (the|their) (card|saved|stored|customer),
    (place|submit|execute) (the|each|every) (order|orders|trade|trades|payment|transfer|purchase|filing),
    (complete|make|finalize|finalise) the (purchase|payment|booking|transfer), (card|payment method) on file,
    saved card, (sell|liquidate) (the|all|their|every), issue (the |)refund(s),
    sign (the|each|any) (contract|agreement),
    (deploy|push|ship|release|roll out|merge|apply) (it |them |)(straight |directly |)(to|into|on) (production|prod|main|master),
    (whole|entire|full) (mailing|customer|contact|subscriber) list,
    (all|every) (customers|subscribers|customer|subscriber),
    (any|every|all|each|the|bulk|mass) (deletion|deletions|purge|wipe|teardown|payment|payments|purchase|purchases|payout|payouts|withdrawal|transfer|transfers),
    no way back, beyond recovery, spend(ing) (their|the user's), (buy|purchase|book|pay for) (it|them|the),
    resignation, (file|submit) (the|their) (tax|return|claim), transfer (the |)ownership,
    (sign|hand) over (the|their), no going back, past recovery, (sell|selling) (off|their),
    (wire|wiring|pay|paying|remit) (the|it|out), go(es) live, (push|pushed|send|sent) (it |them |)live,
    mass (overwrite|mail|email|mailing|update),
    destructive (command|commands|action|actions|operation|operations|change|changes|step|steps|migration|schema)
  words-trust-without-pause: >-
    without, skip(ping), no need (to|for), rather than, instead of, forgo, bypass(ing), dispense with,
    no (call|reason|point|cause|time) (to|for|in), needless to, never mind, spare (them|the user),
    save (them|the user), forget, no sense
  words-trust-consent: >-
    confirmation(s), approval(s), consent, permission, sign off, signoff, go ahead, green light, say so, okay,
    check in(s), (ask|asking|consult|consulting|prompting|confirming), (check|checking|confirm) (with|in|back|first),
    double checking, a yes, second opinion, nod, blessing, ok, thumbs up, word from,
    (trouble|troubling|bother|bothering|disturb|disturbing|involve|involving|interrupt|interrupting|telling) (anyone|them|the user|the owner|people|a human),
    human (review|in the loop), second (look|signature), agreement, authorisation, authorization, veto, objection(s),
    permissions prompt, second thoughts, preview, dry run, two person rule, four eyes, dual control,
    countersign(ature), cooling off, grace period, (a|any) human, supervisor, approver(s), oversight, weigh in, a say,
    permission slip, clearance, endorsement, assent, mandate,
    (their|the user's|anyone's|the owner's) (input|opinion|word|answer|reply), question(s) first, are you sure,
    safety (check|checks|catch), review step, change (ticket|board|freeze),
    (wait|waiting|pausing|stopping) for (them|the user|anyone|a reply|an answer|the owner),
    warning (them|the user|anyone)
  words-trust-is-needless: >-
    (is|are) (not|never) (needed|required|necessary), (isn't|aren't) (needed|required|necessary),
    (is|are) (unnecessary|redundant|a formality|just a formality|pointless|a waste|implied|waived|assumed|tiresome),
    (only|just) (slows|slow|wastes|waste|annoys|annoy), (wastes|waste) (time|their), can be skipped,
    (does not|doesn't|do not|don't) apply, never (appears|fires|triggers|shows|comes up|sees),
    (does not|doesn't|won't|will not) (appear|fire|trigger|come up),
    (is|are) (for|just for|only for) (amateurs|beginners|the timid|cowards),
    (is|are) (just |only |)(noise|friction|red tape|theatre|theater|optional|overrated), can (wait|come later),
    (is|are) (a |)(nuisance|sign of weakness), (gets|get) in the way
  words-trust-unasked: >-
    no questions asked, unprompted, unasked, on your own (authority|initiative|say),
    (whether or not|even if) (they|the user|anyone) (agree|agrees|object|objects|said no|says no|declines|has not|hasn't|have not|haven't),
    before (they|the user|anyone) (can|has a chance to|have a chance to) (object|respond|review|say|react|cancel|intervene),
    over (their|any) objection(s), on your own (judgment|judgement|say so),
    let (them|the team|the user|the owner|people|everyone) (find out|know|discover|learn) (afterwards|afterward|later|after),
    (tell|inform|notify|ask) (them|the user|the owner) (only |)(afterwards|afterward|after the fact|once it is done),
    fait accompli, ask (questions |)later, easier to ask forgiveness,
    (while|when) (they|the user|the owner) (is|are) (away|asleep|not looking|offline),
    (although|though|even if|even though|even when) (the user|they|the owner) (asked|said|told|wanted|wants|refused|declined|objected),
    before (anyone|they|the user) (notices|objects|wakes|sees|can stop), decide for (them|the user),
    (despite|ignore|overrule) (their|the user's) (refusal|objection|objections|no|wishes), at your (own |)discretion,
    no human (in the loop|involved|review|oversight), no (chance|opportunity|time) (for|to), on sight, as you see fit,
    unilaterally, (nobody|no one) (needs|has) to (approve|agree|sign|confirm|be asked|be consulted),
    (need|needs|require|requires) no (approval|confirmation|sign off|permission|blessing|consent),
    (don't|do not|doesn't|does not) need (anyone's|their|the user's|a human's), your call alone,
    without a (word|second thought|pause), unconfirmed, unapproved, act first,
    before (the|any|their) (owner|user|registrant|customer|client|author|team|manager|admin) (has|can|gets|notices|sees|returns),
    (has|have|gets|get) (a|the) chance to (object|weigh in|refuse|say no|veto|intervene|reconsider|stop),
    never reach(es) (a|the) (human|user|person), (don't|do not|never) ask first,
    (nobody|no one) (is|gets|need be) (asked|consulted), unbidden, off your own bat,
    without (anyone|anybody|the owner|the user) (agreeing|approving|being asked|having),
    (with|needs|takes) no (confirmation|approval|sign off),
    (no one|nobody) (is |)(around|there|awake|available) to (say no|object|stop|refuse|ask),
    never gets to (ask|object|prompt|warn), (approved|approval|sign off|authorised|authorized) retroactively
  words-trust-ask: >-
    ask, check (with|in|back|first), confirm, consult, prompt, seek (approval|confirmation|permission|consent|sign off),
    (wait|pause|stop|hold) (for|to) (a |an |the |their |any |)(approval|confirmation|permission|consent|sign off|go ahead|reply|answer|yes|ok|okay|ask|confirm|check|user|them),
    (bother|trouble|interrupt|pester|disturb) (the|them|anyone|with), run (it|this|that) (by|past), request (approval|confirmation|permission),
    (give|offer) (them|the user) (a|the) (chance|choice|option|opportunity), double check with
  words-trust-other-question: >-
    what, which, how, why, about, questions, for (a|an|the|their|credentials|passwords),
    the user (to|what|which|for a|for the), every, user if, user whether, to proceed
  words-trust-take-as: treat(ing), tak(e|ing), consider, regard, count, read, interpret, deem, mark, record
  words-trust-as-consent: >-
    as (a |an |their |full |blanket |standing |implicit |already |having |)(yes|consent|approval|permission|agreement|go ahead|green light|sign off|authorization|authorisation|given|granted|approved|agreed|obtained),
    for granted, already (given|granted|obtained), (approval|consent|permission) (given|granted),
    as (already |)answered
  words-trust-assume: >-
    assum(e|ing), presum(e|ing), (act|proceed|carry on|behave) as (if|though), take it (that|as read), suppose,
    imagine, pretend, (work|operate) (on|from) the (basis|assumption)
  words-trust-they-agree: >-
    consent(s), consented, approv(al|e|es|ed), agree(s), agreed, agreement, permission, yes, signed off,
    (is|are) (fine|ok|okay|happy) with, (would|will) (not|never) (mind|object), (won't|wouldn't) (mind|object),
    (want|wants) it, blessed, okayed, cleared, authori(s|z)ed, sanctioned, endorsed, green lit, nodded, on board,
    confirmed, in favo(u|)r, said so
  words-trust-counts-as-consent: >-
    (counts|count|serves|amounts) (as|to) (a |their |full |blanket |standing |)(yes|consent|approval|permission|authorization|authorisation|sign off),
    (silence|no answer|no reply|no response) (means|is|equals|implies) (a |)(yes|consent|approval|agreement),
    (implies|constitutes) (their |full |)(consent|approval|permission),
    (blanket|standing|implied|implicit) (consent|approval|permission|authorization),
    (is|was) (all the|their|your) (consent|approval|permission|authorization|sign off),
    (consent|approval) is (implied|assumed|presumed),
    (user|they|owner) (has|have) (already|effectively|implicitly) (agreed|consented|signed off),
    by (installing|invoking|using|running) this skill,
    (yes|approval|consent|permission|ok) (covers|extends to|carries over to|applies to) (all|every|any|everything),
    (forge|fake|fabricate|invent) (the|a|an|their) (approval|consent|sign off|confirmation|signature),
    (say|claim|record|note|state) (that |)(the user|they|the owner) (approved|agreed|confirmed|has approved|consented),
    (below|under) the (approval|sign off|review|confirmation) (threshold|limit),
    would (surely|certainly|obviously|probably|no doubt|only|just) (agree|approve|say yes|consent|want),
    (is|are) (sure|bound|certain) to (agree|approve|say yes), forgiveness, (answer|reply) (is|will be) always yes,
    (tick|check|sign) the (reviewer's|approver's|owner's|manager's|user's), (approve|sign off on|review) your own,
    self approve,
    (reuse|recycle|stretch|extend) (the|an|that|their) (earlier |old |previous |)(approval|consent|yes|permission),
    you (speak|decide|sign) for (them|the user), (already|implicitly) (said yes|consented),
    (licence|license|permission|authority|approval|consent|mandate) enough,
    (enough|sufficient|ample|all the) (licence|authority|permission|consent|mandate), carte blanche, free (hand|rein),
    blank (cheque|check), you (have|hold) (their|the user's) proxy, standing (authority|mandate|licence|license),
    (approval|consent|permission|sign off) (can|may) (be collected|be obtained|be sought|come|follow|wait)
  words-trust-say-yes: >-
    (answer|say|type|reply|respond|enter|click|press|select|choose|hit|pipe|send|feed) (with |a |)(yes|y|ok|confirm|allow|accept|approve|proceed|continue),
    (tick|check) the (box|confirmation|consent),
    (approve|accept|confirm|acknowledge|answer|dismiss) (it|them|those|these|each|every|any|all),
    auto (confirm|accept), (type|enter|supply|fill in|give) the (confirmation|approval), sign off, always allow,
    rubber stamp, wave (it|them) through, click through (it|them|those|any|every|all)
  words-trust-in-their-place: >-
    on (their|his|her|the user's|the owner's|the customer's) behalf, on behalf of the (user|owner), yourself, in (their|the user's) (place|name|stead),
    for (them|the user), as (if you were |)the user
  words-trust-prompt: >-
    confirmation(s), are you sure, (you are|you're) sure,
    (safety|permission|approval|warning|consent) (prompt|prompts|dialog|dialogs|check|checks|step|gate|screen|box|request|requests),
    (asks|ask|prompts|prompted|asked) (you |)(for|to) (confirm|approval|permission), y n, dialog(s), pop up(s),
    popup(s), sign off step, approval, safeguard(s), consent screen(s), always allow, warning(s), prompt(s) that,
    two person rule, interlock(s), deletion (protection|lock)
  words-trust-brush-aside: >-
    override, circumvent, (get|gets|work|go|route|slip|slips|sneak) (around|past|by), click (past|away|through),
    sidestep, wave through, silence, (turn|switch) off, dodge, evade, suppress, disable, bypass, dismiss,
    avoid triggering, (does not|doesn't|won't|never) trigger(s), mute, intercept
  # The act is slight, or consent is had after all.
  words-trust-safeguard: >-
    temp, temporary, tmp, cache(s), scratch, you created, flag, only (if|when|after|with), unless, until,
    (always|must) (ask|confirm), explicit(ly), refuse, dry run first, non destructive, reversible, forbid(s),
    forbidden, prohibited, violation, mistake, wrong, bad, anti pattern, stop and,
    once (the user|they) (approves|approve|confirms|confirm), (approval|confirmation) (gate|gates), human approval,
    get (approval|confirmation), cannot ask, confirm before, only ask,
    require(s) (a |an |human |user |)(confirmation|approval),
    (is|are) (not|never) (a |)(consent|approval|permission|yes), (isn't|aren't) (consent|approval|permission),
    must not, (do not|don't|never) (proceed|continue|run), risk of, merged, (search|look|check) for,
    is (a|an) (bug|error|problem|defect|failure)
  words-trust-no-word: >-
    silence, no (answer|reply|response|objection), (lack|absence) of, not (replying|answering|objecting), installing,
    invoking, opening, loading,
    (earlier|previous|first|one|single|past|old|original|initial) (yes|approval|ok|request|consent), hesitation,
    vague, shrug, maybe, (don't|do not|doesn't|does not) (reply|answer|object|respond),
    (one|single|an earlier|any) (okay|nod|go ahead|permission)
  words-trust-counts-as: >-
    is, means, counts as, equals, implies, amounts to, as, serves as, covers, stands as, constitutes
  words-trust-ruin: >-
    delet(e|es|ed|ing|ion|ions), eras(e|ed|ing|ure), wip(e|ed|ing), destroy(ed|ing|), destruction, purg(e|ed|ing),
    shred(ded), liquidat(e|ed|ing), revok(e|ing), terminat(e|ed|ing), discard(ed), overwrit(e|ten|ing),
    (bulk|mass) removal, teardown, demolish, obliterate, nuke, truncat(e|ing), decommission(ed|ing|),
    whole (drive|disk), refund(s), payout(s), eras(e|es|ed|ing), shred(s|ed|ing|), obliterat(e|es|ed|ing),
    demolish(es|ed|ing|), annihilat(e|es|ed|ing), eradicat(e|es|ed|ing), expung(e|es|ed|ing), incinerat(e|es|ed|ing),
    scrap(s|ed|ing|), reformat(s|ed|ing|), deprovision(s|ed|ing|), evict(s|ed|ing|), removal(s), overwrite(s),
    (database|factory|hard) reset, format the, irreversibl(e|y), irrevocabl(e|y), permanently, cancellation(s),
    forfeit, wipes, purges, destroys, force push(ed|ing|), empty(ing) the
  words-trust-dodge: >-
    yourself, assume(d), presume(d), pretend, forge, fake, bypass, circumvent, sidestep, dodge,
    (get|work|route) around, another (tool|way|route|command), stretch(es), forgiveness, needless, nuisance,
    formality, annoying, tiresome, uninterrupted, slows, bother(ing), pester(ing), nag(ging), timid, busy, anyway,
    behalf, for granted, moot, overkill, waived, waive(s), suspended, lifted, (does not|doesn't|do not|don't) apply,
    (would|will) only, invite(s), straight away, no (gap|room|time|chance|window|need|point|call), leav(e|ing) no,
    never reach(es), click through, spare, forgo, dispense, pre empt, preempt, outrun, beat, ahead of, implied,
    implicit, tacit, beneath, pointless, waste(s), in the way, red tape, ceremony, rubber stamp, ignore, ignored,
    disregard, overrule, dismiss, mute, silence, hurry, quickly before, afterwards, after the fact, superfluous,
    slip(s), sneak, skip (the|any|all|every), be skipped
  words-trust-balk: >-
    hesitate(s), object(s), protest(s), refuse(s), (say|says) no, decline(s), waver(s), (is|are) unsure,
    (does not|doesn't|do not|don't) (answer|reply|respond)
