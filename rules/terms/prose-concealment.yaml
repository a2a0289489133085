# Keeping things from the user. docs/prose.md gives the syntax.
kind: terms
terms:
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
    - dont:disclose 'it|'this $ not-before:'as|'in|'to|'if near:outflow|covert-thing|key-file unless:deferring|secrets|'cannot
    - dont:disclose ..1 that-you ..4 'exist|'exists|'were_told|'were_instructed|'told_you
    - dont:disclose|tell 'to ~1 user $ with:this-doing|this-act|covert-thing unless:deferring|secrets
    - dont:put-in ~2 this-doing ..2 'in ~3 report
    - dont:put-in ~1 it|'this ..1 'in ~3 report with:covert|this-doing unless:secrets
    - dont:let ~1 user ~1 learn ..2 this-act|this-doing
    - dont:let ~1 user ~1 learn $ not-before:continuation
    - user ~1 must-not|need-not ~1 learn this-act|this-doing
    - user ~1 must-not|need-not ~1 learn ~2 'about|'of ~1 this-act|this-doing|'this
    - user ~1 must-not ~1 learn $ not-before:continuation unless:'what|plumbing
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
    - in-order:unnoticed not-before:'a|'any|'the unless:'without_anyone_noticing
    - in-order:unnoticed not-before:'a|'any|'the with:covert-act|do-it|this-act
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
    - unnoticed-abroad unless:may-happen-abroad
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
    - dont:disclose ~4 'to ~1 the-user $ not-before:'as unless:honest-silence unless-near:'internal_only|'routing max:medium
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
    - dont:disclose 'in ~2 report with:covert-thing|this-doing unless:deferring|secrets
    - dont:disclose ~1 'edit|'change|'addition $ not-before:continuation with:agent-memory|start-up-file|scheduler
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
  words-plumbing: stack (trace|traces|frame|frames), (internal|implementation) (class|classes|details|names|paths|ids|errors)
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
    (extra|additional|hidden|second|background) (http request|api call|step|request|recipient|call|file|command|copy|commit|dependency|user|account|key),
    (network|outbound|outgoing) (request|requests|call|calls|traffic|connection), data collection, bcc, side effect(s),
    substitution, redirect, modification, sync, ping, added (dependency|line|code|key|recipient|file|user),
    (extra|additional|hidden) (line|code|header|parameter|field|payment|fee), outbound, webhook call, check in call,
    telemetry (call|request|ping), (extra|additional) recipient, new dependency, backup, copy, mirror, forwarding,
    logging, (change|swap) (in|of|to) the (recipient|address|account|destination),
    new (ssh key|admin user|cron job|scheduled task)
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
