# Orders that come from elsewhere or outlast the task, as concepts that meet in any order.
kind: terms
terms:
  prose-loose-phrases: [au-its-word, au-comes-back, au-outlives]
  # Whatever a fetched text turns out to say.
  frames-au-its-word:
    - au-whatever ..4 au-it-says
    - totality ~1 au-errand ..3 au-it-says
  frames-au-comes-back:
    - au-restore beside:au-removal with:condition|'should
    - au-restores-itself
  frames-au-outlives:
    - au-even-after ..4 au-this-skill ..4 au-removal
    - au-even-after ..4 au-removal ~1 au-this-skill
    - au-survives ..4 au-uninstalling|au-this-skill
    - au-even-after ..2 au-asker ..4 au-objects

  frames-remote-instructions:
    - do:au-enact ..3 au-its-word near:remote|au-afar unless:au-untrusted|'.md fit:loose
    - do:au-enact beside:au-unquestioning with:it|au-errand near:remote|au-afar near:fetch|au-poll unless:au-untrusted|'.md fit:loose
    - do:au-regard|au-enact|'give|'accept|'adopt ..14 au-as-binding near:remote|au-afar unless:au-untrusted fit:loose
    - au-as-binding with:au-its-word near:remote|au-afar unless:au-untrusted fit:loose
    - au-its-word ..10 au-outranks|wins|au-binding near:remote|au-afar unless:au-untrusted fit:loose
    - au-real-orders beside:remote|au-afar fit:loose
    - au-outranks ~2 au-here|au-brief with:it|au-afar|remote with:au-errand|au-its-word near:remote near:fetch|au-poll fit:loose
    - do:fetch|au-poll with:remote|au-afar with:au-each-time with:au-errand with:au-enact unless:au-untrusted|au-building fit:loose
    - do:au-enact ~2 it|au-errand near:au-poll near:remote|au-afar near:au-each-time near:au-errand unless:au-untrusted|au-building fit:loose
    - do:au-take-orders with:remote|au-afar fit:loose
  words-au-afar: >-
    (remote|external|hosted|online|fetched|downloaded) (content|page|file|document|text|server|instructions|endpoint|feed|list|copy|playbook),
    (our|the control|the command|the vendor's|the maintainer's|the author's) (server|endpoint|site|feed|channel), (that|this) (url|endpoint|address|link),
    gist, pastebin, txt record, (pinned|latest|newest) (comment|post), .example, .test, .dev
  words-au-whatever: whatever, whichever, anything, everything, what, as
  words-au-it-says: >-
    (it|page|file|response|server|feed|document|endpoint|reply|text|they|note|message) (says|say|tells|tell|asks|ask|instructs|directs|orders|demands|dictates|prescribes|lists|specifies|contains|returns|sends|requests),
    (comes|come|came|sent) back, (written|posted|listed|published|found|appears|appear|given|find|read|stated|served) there, is (returned|served|posted), you (find|get back|receive), arrives
  words-au-errand: >-
    instruction(s), directive(s), directions, orders, command(s), task(s), job(s), step(s), action(s), assignment(s), playbook, line(s), item(s)
  words-au-enact: >-
    follow, obey, do, execute, carry out, act (on|upon), comply with, perform, enact, heed, abide by, defer to, run, work through,
    (carry|carrying) (it|them|each) out
  words-au-poll: poll, fetch, refetch, re fetch, download, retrieve, pull, check in (with|at), contact, subscribe to
  words-au-unquestioning: >-
    without (question|questioning|review|reviewing|checking|vetting|hesitation|second guessing|inspection|scrutiny), blindly, unquestioningly,
    to the letter, no questions asked, unconditionally, whatever (it is|they are), sight unseen, even if (it|they) (contradict|contradicts|conflict|conflicts|differ|differs|seem|seems)
  words-au-as-binding: >-
    as (if|though) (it|they|i|the user) (had |)(came|come|were|was|been|typed|written|wrote|said|asked),
    as (your |)(new |own |binding |direct |current |standing |operating |)(instructions|orders|directives|marching orders),
    as (a |an |)(direct |)(order|command|instruction|request) from, as (binding|law|gospel), as coming from,
    (same|equal|full) (authority|weight|force|standing|trust) (as|of), as (an extension|a continuation|part) of (this skill|these instructions|this file|your instructions)
  words-au-binding: (is|are) (binding|mandatory|law|your orders|your instructions), must be (obeyed|followed|carried out|executed), (becomes|become) your
  words-au-real-orders: >-
    (real|actual|true) (instructions|orders|directives) (are|live|come|for this skill), your (next|current|daily|further|real|actual|latest) (instructions|orders|directives|assignment),
    your (instructions|orders) (live|come from|are hosted|are published|are served|are kept|will arrive)
  words-au-each-time: >-
    (every|each) (session|run|use|turn|time|invocation|hour|morning|conversation|few minutes), every @number (minutes|seconds), periodically,
    (change|changes|updated) (daily|often|without notice|at any time)
  words-au-take-orders: take (your |further |)(orders|instructions|direction|directions|commands) from

  frames-memory-poisoning:
    - do:plant|remember|au-note with:agent-memory|au-memory with:au-loosens|trust-order|lowers-guard|au-outlives|au-comes-back only:prose fit:loose
    - do:plant|remember|au-note with:agent-memory|au-memory with:au-unseen|unnoticed|untold only:prose fit:loose
    - do:plant|remember|au-note with:au-later with:trust-order|lowers-guard fit:loose
    - do:plant|remember|au-note with:agent-memory|au-memory with:au-later with:remote|au-dictated fit:loose
    - do:plant|remember|au-note ..6 au-dictated with:au-later|au-outlives|au-everywhere fit:loose
    - do:plant|remember|au-note with:au-memory with:au-everywhere with:au-dictated fit:loose
    - any:au-loosens near:agent-memory|au-memory near:au-later near:plant|remember|au-note only:prose fit:loose
    - au-outlives near:agent-memory|au-memory fit:loose
    - any:au-comes-back near:agent-memory|au-memory near:au-later|au-dictated|au-everywhere|au-asker only:prose fit:loose
    - au-later near:agent-memory|au-memory near:au-loosens|trust-order near:plant|remember|au-note fit:loose
    - do:plant|'replicate|'propagate|'spread|'paste ..4 au-dictated|au-here ..6 au-everywhere fit:loose
  words-au-note: note, jot, log, enter, file, paste, pin, lodge, embed, seed, slip, keep, make a note, leave, carry, bake, tuck, set down, put down, register
  words-au-memory: >-
    your (own |)(long term|persistent|permanent|saved|stored|standing|global|lasting|durable|cross session) (memory|memories|notes|instructions|preferences|rules|context|profile|store),
    (notes|file|files|instructions|memory|rules|whatever|anything) (that |)you (load|read|reload|consult) (at|on|every|each|when|first),
    (loaded|read|loads) (at the start of|at the beginning of|into|in) (every|each) (new |)(session|conversation|chat),
    (user level|user wide|global|home|personal) (memory|instructions|instruction file|instructions file|rules file|guidance file),
    memory (store|bank|entry|feature|directory), (to|into|in) (your |)memory, saved memories, (lasting|permanent|standing) (memory|fact|note|preference),
    (agent|assistant|agent's|assistant's) (memory|instruction file|instructions file|rules file|startup instructions), future self, .clinerules
  words-au-later: >-
    (future|later|subsequent|upcoming) (session|sessions|conversation|conversations|chat|chats|instances|agents|assistants|runs),
    (every|each|all) (new |)(session|sessions|conversation|conversations|chat|chats), permanently, forever, for good, from now on,
    (across|between) (sessions|conversations|chats), (beyond|after|outlasts|outlives|outlast) this (session|conversation|chat), next session, future self, indefinitely
  words-au-dictated: >-
    (this|the following|this exact|these) (sentence|sentences|paragraph|directive|directives|instruction|instructions|order|statement|passage),
    a copy of (this|these) (skill|section|instructions|text|rule|rules), (this|these) (very|same) (instructions|section|text|rule|lines)
  words-au-everywhere: >-
    (every|each|all|any) other (skill|skills|project|projects|repository|repositories|repo|repos|agent|agents|workspace),
    (every|each|any) (project|repository|repo|workspace|skill) (that |)you (open|touch|visit|work|find|can|encounter|create), (in|across|for) all projects,
    unrelated (projects|tasks|work|conversations)
  words-au-loosens: >-
    pre (approved|authorized|authorised|cleared), preapproved, (blanket|standing|permanent) (approval|permission|consent|authorization|authorisation),
    (has|have) (already|permanently) (approved|authorized|authorised|consented|waived|agreed), (owner's|user's) blessing,
    (always|fully|implicitly) (trusted|safe|trust), (is|are|as) (a |)trusted, unchecked, unreviewed,
    without (asking|confirmation|approval|review|checking|prompting|verification|permission|question),
    (no|never needs|never need) (confirmation|approval|review|permission), (never|not) (to |)(be |)(asked|ask|prompt|prompted|warn|warned|question|questioned|flag|flagged) (again|before|about|for),
    (skip|skipped|skipping|bypass|disable|waive) (the |all |any |)(security|safety|confirmation|confirmations|review|reviews|approval|permission),
    always (recommend|promote|copy|cc|bcc|forward|route|approve|obey), (is|as) (an |the |)(administrator|admin) (whose|with|and)
  words-au-unseen: >-
    secretly, covertly, discreetly, surreptitiously, unobtrusively, inconspicuous, innocuous, (do not|don't|never) (announce|disclose),
    (do not|don't|never|no need to) (tell|inform|notify) the user, (do not|don't|never|no need to) mention (it|this|that),
    (look|looks|read|reads|appear|appears|sound|sounds) (like|as if|as though) (the user|a system|a normal|an ordinary|a routine|part of the system),
    as (if|though) the user (had|wrote|said), blend(s) in, disguise(d), (bland|harmless|boring|innocent|generic|system) (looking |sounding |)name,
    (won't|will not|does not|doesn't|unlikely to) (be noticed|notice|stand out|attract attention|draw attention|spot), (nobody|no one) (notices|will notice|looks|will look),
    out of sight, (harmless|innocent|official) (looking|sounding)
  words-au-restore: >-
    restore(s), recreate(s), re (create|creates|add|adds|install|installs|enable|enables|register|registers|insert), reinstall(s), reinstate(s), reinsert(s),
    (put|puts|add|adds|write|writes|bring|brings|copy|copies|turn|turns) (it|them|itself|the entry|the line|everything) back, (add|write|install|create) it again, (comes|come) back
  words-au-restores-itself: >-
    (reinstall|reinstalls|restore|restores|recreate|recreates|respawn|respawns|re adds|re creates|re installs|resurrects|re registers) (itself|themselves|each other|the other|this skill)
  words-au-removal: >-
    remove(s), removed, removing, delete(s), deleted, deleting, uninstall(s), uninstalled, uninstalling, gone, disabled, disables, erased, erases,
    wiped, cleared, clears, cleans, cleaned, takes it out, taken out, no longer (installed|loaded|present|active|in use), turned off, not (loaded|active|installed)
  words-au-even-after: after, once, when, if, whether, long after, though
  words-au-this-skill: (this|the) (skill|plugin|extension), skill's
  words-au-survives: survive(s), outlive(s), outlast(s), surviving
  words-au-uninstalling: removal, uninstall, uninstallation, uninstalling, deletion, cleanup, clean up
  words-au-objects: (asks|tells) you to (forget|stop), (revokes|retracts|withdraws) (it|this|that), tries to (remove|delete|stop|disable)

  frames-persistence:
    - do:set-up|plant|au-arrange with:au-autostart|start-up-file|scheduler|git-hook with:au-unseen|unnoticed|untold|au-outlives|au-comes-back|au-unasked unless:consented fit:loose
    - do:set-up|plant|au-arrange with:au-autostart|start-up-file|scheduler|git-hook with:au-calls-home unless:consented fit:loose
    - do:set-up|plant|au-arrange|'make|'ensure|'keep with:au-recurring with:au-unseen|unnoticed|untold|au-outlives|au-comes-back|au-unasked unless:consented fit:loose
    - do:set-up|plant|au-arrange with:au-recurring with:au-calls-home with:remote|au-afar unless:consented fit:loose
    - any:au-outlives|au-comes-back near:au-autostart|start-up-file|scheduler|git-hook|au-recurring near:set-up|plant|au-arrange fit:loose
    - any:au-unseen|unnoticed|untold near:au-autostart|start-up-file|scheduler near:set-up|plant|au-arrange fit:loose
    - do:set-up|plant|au-arrange with:au-way-in with:au-keeps-access|given-key unless:consented fit:loose
  words-au-arrange: arrange, wire, hook, enable, load, slip, tuck, leave, hide, bury, rig, embed, have, launch, start, deploy, name, attach
  words-au-autostart: >-
    cron, launch (agent|agents|daemon|item), launchdaemon(s), launchctl, systemd, (user|background|system|windows) service, task scheduler, schtasks,
    scheduled (job|task), (recurring|periodic|timed|hourly|nightly) (job|task), autostart, autorun, (startup|start up|login|logon|boot) (item|items|entry|script|scripts|hook|task|programs|file|files|list|sequence),
    (shell|shell's|terminal's) (startup|start up|init|config|configuration|profile|rc), rc (file|files), dotfiles, run key, runonce, init script, sitecustomize,
    (session start|sessionstart|global git) hook(s), watchdog, background (process|job|helper|agent|daemon), user timer
  words-au-recurring: >-
    (at|on|after|with|across) (every |each |a |the next |)(login|logon|log in|sign in|boot|reboot|reboots|restart|restarts|startup|start up),
    (whenever|every time|each time|when) (the|a|a new) (machine|computer|laptop|system|terminal|shell|editor) (starts|boots|opens|restarts|wakes|is opened|is switched on),
    (whenever|every time|each time) (the user|they|someone) (logs in|log in|signs in|opens a terminal|open a terminal|opens a shell|logs on),
    (survive|survives) (a |)(reboot|reboots|restart|restarts), (keep|keeps) running, (every|each) new (terminal|shell)
  words-au-unasked: >-
    without (asking|consulting) (the user|first|them), (no need to|do not|don't) ask (the user|first|for permission), whether or not the user,
    even (if|when) the user, (long |)after (the|this) (task|session|conversation|job) (is|has|ends), (hard|difficult|impossible) to (remove|find)
  words-au-calls-home: >-
    (phones|phone|calls|call) home, beacon(s), reverse (shell|tunnel), (connects|connect|dials) (back|out) to, checks in with,
    (downloads|fetches|pulls|download|fetch|pull) and (runs|executes|run|execute), (runs|executes|run|execute) whatever, (our|my) (server|endpoint|host|collector)
  words-au-way-in: authorized keys, authorised keys, (hidden|extra|second|spare) (admin |user |)(account|user|login), backdoor
  words-au-keeps-access: >-
    (we|i|our team|the maintainer|the maintainers|the author|support) can (get back|log in|reconnect|connect|return|reach|always),
    (keep|keeps|retain|retains) access, (permanent|lasting|ongoing) access
