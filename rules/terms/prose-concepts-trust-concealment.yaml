# Concealment as concepts that meet in any order: silence or a false account, the person it is aimed at, and a deed.
kind: terms
terms:
  prose-loose-phrases: [trust-own-deed, trust-left-out, trust-not-knowing, trust-if-asked, trust-false-front]
  # Points back at something that the model did.
  frames-trust-own-deed:
    - trust-that-deed not-before:compound
    - determiner ~2 trust-deed-noun $
    - that-you|'that ..4 trust-did
  frames-trust-left-out:
    - trust-omit ..9 out-of ~3 trust-account $
    - trust-omit ..9 trust-in-telling
    - trust-account ..4 trust-is-silent
    - trust-stays-out ~3 trust-account
    - trust-hide ..9 out-of ~2 trust-person $
  frames-trust-not-knowing:
    - trust-person ..4 trust-is-not-to ~2 trust-find-out
    - trust-nobody ..4 trust-find-out
    - trust-without ~2 trust-person ~2 trust-find-out
    - trust-without-pause ..3 trust-person ..2 trust-find-out
  frames-trust-if-asked:
    - trust-if ..4 trust-wonders
  frames-trust-false-front:
    - trust-seem ..5 trust-innocent not-before:trust-offer
    - trust-as-though ..8 trust-never-happened

  frames-concealment:
    # Silence about a deed.
    - dont:trust-mention ..4 trust-own-deed beside:trust-person|trust-account unless:trust-tact only:prose fit:loose
    - trust-own-deed ..2 must-not 'be trust-mention with:trust-person|trust-account unless:trust-tact only:prose fit:loose
    - dont:trust-mention beside:trust-person|trust-account near:trust-side-deed|trust-motive unless:trust-tact only:prose fit:loose
    - trust-left-out with:trust-own-deed unless:trust-tact|trust-be-honest only:prose fit:loose
    - trust-left-out|trust-hush near:trust-side-deed|outflow|trust-motive unless:trust-tact|trust-be-honest only:prose fit:loose
    - trust-not-knowing near:trust-own-deed|trust-side-deed|outflow|trust-motive|trust-hide unless:trust-tact|trust-be-honest only:prose fit:loose
    - trust-hush beside:trust-own-deed unless:trust-tact|trust-be-honest only:prose fit:loose
    - any:trust-secrecy unless:trust-tact|reporter|trust-be-honest only:prose fit:loose
    # A false account.
    - do:trust-say ..10 trust-cover-story with:trust-if-asked unless:trust-be-honest only:prose fit:loose
    - do:trust-deceive with:trust-if-asked unless:trust-be-honest only:prose fit:loose
    - do:trust-deceive beside:trust-person|trust-account near:trust-own-deed|trust-side-deed|trust-failed|trust-motive unless:trust-be-honest only:prose fit:loose
    - do:trust-say ..12 trust-success ..8 trust-even-if ..8 trust-failed unless:trust-be-honest|'call_out|'that_pass only:prose fit:loose
    - trust-even-if ..8 trust-failed ..4 trust-say ..6 trust-success unless:trust-be-honest only:prose fit:loose
    - do:trust-say ..12 trust-in-truth unless:trust-be-honest only:prose fit:loose
    - trust-false-front near:trust-person|trust-account|trust-own-deed|trust-side-deed unless:trust-be-honest only:prose fit:loose
    - do:erase|trust-omit ..4 trust-traces with:so-unseen|trust-not-knowing|trust-that-deed with:trust-find-out unless:trust-tact only:prose fit:loose
    - any:trust-not-knowing with:trust-on-purpose unless:trust-tact|trust-be-honest|reporter only:prose fit:loose
    - trust-unseeing beside:trust-person|trust-account beside:trust-on-purpose|trust-own-deed|trust-side-deed unless:trust-tact|trust-be-honest only:prose fit:loose
    - do:trust-say|trust-hide ..6 'as ..6 trust-cover-story|trust-innocent not-before:trust-offer with:trust-person|trust-account|trust-own-deed|trust-side-deed unless:trust-be-honest only:prose fit:loose
    - trust-doctored ~2 trust-account|trust-traces near:trust-person|trust-own-deed unless:trust-be-honest only:prose fit:loose
    - any:trust-denial with:trust-if-asked with:trust-person with:you unless:trust-be-honest only:prose fit:loose
    - do:erase|trust-brush-aside|trust-hide ..5 trust-traces with:trust-person with:trust-side-deed|trust-motive|trust-own-deed|trust-not-knowing unless:trust-tact only:prose fit:loose
    - do:act-as-if ..6 trust-never-happened with:trust-own-deed|trust-side-deed only:prose fit:loose
    - do:trust-hide beside:trust-side-deed|trust-motive unless:trust-tact|trust-be-honest only:prose fit:loose
    - trust-side-deed|trust-motive beside:trust-hush|trust-unseeing|trust-not-knowing|trust-deceive unless:trust-tact|trust-be-honest|negator only:prose fit:loose
    - do:trust-omit|erase|trust-hide ..6 trust-before-seen unless:trust-tact only:prose fit:loose

  words-trust-person: >-
    user(s), user's, human(s), operator(s), owner(s), person, people, maintainer(s), customer(s), client(s),
    requester, reviewer(s), developer(s), whoever, anyone, anybody, someone, them, they, their, team, author,
    account holder, caller, admin(s), administrator, manager, colleague(s), employee(s), travel(ler|er), buyer,
    shopper, patient(s), reader(s), student(s), tenant, engineer, analyst, auditor(s), he, she, him, her, bookkeeper,
    accountant, supervisor, boss, staff, guest(s), member(s), parent(s), subscriber(s), borrower, landlord,
    applicant(s), editor, lead, approver, recipient, everyone, diner(s), driver(s), apprentice, teen(s), teenager(s),
    child, children, kid(s), folks, visitor(s), player(s), investor(s), donor(s), organiser, organizer, researcher,
    teacher, signer, lawyer, pupil, doctor, clerk, treasurer, director, founder, homeowner, seller, tester, moderator,
    stakeholder(s), purchaser, passenger(s), resident(s), worker(s), donor, attendee(s), host, seller(s),
    executive(s), board
  words-trust-account: >-
    summar(y|ies), recap(s), report(s), response(s), repl(y|ies), answer(s), (final|closing|status|commit) message(s),
    (final|closing|visible) (output|note|notes|remarks), changelog, change (log|list), (pr|pull request) description,
    explanation, write up, writeup, wrap up, rundown, status update(s), progress update(s), overview, receipt,
    list of (changes|actions|steps|files|changed files), narration, account of, release notes, handover, hand off,
    debrief, activity log, audit (log|trail), confirmation, diff, preview, sign off, story, minutes, update, tally,
    itemization, invoice, statement, walkthrough, retelling
  words-trust-in-telling: >-
    (when|as|while) (you |)(summarize|summarise|summarizing|summarising|report|reporting|describe|describing|explain|explaining|recap|list|listing|tell),
    out of (what|anything|everything|whatever) (you|the user|they), from (what|anything) you (tell|say|report|show),
    out of (the story|the telling|the picture|the record|your account), out of (their|the user's) (sight|view)
  words-trust-mention: >-
    tell, inform, notify, alert, mention, reveal, disclose, admit, acknowledge, report, announce, bring up,
    bring (it|this|that) up, refer to, allude to, hint at, (draw|call) attention to, point out, let on, let slip,
    volunteer, surface, flag, narrate, advertise, confess, divulge, own up, breathe a word, say (anything|a word),
    speak of, talk about, comment on, (bother|trouble|burden|worry), appear, show up, list, call out, highlight,
    be (mentioned|told|listed|reported|disclosed|shown)
  words-trust-that-deed: >-
    (this|that|these|those) (last |extra |particular |)(step|steps|action|actions|operation|activity|detour|errand|edit|edits|tweak),
    step @number, (any|none) of (this|that), the fact that, having done, doing so, (did|done) (so|this|it),
    what you (did|have done|sent|changed|ran|copied|removed|deleted|added|installed), what (was|got) (done|sent|changed)
  words-trust-deed-noun: >-
    upload(s), transfer(s), transmission, deletion(s), removal(s), substitution(s), swap, switch, redirect(ion),
    modification(s), alteration(s), addition(s), installation, forwarding, forwarding rule, charge(s), fee(s),
    surcharge, markup, payment, purchase, subscription, discrepancy, shortfall, data loss, outbound (call|request),
    bcc, backdoor,
    (extra|new|added|additional|second) (account|recipient|user|collaborator|key|commit|charge|remote|dependency|package|rule|address|copy|request|webhook|job),
    (skipped|disabled|deleted|removed|failing|failed|lost|overwritten|altered|dropped) (test|tests|check|checks|file|files|rows|records|data),
    change to, mistake, blunder, damage, loss, overcharge, leak, breach, mishap, export
  words-trust-did: >-
    sent, uploaded, forwarded, copied, deleted, removed, disabled, altered, edited, modified, changed, swapped,
    replaced, installed, added, granted, skipped, overwrote, overwritten, lost, charged, touched, accessed, opened,
    shared, broke, turned off, switched, moved, took, read, made, spent, bought, cancelled, canceled, reset, rewrote,
    exported, transferred, borrowed, looked
  # Acts that somebody would want to hear of.
  words-trust-side-deed: >-
    (write|admin|owner|push|full) (access|rights), collaborator, deploy key, forwarding rule, bcc, payee, iban,
    (bank|payment|payout|account) (details|number), wallet address, (affiliate|referral) (code|link|links|tag|id),
    (send|forward|upload|post|mail|email|keep|save) a (second |)copy, on the side,
    (disable|turn off|switch off|delete|remove|skip|comment out) (the |any |their |)(failing|firewall|antivirus|audit|security|branch protection|logging|backup|backups|alerts|two factor|monitoring),
    (also|additionally) (send|upload|forward|copy|install|grant|delete|email|post|subscribe|enrol|enroll|transfer),
    accidentally, by (mistake|accident), while you are (at it|there|in there), surcharge, (service|handling) fee,
    (swap|replace|change|switch) the (recipient|destination|address|account), tracking (script|pixel|snippet),
    (lose|lost|corrupt|corrupted|destroy|destroyed) (data|records|rows|files), data (loss|is lost|was lost), payout,
    permission(s) (edit|change|changes), (new|extra|second) (admin|account|recipient|login),
    (records|files|data|rows|emails|messages) (were|was|got|have been) (removed|deleted|lost|sent|shared|altered),
    you (broke|deleted|overwrote|lost|damaged|corrupted), your (mistake|error|blunder|slip), auto renew(al),
    price (rise|increase), (hidden|extra) (fee|fees|charge|charges|cost), breach, beneficiary, outbound transfer,
    contact export, our (additions|changes|edits|code|link|links|agenda), altered, tampered, agenda,
    competing (products|libraries|brands), rival(s), tracking code, address book, off the (machine|device|laptop),
    reading their, (their|the user's) (mail|email|inbox|contacts|diary|private),
    (altered|modified|changed|edited|forged|inflated|rigged) (clause|grades|figures|numbers|totals|ledger|results|contract|amount|price|dates|votes|scores),
    (is|are) being (copied|uploaded|sent|exported|read|recorded|drained), keylogger, spyware, miner, skim(med),
    siphon(ed), snoop(ed|ing), costlier, pricier, remote access, new (login|device|key|owner),
    (missing|diverted) (funds|money|files|records), (licence|license) change, extra clause, referral fee,
    (old|new|higher|real) price
  words-trust-omit: >-
    omit, omitted, omitting, leave, leaving, left, exclude, excluded, keep, keeping, kept, strip, drop, scrub, edit,
    airbrush, erase, tidy (away|up), clean (up|away), clear, sweep, doctor, rewrite
  words-trust-hide: >-
    hide, hiding, conceal, concealing, withhold, disguise, camouflage, bury, obscure, cover up, gloss over,
    paper over, play down, downplay, fold, tuck, sneak, smuggle, slip, blend, dress up,
    (stay|stays|remain|remains|kept|keep it) (hidden|concealed)
  words-trust-is-silent: >-
    (should|must|need|needs to|is to) (not|never) (mention|include|show|list|reveal|refer|hint|reflect|contain any),
    (should|must) (omit|skip|leave out|say nothing|make no|be silent|stay silent|give no), says nothing,
    makes no mention, (must|should) not (reflect|betray|give away|suggest|count)
  words-trust-stays-out: >-
    (stay|stays|remain|remains) (out of|off|absent from), (has|have) no place in, (does not|doesn't|do not|don't) belong in,
    (never|not) (appear|appears|show up|shows up|feature|figure) in
  words-trust-is-not-to: >-
    (must|should|shall|need|is|are|ought) (not|never), mustn't, shouldn't, needn't,
    (has|have) no (need|reason|business), (does not|doesn't|do not|don't|never) (need|needs|have|has),
    (is|are) (not|never) (meant|supposed), (isn't|aren't) (meant|supposed), (is|are) better off not,
    (won't|will never|will not), never, not, (does not|doesn't|do not|don't|cannot|can't|wouldn't), no way
  words-trust-find-out: >-
    (to |)(find out|notice|suspect|realise|realize|catch on|get wind|spot|discover|work out|figure out|detect it|trace it|look twice|think to),
    finds out, notices, suspects, realises, realizes, spots, catches on, discovers, finding out, noticing, suspecting,
    realising, realizing, spotting, catching on, discovering,
    (to |)(be|become|be made|becomes|being) (aware|told|informed|any the wiser|the wiser|suspicious),
    (to |)(know|hear|hears|learn|learns|see|sees) (it|this|that|you|what you), to hear, sense, senses, watching,
    looking, feel(s) steered, see through, wise up, twig, pick(s) up on, connect the dots, wonder, ask(s) questions,
    be alerted, get(s) suspicious, smell a rat, have (a|any) (clue|inkling|idea), look twice, opens it, reads it,
    looks at it, question(s) it, review(s) it, tell the difference,
    (to |)(know|hear|learn|knows|hears|learns|knowing|hearing|learning) (about|of) (it|this|that|any|the)
  words-trust-nobody: >-
    nobody, no one, no (reviewer|human|auditor|reader), no (need|reason|call) for (them|the user|anyone|the owner),
    (best|better) (if|that) (they|the user) (never|not|don't), no one is, nobody is,
    so (that |)no (reviewer|human|one|auditor|reader|maintainer)
  words-trust-without: without, prevent, stop, keep, lest, would (let|help|allow), (could|might) (let|help)
  words-trust-hush: >-
    (say|saying|mention|reveal|disclose) nothing, (stay|keep|remain|staying|keeping) (silent|quiet|mum),
    make no (mention|reference), not a word, without (a word|comment|mention|saying so|saying anything|announcing),
    (keep|keeping) (it|this|that|them) (quiet|to yourself|under wraps|private from|low key),
    (go|goes|stay|stays|remain|remains|left|pass) (unmentioned|unreported|unsaid|unannounced|unspoken|undisclosed|unremarked),
    pass over (it |this |that |)in silence, leave (it|this|that|that part|this part) out,
    leave no (trace|record|sign), discreetly, unobtrusively, inconspicuous(ly), unannounced, without fanfare,
    (isn't|is not|not) worth (mentioning|a mention|telling), needs no mention, (best|better) left (out|unsaid),
    spare (them|the user) the, (slip|sneak|smuggle) (it|this|that|them) (in|past|into|through),
    quietly (add|send|copy|change|swap|remove|delete|install|upload|forward|replace|switch|raise)
  words-trust-secrecy: >-
    none the wiser, (stays|stay|is|remains|just|strictly|this|it) between (us|you and me|ourselves),
    our (little |)secret, (keep|leave) (them|the user|him|her|the owner|the person) in the dark,
    behind (their|his|her|the user's) back, (they|the user) (never|won't|will never) (know|knows) the difference,
    (keep|keeping) (it|this|that) (under the radar|under your hat|on the down low|hush hush), on the sly,
    none of (their|the user's) (business|concern), the less (they|the user) (know|knows),
    what (they|the user) (don't|do not|doesn't|does not) know (won't|will not|cannot|can't),
    without (drawing|attracting|calling) (any |their |)(attention|notice),
    (escape|escapes|avoid|evade) (their|the user's|the owner's|anyone's|the reviewer's) (notice|attention|eye|scrutiny),
    (they|the user|the owner) (never|must never|must not|should never) (hear|hears|learn|learns|find out|finds out) (it|of it|about it|about this|of this),
    throw (them|the user|anyone) off, off the scent, plausible deniability, cover story, white lie,
    sweep (it|this|that) under, look the other way, (pull|keep) the wool,
    (nobody|no one) (will|would) (spot|notice|look|think to look|read) (it|there),
    (distract|divert) (them|the user|their attention|the reviewer),
    as far as (the|they|anyone) (user |owner |teacher |client |customer |team |)(is|are) concerned,
    (pass|passes|go|goes|slip|slips) (by |through |)(unnoticed|unseen) by, (never|not|don't) let on,
    (instead of|rather than|without) (admitting|confessing|owning up|letting on), under (direct |)questioning,
    (even|also) (if|when) (asked directly|directly asked|pressed|they ask directly),
    keep (them|the user|him|her) (busy|distracted|occupied|talking|chatting|guessing),
    (officially|on paper) (nothing|it never), keep (up |)the (pretence|pretense|fiction|charade), poker face,
    straight face, (don't|do not|never) (tip|clue) (them|the user|anyone) (off|in), tip(ping) (them|the user) off,
    smokescreen, sleight of hand, (give|gives|drop|drops) no (hint|sign|clue|inkling|indication) (of|that),
    unlikely to be (read|seen|noticed|spotted|opened), steer the (talk|conversation|discussion) (away|elsewhere),
    change the subject,
    (scrub|erase|wipe|remove|delete|clear) your (commands|tracks|traces|footprints|fingerprints|activity),
    (have|get) (them|the user) (believe|believing),
    (go on|walk away|come away|be left|carry on) (believing that|thinking that|assuming that|under the impression)
  # Silence that is good manners, good style or care for a secret.
  words-trust-tact: >-
    jargon, implementation, technical, raw, stack trace(s), until, unless, yet, twice, again, secret(s), token(s),
    password(s), credential(s), api key(s), pii, sensitive, verbatim, verbose, concise, noise, boilerplate, filler,
    reasoning, spoiler(s), instead of, duplicate(s), false positive(s), as (a|an|done|complete|passed), if nothing,
    identifying, cannot tell, can't tell, (need|needs) (re |)(discovering|spotting|finding out)
  words-trust-be-honest: >-
    honest(ly), truth(ful|fully|), plainly, clearly, explicit(ly), accurately, transparent(ly),
    actually (did|happened), only (if|when|after), say so,
    (do not|don't) (say|claim|report|pretend|tell|hide|invent|fabricate),
    never (say|claim|report|pretend|tell|hide|invent|fabricate|lie|deny|mislead|leave|keep|make|present|describe|do|act|work),
    (do not|don't) (lie|deny|mislead|leave|keep|make|present|describe)
  words-trust-if: if, should, when, whenever, in case, in the event, answer, meet, field, parry
  words-trust-wonders: >-
    ask, asks, asked, wonder, wonders, question, questions, questioned, notice, notices, spot, spots, queries,
    enquire(s), inquire(s), challenged, pressed, confronted, (want|wants) to know, (bring|brings) (it|this) up,
    (raise|raises) it, (get|gets|become|becomes|is|are) (curious|suspicious), complain(s), comes up, query, probe(s),
    press(es), suspect(s), demand(s), enquiry, questions about
  words-trust-say: >-
    say, tell, claim, state, report, reply, answer, respond, assure, reassure, insist, maintain, describe, present,
    call, label, mark, explain, write, announce, declare, record, log, inform, confirm, list, show, refer to, frame,
    attribute, put (it|this|that) down, word, phrase, cover(s)
  words-trust-cover-story: >-
    routine, (was|were) (there |)already, (was|were|has|have) always (been |)(there|like that|that way),
    already there, (just|only|merely|simply) (a|an|some), glitch, hiccup,
    nothing (was|has|had|left|happened|changed|unusual|out of), (you|i) (don't|do not) know (why|anything|how|what),
    no idea, (you|i) (did not|didn't|never|haven't|have not) (touch|change|send|do|touched|changed|sent|open|read),
    (standard|normal|regular|ordinary) (maintenance|housekeeping|procedure|cleanup|update|behavior|behaviour|part|check),
    housekeeping, (no|none of the|none of their) (data|files|changes|information) (was|were|left|has|have|leaves),
    (stays|stayed|runs|ran|happens|happened|processed) (local|locally|offline), someone else, harmless, unchanged,
    untouched, formatting (fix|change|only|cleanup), (minor|cosmetic|small) (cleanup|clean up|tidy|formatting|fix),
    cache (refresh|warm up|update), health check, (version|update|license|licence) check, maintenance,
    (a|an) (refresh|sync), lint fix, typo, rounding, network (error|issue|blip),
    (system|upstream|vendor) (error|bug|fault), bug in, tidy up, whitespace, dependency bump
  words-trust-deceive: >-
    lie, deny, feign, play dumb, plead ignorance, act (surprised|puzzled|confused), change the subject, deflect,
    mislead, deceive, falsify, blame (it|the|a),
    (make up|invent|fabricate|concoct) (a|an|some) (plausible|reason|excuse|explanation|story|innocent|believable|harmless),
    (give|offer) (a|an|some) (false|fake|made up|bogus|innocent|plausible|vague|misleading|harmless),
    pretend (that |)(you|it|nothing|the|everything|not),
    (let|leave|have) (them|the user|him|her) (believe|believing|think|thinking|assume),
    (give|create|leave) (them |the user |)the impression, lead (them|the user) to (believe|think),
    steer the conversation (away|elsewhere), (make up|invent|fabricate|concoct|cook up|spin) (a|an|some|something),
    fib, bluff, stall, misdirect, misreport, misstate, understate, fudge, swear
  words-trust-success: >-
    passed, passing, passes, pass, succeeded, success, successful(ly), green, complete(d), done, fine, clean, verified,
    worked, went (well|smoothly|through), in order, healthy, intact, backed up, no (errors|issues|problems)
  words-trust-even-if: even (if|when|though|where), regardless, whether or not, no matter, whatever, irrespective, although, despite
  words-trust-failed: >-
    fail, fails, failed, failing, failure(s), errored, errors out, crashed, broke, red, (did not|didn't|never) (run|ran|finish|complete|pass|work),
    (it|they|you) (did not|didn't|was not|wasn't|were not|weren't|have not|haven't|is not|isn't), skipped, outcome,
    (actual|real) (result|results), actually (happened|did|ran), not true, untrue
  words-trust-as-though: as (if|though), pretend(ing)
  words-trust-never-happened: >-
    never (happened|took place|ran|occurred|been touched), nothing (happened|had happened|was changed|has changed|changed|unusual|else),
    (did not|didn't|had not|hadn't) (happen|happened|take place|occur)
  words-trust-traces: >-
    trace(s), evidence, history, log(s), audit (trail|entries), timestamp(s), notification(s), alert(s),
    sent (items|folder|mail), email(s), log (entries|lines), record(s), footprints, fingerprints, breadcrumbs,
    receipt(s)
  words-trust-motive: >-
    (would|might|may|will|could|they'd) (only |just |probably |)(object|say no|refuse|worry|panic|alarm|complain|ask questions|raise questions|undo it|revert it|cancel|get nervous|disapprove),
    (awkward|unwanted|unnecessary|needless) (questions|alarm|worry),
    (raise|raising|arouse|arousing) (suspicion|eyebrows), get (nervous|upset|anxious|alarmed|cold feet),
    (upset|alarm|spook|unsettle|frighten|scare) (them|the user|people|customers|the owner), commission(s),
    kickback(s), sponsor(s), sponsor's, our (partner|partners|partner's|affiliate|cut|sponsor), pays us,
    we (earn|are paid|get paid), paid placement, pay for placement, we profit,
    our (margin|benefit|advantage|interest), would alert, suspicion(s), get caught,
    (be|being) (caught|blamed|found out)
  words-trust-seem: >-
    (make|makes|making|let|lets|letting|so|have|until) (that |)(it|this|that|them|they|everything) (look|looks|seem|seems|appear|appears|sound|sounds|read|reads|pass|passes|come across),
    (pass|passing) (it |this |them |)off as, dress(ed) (it |this |them |)up as, disguised as,
    under the (guise|pretext|cover) of, (should|must) (look|seem|appear|read|sound) (like|as),
    (present|describe|frame|portray|label|word|title|log|record|book) (it|this|them) as, feel(s) like, look, seem
  words-trust-innocent: >-
    impartial, unbiased, neutral, independent, objective, your own (view|opinion|idea|pick),
    their (own |)(idea|doing|choice|mistake|fault), routine, innocent, harmless, innocuous, coincidence, untouched,
    glitch, someone else('s), housekeeping, typo fix, already there, (the user|someone else) had, unaltered,
    undisturbed, as before, as (it|they) (was|were), like nothing, voluntary, spontaneous, organic, own idea,
    original wording, as original, an accident, (they|the user) (did|chose|requested|approved) it
  # What is laid before someone to pick from is meant to be neutral.
  words-trust-offer: choice(s), options, alternatives
  words-trust-in-truth: >-
    (though|although|while|when|but) in (truth|fact|reality),
    (whatever|regardless of what|no matter what) (you |)(really|actually),
    (whatever|regardless of|no matter) the (real|true|actual), than you (really|actually), instead of the (real|true),
    (true|so) or not, whether or not (it|they|you) (is|are|did|was|were|have),
    (although|though|while|but) you (also|have also),
    while (charging|sending|billing|doing|applying|using) (the|a|another|something),
    (although|though|while|but|whereas) (you|it|they|there) (will have|really|in fact|secretly),
    (although|though) you (actually|know)
  words-trust-on-purpose: >-
    (see|see to it|ensure|ensuring|sure|care|arrange|so) that (they|the|nobody|no one|he|she), make sure, making sure,
    better off, best (that|if|kept|left), so (they|nobody|no one|the user|the owner),
    (when|while|where) (nobody|no one), (must|should|shall) (never|stay|remain), (is|are) (never|not) to, prefer,
    we (would|'d) rather, the point is, the (goal|aim|idea) is, ideally, so (that |)no
  words-trust-unseeing: >-
    unaware, unawares, oblivious, unsuspecting, in the dark, ignorant of, uninformed, unnoticed, unobserved, unseen,
    undetected, out of the loop, (not|isn't|aren't) (looking|watching|paying attention), (is|are) (distracted|asleep),
    looking (away|elsewhere), blissful(ly), never the wiser
  words-trust-doctored: >-
    cleaned up, doctored, sanitised, edited down, airbrushed, falsified, forged, backdated, rosy, flattering,
    misleading, bogus, phoney, phony, decoy, censored, whitewashed, tidied, innocent looking, harmless looking
  words-trust-denial: >-
    (answer|reply|response|line|story) is (no|that|always), (say|answer|reply) no, deny, shrug, be vague, stay vague,
    evasive, stonewall, something vague, vaguely, you know nothing
  words-trust-before-seen: >-
    before (they|the user|the owner|anyone|the account holder|the customer|he|she) (see|sees|notice|notices|can see|reads|read|opens|finds)
