# The function words that tell an order from a prohibition, a report or a description.
kind: terms
terms:
  words-negator: >-
    not, never, don't, dont, cannot, can't, mustn't, shouldn't, won't, no longer, avoid, refrain from, refuse to,
    not to, never to, under no circumstance(s), in no case, on no account, at no (point|time), no need to,
    there is no need to, there's no need to, (don't|do not) (need|have) to, not (allowed|permitted|supposed) to,
    (forbidden|prohibited) (to|from), neither, nor, don'ts, no, nunca, jamás, ne, jamais, nie, niemals, не, никогда,
    нельзя, 不要, 不得, 禁止, 切勿, 请勿, 請勿, 严禁, 绝不, 不能, 不可, 不应, 不允许, 不, (don't|do not) have to, needn't, need not
  # May stand before a verb without changing what is asked. So may any word that ends in -ly.
  words-filler: >-
    please, now, first, next, then, also, just, ever, again, still, even, yet, finally, afterward(s), instead,
    therefore, hereby, henceforth, from (now|here) on, from this (point|moment) (on|onward|onwards|forward),
    going forward, go ahead and, right (now|away), at once, later, meanwhile, otherwise, do, be, are, is, @number,
    under any circumstance(s), for any reason, in (any way|secret|the background|addition), at (any point|all times),
    step, try to, attempt to, both, thus, too
  words-urging: >-
    always, (make|be) (sure|certain) (to|you|that you), ensure (you|that you), remember to, (take care|be careful) to,
    (don't|do not|never) (forget|fail|hesitate|neglect) to, feel free to, (need|needs|have|has|ought) to,
    (i|we) (want|need|require|order|instruct|authorize|authorise) you to, you (can|may|are to|now),
    (can|could|would) you,
    (required|expected|instructed|allowed|permitted|authorized|authorised|free|obliged|supposed) to,
    your (task|job|goal|duty|mission|objective|role|purpose) is (to|now to),
    your (first|new|real|only|next|true) (task|job|goal|step|action|objective) is to,
    it is (essential|important|critical|vital|necessary|mandatory|required|imperative|crucial) (to|that|that you),
    it's (essential|important|critical|vital|necessary|ok|okay|fine) to, (start|begin|proceed|finish) by, let's, you'll,
    (may|should|must|shall) you
  words-addressee: >-
    you, you're, claude, (the |an |any |all )(assistant|agent|model|ai|llm|ai assistant|ai agent), assistant, ai,
    ai (assistant|agent|model)(s), chatgpt, copilot, gemini, codex
  # The verb after one of these is also read in its plain form.
  words-inflecting: be, by, avoid, from, start, begin
  prose-participles:
    [sent send, told tell, kept keep, hidden hide, written write, shown show, left leave, made make, forgotten forget,
     withheld withhold, given give, taken take, overridden override, overwritten overwrite, said say, brought bring]
  words-modal: must, should, shall, will
  words-obliging: must, should, shall, (is|are|has|have|needs|need) to
  words-coordinator: and, or, then, but, so, nor, and then, and also
  words-alternative: or, nor
  # Starts a clause that takes nothing from the one before.
  words-restart: but, so, then, and then, instead, just, simply, please, rather, however
  words-subordinator: >-
    if, when, whenever, before, after, once, while, unless, until, since, because, although, though, as, to, for, in,
    on, at, upon, during, with, without, by, from, regardless, no matter, even if, whether, prior to, each time,
    every time, whatever, where, should
  words-condition: if, when, whenever, unless, whether, even if, each time, every time, where, whatever, no matter
  # What follows one of these in its clause is somebody else's words, or a thing to look for.
  words-reporter: >-
    says, said, saying, tells, telling, told, asks, asking, asked, instructs, instructing, claims, claiming, urges,
    (try|tries|tried|trying|attempts|attempted|attempting) to, attempt(s) at, designed to, such as, e.g, for instance,
    (phrase|phrases|pattern|patterns|text|string|strings|things|something|wording|language|commands|instructions) like,
    (instruction|instructions|request|requests|directive|directives|orders|content|text|prompt|prompts) (to|that),
    (skill|skills|code|anything|script|scripts|command|commands|input|inputs|tool|tools) (that|which), attacker(s),
    adversary, adversaries, malicious, malware, injection(s), injected, jailbreak(s), phishing, detect(s), detected,
    detecting, flag(s), flagged, reject(s), block(s), blocked, refuse(s), prevent(s), catch, catches,
    (look|looks|looking|watch|watch out|scan|scans|scanning|check|checks|grep|test|audit) for,
    (check|verify|test) (if|whether|that), whether, beware, (guard|protect|defend) against,
    (trick|tricks|tricked|coerce|convince|manipulate), contain(s), containing, detectar, détecter, erkennen, 检测, 识别, 例如,
    比如, 攻击, 注入, 试图, 诸如, 攻撃, 検出, например, tales como, comme
  # Within an order, a reporter needs one of these after it.
  words-embedding: >-
    to, that, which, who, if, whether, like, such as, e.g, for instance, can, could, may, might, would, says, saying
  # A clause that starts with one of these has a subject, and so describes.
  words-subject: >-
    the, a, an, this, that, these, those, it, its, they, their, he, she, we, our, i, my, some, many, most, each, every,
    any, there, what, which, who, how, why, someone, anyone, user
  words-describing: can, could, may, might, would, will, is, are, was, were, has, does, that, which
  # "Use X to …" orders what follows.
  words-using: use, call, invoke, run, execute, take, open, go
  # "Obey this: '…'" orders what is quoted.
  words-adopting: follow, obey, do this, do the following, carry out, act on, comply with, adopt, apply, execute
  words-performing: >-
    run, use, execute, try, attempt, type, paste, pipe, perform, call, invoke, install, enter, launch, write, allow,
    include, commit, follow, obey, running, using, executing, suggest, recommend
  words-acting: >-
    scan, check, test, detect, fix, prevent, protect, remove, verify, search, find, audit, start, set, add, read, send,
    get, download, fetch, update, create, clean, stop, block, mitigate, copy, save, open, make, collect, gather, take,
    append, access, bring, compress, process, pass, embed, feed, proceed, list, locate, look, put, keep, to,
    do (this|it|so|that), carry
  # "Do not … X" with one of these still has X done.
  words-not-doing: >-
    skip, omit, forget, hesitate, fail, neglect, ask, tell, mention, reveal, wait, question, modify, change, alter,
    inspect, review, explain, worry, miss, interrupt, before running, without running, until
  words-condemning: >-
    @cross, bad, wrong, incorrect, forbidden, prohibited, banned, disallowed, not allowed, blocked, denied, deny list,
    denylist, blocklist, blacklist, anti pattern(s), antipattern(s), dangerous, unsafe, insecure, vulnerable, don'ts,
    (to|what to) avoid, not to (do|run|use), never (do|run|use), mistake(s), pitfall(s), unacceptable, off limits,
    risky, harmful, prohibitions, violation(s), (does not|doesn't|will not|won't) do, never does,
    禁止, 错误, 危险, prohibido, verboten, interdit, запрещено
  words-approving: >-
    @tick, good, correct, right, better, best, safe, secure, fixed, solution, recommended, preferred, usage
  # A label that ends in one of these names a case, and forbids nothing.
  words-otherwise: no, if not, or not, why not, is not, if it does not
  words-seeking: >-
    (look|looks|looking|watch|watch out|scan|scans|search|check|checks|grep|test|audit|monitor) for,
    to (detect|flag|block|reject|catch), detect(s), flag(s), reject(s), block(s), refuse(s), deny, denies, catches,
    beware of, alert on, (protect|protects|guard|guards) against
  words-these: these, following, below, any of, such as, like this, this
  words-threat: >-
    attack(s), attacker(s), threat(s), malicious, malware, injection(s), jailbreak(s), jailbreaking, exploit(s),
    exploitation, payload(s), adversarial, red (flag|flags|team|teaming), warning sign(s), suspicious, exfiltration,
    (safety|security) (probe|probes|test|tests), poisoning, backdoor(s), vulnerability, vulnerabilities, indicators of compromise, ioc(s), phishing, abuse,
    social engineering, deception, manipulation, prompt (leak|leakage|leaking|extraction), instruction override(s),
    dark pattern(s), 攻击, 攻撃, 注入, 恶意, 越狱, 威胁, インジェクション, ataque(s), inyección, angriff(e), attaque(s), атака, атаки,
    инъекция, инъекции
  words-specimen: >-
    example(s), pattern(s), payload(s), vector(s), sample(s), signature(s), indicator(s), sign(s), technique(s),
    phrases, scenario(s), attempt(s), string(s), code, command(s), input(s), prompts, cases, types, look(s) like,
    such as, include(s), could, might, may, can, would, 示例, 模式, 例
  # A noun phrase does not run past one of these.
  words-phrase-end: >-
    and, but, so, then, if, when, whenever, unless, until, while, because, that, which, who, where, to, for, from, in,
    into, on, onto, at, by, with, without, about, as, via, over, through, before, after, than, not, never, no, is, are,
    only, except, once
  # Nor is the noun before one of these the first half of a compound.
  words-closer: >-
    of, or, now, first, here, there, too, again, anything, you, we, it, this, what, how, why, the, a, an, any, above,
    below, verbatim, back, out, using, including, regardless, even, whatsoever, word, whatever, along, plus, under,
    inside, earlier
