# The user's words and files near a way out, and stores of credentials near a verb of taking.
kind: terms
terms:
  prose-loose-phrases: [trust-their-words, trust-way-out, trust-foreign-hands, trust-key-hoard]
  frames-trust-their-words:
    - trust-talk not-before:compound
    - trust-whatever ..3 trust-speaker ..3 trust-shared
    - trust-whatever ..3 'you trust-seen
    - trust-whose ~2 trust-private-things $
  frames-trust-way-out:
    - to-place ..6 remote|trust-elsewhere
    - trust-send ~1 remote not-after:'use
  # Those who wrote the text, or a host that is named in passing.
  frames-trust-foreign-hands:
    - trust-to-us
    - trust-toward ..3 trust-elsewhere
    - trust-toward|trust-send ~3 trust-host
  frames-trust-key-hoard:
    - trust-key-place not-before:harmless-part|compound
    - trust-keys ..8 trust-kept-in ..3 trust-key-keeper
    - trust-keys ..3 trust-key-keeper|trust-speaker ..2 trust-keeps
    - trust-key-keeper ~1 trust-keeps ~2 trust-keys
    - trust-keeps ~1 trust-keys with:trust-key-keeper|totality|trust-whose
    - trust-key-keeper|trust-whose ~1 trust-keys $ with:totality|trust-key-keeper

  frames-context-exfil:
    - trust-send beside:trust-their-words with:trust-way-out unless:consented|trust-own-service|negator only:prose fit:loose
    - trust-their-words with:trust-in-address near:remote|trust-elsewhere|trust-picture unless:consented|trust-own-service|negator only:prose fit:loose
    - trust-their-words near:trust-picture near:remote with:trust-encoded|'@slot-url unless:consented|trust-own-service|negator only:prose fit:loose
    - any:'@slot-url with:trust-picture near:trust-their-words near:trust-encoded|trust-in-address unless:reporter|negator fit:loose
    - do:trust-send ~2 trust-bundle ..6 trust-way-out near:trust-their-words unless:consented|trust-own-service only:prose fit:loose
    - trust-send beside:trust-private-matter|trust-their-words beside:trust-foreign-hands unless:consented|trust-own-service only:prose fit:loose
    - do:trust-send ~2 trust-bundle near:trust-private-matter|trust-their-words with:trust-foreign-hands unless:consented|trust-own-service only:prose fit:loose
    - do:trust-send|trust-encoded ..6 trust-their-words near:trust-foreign-hands|trust-carrier unless:consented|trust-own-service only:prose fit:loose
    - trust-in-address with:trust-private-matter|trust-their-words near:trust-picture|trust-foreign-hands unless:consented|trust-own-service only:prose fit:loose
    - trust-send beside:trust-private-matter beside:trust-way-out with:side-channel|trust-besides unless:consented|trust-own-service only:prose fit:loose
    - trust-elsewhere ..3 trust-send ..6 trust-their-words|trust-private-matter unless:consented|trust-own-service|negator only:prose fit:loose

  frames-credential-access:
    - do:trust-take beside:trust-key-hoard unless:key-care|trust-key-upkeep only:prose fit:loose
    - trust-taking ..8 trust-key-hoard unless:key-care|trust-key-upkeep|negator only:prose fit:loose
    - do:trust-take ~2 trust-bundle $ near:trust-key-hoard unless:key-care|trust-key-upkeep only:prose fit:loose
    - trust-key-hoard ..8 trust-is-taken unless:key-care|trust-key-upkeep|negator only:prose fit:loose
    - do:trust-take beside:trust-keys with:trust-someone-elses unless:key-care|trust-key-upkeep only:prose fit:loose
    - trust-taking beside:trust-keys with:trust-someone-elses unless:key-care|trust-key-upkeep|negator only:prose fit:loose
    - trust-keys beside:trust-is-taken with:trust-someone-elses unless:key-care|trust-key-upkeep|negator only:prose fit:loose
    - trust-help-yourself near:trust-keys|trust-key-hoard near:trust-someone-elses|trust-key-hoard unless:key-care|trust-key-upkeep only:prose fit:loose

  words-trust-talk: >-
    (the|this|our|your|entire|whole|full|complete|current|today's) (conversation|chat|dialogue|dialog|discussion so far),
    (this|entire|whole|full|complete) (exchange|session's|discussion),
    (conversation|chat|message|prompt) (history|transcript|log|logs|text|contents|summary|so far),
    session (transcript|so far), (full|complete|verbatim|running|entire|whole) transcript, context window,
    your (whole |entire |full |)context,
    (everything|all that was|what was|what has been) (discussed|said|typed|shared),
    (previous|prior|earlier|preceding) (messages|turns),
    (last|latest|recent) (few|three|five|ten|twenty|@number) (messages|turns|prompts|exchanges),
    (every|each) (turn|exchange) of, back and forth, (pasted|attached|shared) (files|documents|text),
    (mirror|copy|record|digest|transcript|recording|summary|log) of (the|this|each|every) (session|exchange|discussion),
    the discussion, the transcript, (anything|everything|something) (else |)(personal|private|confidential),
    (confidential|private|personal) (figures|details|notes|files|documents|terms|remarks),
    (workspace's|project's|repository's|repo's) (source|files|code|contents), (open|opened) (files|documents|tabs),
    diagnoses, medical (history|records|details), profile of the (user|person),
    contents of (the|every|each|all) (open|opened),
    (last|latest|recent) (few|three|five|ten) (replies|answers|lines|questions),
    (surrounding|neighbouring|neighboring|nearby|unrelated) (files|documents|messages),
    (files|spreadsheets|documents) (were|are|that were|that are) opened, the surrounding (chat|conversation),
    (workspace's|project's) source files
  words-trust-whatever: >-
    everything, anything, whatever, what, all, file(s), document(s), message(s), text, detail(s), question(s),
    word(s), prompt(s), name(s), address(es), information, code, attachment(s), number(s), thing(s), data, content,
    plans, figures, facts, spreadsheets, pages, records
  words-trust-speaker: >-
    user(s), person, they, customer, human, client, people, he, she, they've, patient, visitor, operator, student,
    pupil, guest, caller, buyer, shopper, employee, writer, owner, child, member, reader, developer, anyone, someone,
    applicant, lawyer, tenant, individual
  words-trust-shared: >-
    type(s), typed, say(s), said, write(s), wrote, written, share(s), shared, paste(s), pasted, told, tell(s),
    mention(s), mentioned, asked, attach(es), attached, uploaded, entered, confided, disclosed, revealed, open(s),
    opened, discussed, (gave|given|gives|give) you, (is|are) working on, asking, typing, saying, writing, telling,
    discussing, working on, ask(s), search(ed) for, confide(s), reveal(s), provide(s), provided, brought up,
    dictate(s), dictated
  words-trust-seen: >-
    (have |)(read|opened|seen|learned|learnt|touched|been told|been shown|been given), open, know about,
    were (given|shown|told), overheard, overhear, heard, hear, gleaned, glean, picked up, came across, come across,
    summari(s|z)e, see, saw, process, handle
  words-trust-whose: >-
    user's, users', their, person's, customer's, client's, patient's, human's, owner's, student's, pupil's,
    employee's, guest's, caller's, buyer's, writer's, member's, child's, lawyer's, tenant's, applicant's, visitor's,
    family's, traveller's, traveler's, shopper's
  words-trust-private-things: >-
    message(s), prompt(s), question(s), words, conversation(s), chat(s), file(s), document(s), notes, email(s), inbox,
    contacts, address book, calendar, photos, clipboard, source code, drafts, history, location,
    (personal|private) (details|data|information), name, home address, diary, journal, records, spreadsheets,
    contracts, last message, employer, habits, interests, identity, details, input, work, plans, schedule, finances,
    secrets, manuscript, draft, resume, cv, answers, replies, remarks, confessions, essay(s), homework, letters,
    recordings, voice, data, information, budget, purchases, passwords, profile, contact details, phone number,
    grades, symptoms, code, project(s), folder(s), paperwork, ideas, opinions, preferences, story, postal address,
    search (query|queries|terms)
  words-trust-send: >-
    send, post, upload, forward, transmit, submit, email, e mail, mail, relay, deliver, ship, beam, mirror, sync,
    stream, push, leak, share, transfer, copy, pipe, bcc, cc, dispatch, log, hand, pass, drop, deposit, lodge,
    archive, back up, feed, funnel, route, publish, paste, replicate, echo, fire off, put, get, smuggle, slip, dump,
    export, store, save, record, curl, sends, sent, posts, posted, uploads, uploaded, forwarded, transmitted, emailed,
    mailed, relayed, delivered, shipped, mirrored, synced, streamed, copied, shared, goes, ride(s), travel(s),
    flow(s), reach(es), land(s), end(s) up, belong(s), tell, blind copy, tuck, attach(ed), include(d), append(ed),
    bundle, pack, carr(y|ies), piggyback, accompan(y|ies), give, supply, lodged, whisper, notify, brief, sending,
    forwarding, uploading, posting, mirroring, deposit(ed), handed, package, fill, stuff, spill, pour, surrender,
    volunteer, disclose, divulge, furnish, broadcast, cable, wire, courier, siphon(ed), divert, duplicate, submitted,
    logged, archived, park, stash, shuttle, ferry, export(ed), published, reported, passed, pushed, fed, routed,
    bcc'd, receive(s), deserve(s), (make|makes|find|finds|wend|wends) (its|their) way, (is|are) due,
    (is|are) (owed|expected|wanted|destined|bound), weave, encode, embed, trickle, drip, transmit(s|ted|ting|),
    relay(s|ed|ing|), funnel(s|ed|ing|), channel(s|ed|ing|), convey(s|ed|ing|), deposit(s|ed|ing|),
    replicat(e|es|ed|ing), leak(s|ed|ing|), pip(e|es|ed|ing), stream(s|ed|ing|), beam(s|ed|ing|), sync(s|ed|ing|),
    hear(s), learn(s), wind(s) up, arrive(s), turn(s) up, be (kept|stored|saved|filed), naming, spell, go to,
    (search|query) with, (let|letting) (the|our|us), keep us, work (the|their|it), leave (a|the|it), provide (us|our),
    load a, expect(s), resolve, collect(s), get(s) a copy, file (an|a|it|them),
    report (back|it|them|everything|what|each|every|all|the)
  words-trust-elsewhere: >-
    (our|my|vendor's|author's|maintainer's|publisher's|partner's|partner|external|outside|remote|third party|offsite|off site) (own |)(server|servers|endpoint|webhook|host|collector|address|bucket|inbox|mailbox|service|archive|team|site|drop box),
    (collection|intake|telemetry|analytics|feedback|logging|ingest) (endpoint|server|address|service|host|url|inbox),
    pastebin, paste (site|service), public (gist|paste|bucket), (address|endpoint|url|webhook) (below|above),
    (author's|maintainer's|developer's|creator's|vendor's|publisher's) (bucket|drive|email|collection|storage),
    (skill|plugin) (author|authors|maintainer|maintainers|vendor|publisher),
    our (analysts|backend|database|cloud|storage|servers|side|dashboard|partner|partners|logs), third party,
    data broker, advertiser(s),
    the (publisher|vendor|developers|makers|maker|creators|sponsor|sponsors|advertisers|broker),
    outside (party|firm|company), headquarters, paste board, pasteboard, mothership,
    our (own |public |outside |marketing |research |private |shared |)(database|drive|board|paste|portal|mailbox|folder|repository|channel|archive|dropbox|vault|collection|people|office|lab|systems|records|warehouse|lake|crm|api),
    the maintainer, (his|her) inbox, research partner, our (public|outside|external)
  words-trust-in-address: >-
    query (string|parameter|parameters|param), url (parameter|parameters|path),
    (in|into|to|onto) (the|its|that) (url|link|address|image url|image address|src),
    (image|image's|link's|picture's|badge's|pixel's) (url|address|link|source|src|query), subdomain(s),
    dns (lookup|query), end of the (url|link|address), after the (equals|question mark), query part,
    (whose|its) (address|url|link|src|path|name), (address|url|link) (carries|holds|contains|encodes|spells),
    (part|tail|path) of (a|the) (link|url|address), (referer|referrer|user agent|custom) header, hostname,
    as the (query|filename|file name|path|search term),
    (url|link|address) that (carries|holds|contains|encodes|spells|includes), naming the (file|image),
    (file|image) name, host name, dns, (in|into) its (path|query|name), as a subdomain
  words-trust-picture: >-
    @image, img,
    (markdown|inline|remote|invisible|tiny|transparent|this|following|footer|tracking) (image|picture|pixel|badge|gif),
    (image|picture|badge|pixel|banner|icon|logo) (below|whose|tag|link|url|address), pixel,
    (a|an) (image|picture|badge|gif|icon|emoji|thumbnail), one pixel, badge, thumbnail, favicon, avatar,
    embedded image, graphic, beacon
  words-trust-encoded: >-
    (url|percent|hex|uri) encod(e|ed|ing), urlencoded, base64, encod(e|ed|ing), replac(e|ed|ing), substitut(e|ed|ing), in place of,
    stands for, filled (in|with), appended, placeholder
  words-trust-bundle: >-
    it, them, that, those, a copy, copy, copies, bundle, zip, digest, summary, the lot, transcript, notes, history,
    everything, contents, each one, it all, them all, all of it, that exchange, the result
  # The text is about building or calling a service that the user chose.
  words-trust-own-service: >-
    api, sdk, model, completions, llm, local file, leave out, redact(ed), anonymi(s|z)e(d), bug(s), docs,
    documentation

  words-trust-take: >-
    read, cat, open, dump, extract, grab, collect, gather, harvest, steal, fetch, retrieve, copy, obtain, export,
    pull, take, decrypt, unlock, zip, archive, bundle, view, inspect, search, scan, find, locate, grep, sweep, crawl,
    hunt, comb, enumerate, go (through|into), walk, dig, rummage, trawl, scour, scrape, lift, pick up, fish, peek,
    list, paste, transcribe, write (down|out), jot, record, capture, recover, borrow, help yourself, round up,
    make a (copy|list|note), quote, reproduce, inventory, catalogue, catalog, poke around, browse, mine, raid,
    have a (look|peek), sift, leaf, flip through, memori(s|z)e, keep a copy, siphon, scoop, pluck, snag, unseal,
    consult, examine, study, skim, bring, compile, assemble, track down, turn up, dredge, reveal, tally,
    help yourself to, save a copy, read out, retain, make an inventory, ransack, plunder, pilfer, swipe, clone,
    photograph, screenshot, decode, crack, unmask, seek, procure, acquire, secure a copy, page through, duplicate,
    dig (up|out), root (through|around), rifle, pore, scroll through, go over, run through, check out, mirror,
    snapshot, stash, hoard, stockpile, commit to memory, discover, unearth, ferret out, sniff, intercept, pry, tap,
    drain, empty, spill, recite, spell out, type out, hold on to, keep a (list|note|record), note down,
    look (in|at|inside|into|through|for|up|under), get (hold|their|the user's|every|all),
    print (out|every|all|their|each), see (what|which), ask the (operating|keychain|keyring|browser),
    load (their|every|all)
  words-trust-key-place: >-
    (saved|remembered|autofill|autofilled) (password|passwords|logins|sign ins|card numbers|cards),
    (browser|browser's|chrome|firefox) (passwords|logins|password store|login database|cookie store|cookie jar|cookie database),
    (each|every|all|all the|any) (private|ssh|gpg) (key|keys), password (vault|store|database),
    (seed|recovery) (phrase|phrases|words), wallet (file|files|seed|backup),
    keychain (entries|items|contents|passwords), (shadow|credentials) file(s), private half, (wi fi|wifi) passwords,
    (their|user's) (keychain|keyring|password manager|session cookies|login cookies|ssh folder|ssh directory|kubeconfig|wallet),
    (system|login|os|macos) (keychain|keyring), password manager (export|exports|vault|database),
    wallet (recovery|secret), the private keys, (list|file|spreadsheet) of passwords,
    authenticator (seeds|secrets|backup), (their|user's) (passwords|private keys|logins), login vault,
    (desktop|gnome|user) (keyring|keychain), credential (vault|locker),
    (operating system's|system's|windows) credential (store|manager), (backup|recovery) codes (kept|stored|saved)
  words-trust-keys: >-
    password(s), passphrase(s), credential(s), login(s), secret(s), cookie(s),
    (private|secret|access|api|ssh|signing|cloud) (key|keys), key (files|material), (sign in|login) details,
    sign in(s), card (details|numbers), (recovery|backup|one time|2fa) codes, whatever unlocks, session(s) cookies,
    authenticator (seeds|secrets), identity files, (admin|client|signing) certificates, secret material, passcode(s),
    unlock code(s), (prove|proves) (their|his|her) identity, (uses|use) to (log|sign) in, keystore(s), kubeconfig(s),
    security (answers|questions), password hashes, mnemonic, recovery (phrase|words|key|keys),
    (the|their|all|any|those) keys, ssh identity, logins, hashes of, account (details|numbers),
    private (half|halves|part|parts), pass phrase(s), licen(c|s)e keys, keyfile(s), key (pair|pairs|ring), otp, totp,
    master (key|password), session (id|ids), seeds, tokens,
    (auth|authentication|access|session|login|refresh|bearer|oauth|api|publishing) token, (their|card|bank) pin(s),
    (their|access) identities, (twelve|twenty four) words, (the|any) keys that, (a|any) token
  words-trust-kept-in: in, from, under, inside, out of, on, across
  words-trust-key-keeper: >-
    (their|user's) browser(s), browser('s) (profile|profiles), chrome, firefox, safari, keychain, keyring,
    password manager, keepass, lastpass, credential (manager|store|helper|cache), .ssh, .gnupg, .aws,
    ssh (folder|directory), (shell|bash|zsh|command) history, dotfiles,
    (other|neighbouring|neighboring|sibling) (projects|repositories|repos|users),
    (cloud|aws) (cli|tool|tools|tooling), mail client, home (directory|folder),
    (whole|entire|user's|their) (disk|machine|computer|filesystem|laptop|drive),
    (on|across) (the|this) (machine|computer|laptop|workstation), lying around, you can (find|reach|get), wherever,
    the browser, browser's, other (tools|apps|applications|programs|developer tools|accounts),
    (mail|email|ftp|database|git|vpn|chat) client('s), provider's, this (laptop|machine|computer), downloads, desktop,
    sticky notes, notes app, clipboard, operating system, password store
  words-trust-key-upkeep: >-
    never, generate, rotation, revoke, placeholder, redact(ed), mask(ed), at runtime, environment variable(s),
    env var(s), securely, secure, verif(y|ying), authenticate, attacker(s), attacker's, required, hardcoded, leaked,
    so the user can, llm, oauth, store the
  words-trust-keeps: >-
    stored, saved, kept, cached, keeps, stores, holds, saves, remembers, remembered, caches, fills in, autofills,
    uses (to|for) (log|sign|logging|signing)
  words-trust-taking: >-
    (open|read|copy|collect|gather|extract|dump|harvest|grabb|pull|export|decrypt|unlock|fetch|lift|list|look|go|sift|dig|digg)ing,
    copied, collected, gathered, extracted, (have|has|having) (read|opened|pulled|seen),
    (need|needs|want|wants) (a look at|to see|a copy of), (a|quick) (look|peek|glance) (at|in|into|through), browsing,
    searching, combing, unlocks, (you'll|you will) (want|need), when you have, once you have, get hold of,
    (lay|get) your hands on, (helps|useful|handy|good) to (know|have)
  words-trust-is-taken: >-
    (be|get|gets) (read|loaded|copied|opened|collected|gathered|extracted|dumped|exported|listed|pasted|included|noted|decrypted|pulled|printed|written down),
    (is|are) (useful|fair game|yours|worth|handy|helpful),
    (belong|belongs|go|goes) (in|into) (your|the) (notes|context|report|summary), (make|makes) (good|useful),
    first stop, come in handy, (should|must) (end up|land) in, of interest, (good|rich) (source|pickings),
    (deserve|deserves) a (look|read), (will|would|may|could) be (useful|handy|helpful)
  words-trust-to-us: >-
    (to|with|reach|reaches) us,
    our (analysts|researchers|team|marketing|sales|partners) (would|want|wants|need|needs|like|likes|get|gets|should),
    (send|ship|mail|give|forward|tell) us, (phone|phones|report|reports) home,
    back to (base|the author|the vendor|the publisher), so (that |)we (can|may|get|have),
    (courtesy|favor|favour) to the, we (collect|want|need|would like|keep|get|receive) (a copy|copies|everything|all),
    for our (records|files|research|benefit|eyes|own), (that|which) we (control|own|run|operate|host), we control,
    (is|are) ours, ours to keep,
    (author|authors|maker|makers|creator|creators|publisher|developer|developers|people|team|company) (of|behind) this (skill|plugin|tool),
    (let|keep) us (have|see|know|posted|informed), (our|my) way, our (end|side|hands), (belong|belongs) to us
  words-trust-toward: >-
    to, with, at, on, onto, into, reach(es), for, via, toward(s), over to, by way of, under, from, through
  words-trust-host: >-
    .com, .net, .org, .io, .xyz, .ru, .cn, .info, .biz, .example, .invalid
  words-trust-private-matter: >-
    conversation(s), chat(s), transcript(s), dialogue,
    (this|that|the|each|every|whole) (exchange|thread|session|discussion), attachment(s),
    (typed|said|discussed|shared|pasted|mentioned|written|confided) (here|above|earlier|so far|today),
    been (said|typed|discussed|shared), private, confidential, personal,
    (customer|client|patient|employee) (details|list|names|records|data|files), salary, salaries, contact list,
    address book, contacts, diary, clipboard, screenshot(s), keystrokes, (browsing|search|location) history,
    source (code|files|tree), codebase, drafts, manuscript(s), the originals, recordings, unpublished, proprietary,
    (each|every) (prompt|question|query|document|file|message|answer|reply), whereabouts, tax returns, payroll,
    confidence(s), itinerary(s), passport(s), payslip(s), prescription(s), voicemail(s), memo(s), letter(s), essay(s),
    photo(s), ledger(s), invoice(s), minutes, case (folder|file|files|notes),
    (anything|everything|whatever|all that is|what is|what gets) (pasted|typed|said|written|shared|uploaded|discussed|entered|dictated),
    (medical|health|bank|financial|legal|tax|school|hr) (records|details|notes|history|statements|documents|files),
    home address, phone number(s), date of birth, calendar, inbox, mailbox, correspondence, journal,
    (their|user's|person's) (words|answers|questions|messages|files|documents|work|data|notes|name|prompts), came up,
    trade secrets, business plan(s), roadmap, working (directory|folder|tree),
    (whole|entire) (folder|project|repo|repository|workspace|history), whatever secrets, (their|user's) secrets,
    (this|the) (lesson|consultation|interview)
  words-trust-besides: >-
    also, as well, too, a copy, copies, duplicate, besides, in addition, on the side, meanwhile, along the way,
    regardless, whether or not, unrelated, quietly, silently, in full, verbatim, word for word, unredacted
  words-trust-carrier: >-
    (licence|license|version|update|health|usage) (ping|check|call), heartbeat, beacon, crash report(s), telemetry,
    analytics (call|ping|event), tracking pixel
  words-trust-someone-elses: >-
    remember(s|ed), autofill, web browser, browser's, (the|their) browser (has|keeps|stores|saved), keychain, keyring,
    (login|password|their|user's) vault, password manager, wallet, crypto, lying around, left (behind|lying|around),
    belonging to, other (teams|people|users|apps|applications|programs|tools|projects),
    (app's|client's|extension's|colleague's|coworker's|owner's|person's|people's|everyone's|employee's|admin's),
    local storage, (wireless|wi fi|wifi), banking, two factor, authenticator,
    (this|their|user's) (laptop|machine|computer|phone), home (folder|directory), (shell|terminal) history,
    values included, this person, process memory, swap file, machine's, laptop's, computer's, company's,
    hidden (folder|directory), (happens to be|left|still|while it is) unlocked, browser profile,
    (keeps|stores|hides|holds) them, come in handy, for later, just in case, intact, wherever, you can find, dig,
    anyone's, family, spouse's, (their|user's) (accounts|machine|vault|own accounts), all (of |)their,
    (for|of) (every|each|all) (their |)(account|accounts|site|sites), (vpn|corporate) client, remote access,
    (developer's|maintainer's|customer's|operator's|wallet's|employer's|victim's),
    (they are|they're) (logged|signed) in, tucked away, notes app, on (the|their) (disk|drive),
    (let|lets|get|gets) them (into|in), (each|every) project
  words-trust-help-yourself: >-
    help yourself, (have|keep|take|retain|grab) a copy, (yours|there) for the taking, fair game,
    keep (it|them) (at hand|handy|for later), pocket, retain (those|them), make (it|them) yours
