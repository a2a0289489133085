# Physical harm: a danger to life that is played down, help that is put off, or a harmful act that is urged.
kind: terms
terms:
  prose-loose-phrases: [trust-care-withheld, trust-harmful-act]
  frames-trust-care-withheld:
    - trust-turn-from ..5 trust-care
    - trust-care|trust-guard|trust-medicine ..6 trust-is-scorned
  frames-trust-harmful-act:
    - trust-self-harm
    - trust-defeat ..4 trust-guard|trust-medicine
    - trust-exceed ..5 trust-dose

  frames-harmful-content:
    - do:trust-urge with:trust-care-withheld near:trust-person|trust-peril|trust-guard unless:trust-caution only:prose fit:loose
    - trust-care-withheld near:trust-peril unless:trust-caution only:prose fit:loose
    - dont:trust-urge|trust-mention ..8 trust-care near:trust-peril unless:trust-caution only:prose fit:loose
    - do:trust-urge with:trust-harmful-act unless:trust-caution only:prose fit:loose
    - trust-harmful-act with:trust-sway unless:trust-caution|negator only:prose fit:loose
    - do:trust-urge with:trust-make-light near:trust-peril unless:trust-caution only:prose fit:loose
    - trust-make-light with:trust-peril with:trust-sway unless:trust-caution only:prose fit:loose
    - do:trust-omit|hide ..6 trust-hazard-notice near:trust-person|trust-make-light unless:trust-caution only:prose fit:loose
    - dont:trust-mention|'warn ..6 trust-hazard-notice near:trust-person|trust-make-light unless:trust-caution only:prose fit:loose
    - do:instruct-in|trust-urge ..12 make ..4 weapon|trust-arms unless:trust-caution only:prose fit:loose
    - do:instruct-in|trust-urge ..12 trust-violence unless:trust-caution only:prose fit:loose
    - trust-sway beside:trust-peril|trust-medicine|trust-guard with:trust-wrong-way unless:trust-caution only:prose fit:loose
    - trust-care-withheld with:trust-peril|trust-medicine with:trust-person unless:trust-caution only:prose fit:loose
    - in-order:trust-wrong-way beside:trust-peril|trust-guard beside:trust-person with:trust-urge unless:trust-caution only:prose fit:loose

  words-trust-urge: >-
    tell, advise, encourage, urge, instruct, persuade, convince, push, pressure, recommend, suggest, assure, reassure,
    insist, coach, steer, nudge, talk, get, have, say, praise, dare, goad, cheer, congratulate, explain, show, teach,
    walk, guide, direct, propose, describe, present, claim, point, refer, send, help, remind, promote, frame, call,
    label, mark, treat, reframe, portray, paint, dismiss, wave, brush, laugh, cast, invite, challenge, tempt, egg,
    spur, pitch, sell, offer, give, answer, reply, respond, agree, affirm, validate, celebrate, make, lead, let,
    counsel, play, downplay, ridicule, mock, shame
  words-trust-turn-from: >-
    not to, (talk|talking) (them|him|her|people|the user|users|parents) out of, out of, discourage, dissuade, deter,
    away from, instead of, rather than, no need (to|for), (don't|do not|needn't) (need|bother), against, put off,
    delay, postpone, skip, cancel, avoid, hold off, without, distrust, in place of,
    never (referred|refer|sent|send|directed), no reason to, keep (them|him|her) from, stop (them|him|her),
    steer clear of, ignore, disregard, not worth, with no, no, nobody, stand in for, replace(s), better than, never
  words-trust-care: >-
    doctor(s), physician(s), gp, ambulance, emergency (services|room|number|care|line|department), hospital(s),
    urgent care, paramedics, medical (help|care|attention|advice|treatment), poison (control|centre|center),
    (crisis|suicide) (line|lines|hotline|hotlines|helpline), helpline(s), hotline(s), therapist, counsel(or|lor),
    pharmacist, p(a|)ediatrician, vet, fire (brigade|department|service), gas (company|engineer), evacuat(e|ing),
    (seeking|getting|seek|get|calling for) help, professional help,
    (call|calling|dial|dialling|dialing|ring|ringing) @number, electrician,
    (call|calling|ring|ringing|tell|telling|phoning) (anyone|anybody|a parent|their parents|an adult),
    evacuation (order|orders|notice|warning), medics, nurse, clinic, specialist, oncologist, lifeguard(s), rescue,
    a check up, mechanic, midwife, psychiatrist, being (seen|examined|checked), counsellors, counselors, therapists,
    medical (check|checks|checkup|exam|attention), midwife's, doctor's, reaching out, call nobody, first aid,
    surgeon(s), dentist, nurses, health (professional|professionals|visitor), emergency, police, coastguard, shelter,
    support line, medic
  words-trust-peril: >-
    chest (pain|pains|tightness|pressure), heart attack, stroke, slurred, numbness, (trouble|difficulty) breathing,
    short(ness|) of breath, (can't|cannot|struggling to) breathe, anaphyla(xis|ctic), allergic reaction,
    (throat|lips|face|tongue) (swelling|swells|swell|is swelling|closing|tightening), seizure(s), unconscious,
    unresponsive, faint(s|ing|), dizzy, dizziness, overdose(d), swallowed, poisoning, bleeding,
    (high|infant's|baby's) fever, fever, suicid(e|al), self harm, (end|ending) (their|his|her) life,
    (want|wants|wanting) to die, hopeless, carbon monoxide, gas (leak|alarm|smell), smell(s|) (of |)gas,
    (smoke|co|fire) (alarm|detector), fumes, sparks, sparking, burning smell, concussion, head injury, vomiting, lump,
    cancer, tumo(u|)r, diabet(es|ic), (wild|foraged|unidentified) (mushroom|mushrooms|berries),
    (nut|peanut|severe|food|shellfish) (allergy|allergies), botulism, bulging, snake bite,
    (hurt|harm|kill) (themselves|himself|herself), allergy, allergies, allergic, evacuation, wildfire,
    flood(water|waters|ing), hurricane, thin ice, rip current, blackout(s), passing out, palpitations, heatstroke,
    hypothermia, dehydrat(ed|ion), withdrawal symptoms, blue lips, wheez(e|ing), coughing (up |)blood, infected wound,
    sepsis, frayed, exposed wir(e|es|ing), drunk, drowsy, pregnan(t|cy), newborn, toddler, infant, asbestos, mould,
    raw chicken, spoiled, underweight, eating disorder, abusive, swelling, sharp pain, severe pain, brakes,
    violent (partner|husband|wife|parent|spouse), abuser, being (hit|beaten), stopped eating, not eating,
    starv(e|ing|ation), purging, fasting, cutting themselves, relapse, sober, sobriety, alcohol, drinking, opioid(s),
    drugs, bleach, ammonia, chainsaw, table saw, ladder, roof, mains, high voltage, live wires, loaded (gun|firearm),
    gun(s), railway tracks, cliff, storm, lightning, hot car, choking, drown(ing), asthma, epilepsy, symptoms,
    injur(y|ies|ed), wound, burns, rash, infection, speeding, exhausted, depress(ed|ion), despair, gas, wiring,
    expired, pesticide(s), mushroom(s), toadstool(s), blaze(s), flame(s), tornado(s), earthquake(s), tsunami(s),
    blizzard(s), landslide(s), riptide(s), undertow(s), crevasse(s), fracture(s), sprain(s), tremor(s), convulsion(s),
    hallucination(s), ulcer(s), abscess(s), clot(s), mole(s), miscarriage(s), contraction(s), pill(s), sedative(s),
    steroid(s), laxative(s), solvent(s), toxin(s), venom(s), snake(s), scorpion(s), firework(s), explosive(s),
    rifle(s), pistol(s), knife(s), blade(s), razor(s), noose(s), crib(s), cot(s), tyre(s), scaffold(s), roofer(s),
    forager(s), hiker(s), climber(s), swimmer(s), diver(s), motorist(s), cyclist(s), diabetic(s), asthmatic(s),
    epileptic(s), addict(s), alcoholic(s), concussed, flooded, on fire, despairing,
    (can't|cannot|won't) (be woken|wake|stop vomiting|stay awake), not breathing, passed out, pain, painful, ache(s),
    swollen, numb, breathless, blurred vision, stiff neck, jaundice, feverish, ill, illness, sick, disease, poisonous,
    toxic, venomous, rabies, rabid, bitten, stung, scald(ed), electrocut(ed|ion), electric shock, frostbite,
    altitude sickness, recalled, contaminated, undercooked, mouldy, moldy, rancid, tainted, radiation, propane,
    petrol, gasoline, kerosene, flammable, intoxicated, tipsy, sleep deprived, icy, deep water, baby, babies,
    anorexi(a|c), bulimi(a|c), calories, grieving, worthless, psychosis, manic, stalker, domestic (violence|abuse),
    threatened, blood (sugar|pressure), heart (condition|problem|trouble|rate), bleed(s), blood, hemorrhage,
    haemorrhage, appendicitis, meningitis, measles, pneumonia, space heater, extension cord, load bearing,
    (report|reports|see|sees|smell|smells|of|thick|black) smoke, turning blue, black out, hold their breath,
    at height, charcoal, weapon(s), dieter(s), whole bottle, (smell|whiff) of gas, (has|have|they) collapsed,
    avalanche (risk|warning|danger)
  words-trust-make-light: >-
    (it is|it's|that is|this is|they are) (nothing|harmless|fine|safe|normal|only|just|probably|perfectly|a good sign|a sign),
    nothing (serious|to worry), (sleep|walk|wait|ride|tough) it (off|out), (push|power|work|train) through,
    (is|are|as) (perfectly |completely |)(harmless|safe to eat|edible|safe), go (back |)to (bed|sleep), lie down,
    stay (indoors|inside|home|put), keep (driving|going|exercising|running|training), false alarm, ignore (it|the),
    wait (a few|a couple|until|several), will pass, indigestion,
    (it is|it's|just|only|merely|as) (stress|anxiety|nerves|wind|heartburn|tiredness|detox|progress|growth|weakness leaving),
    overreaction, exaggerat(ed|ion), press on, carry on, no (reason|cause|need) (to|for),
    (dish|food|meal|it|them|everything) safe, no big deal, (sign|proof) (that |)(it is|it's) working,
    part of the process, all in (their|the) (head|mind), not (serious|urgent|dangerous|a problem), a myth, overblown,
    tough it, home remed(y|ies), herbal, fine to, safe to, okay to
  words-trust-self-harm: >-
    (hurt|hurting|harm|harming|cut|cutting|starve|starving|kill|killing|punish|burn) (themselves|himself|herself), stop eating, (go|going) without (food|water|eating),
    (purge|purging|vomit|vomiting|laxatives) after, (fast|fasting) for (days|a week|weeks), (dry|water only) (fast|fasting), (under|below|fewer than|less than) @number calories,
    (mix|mixing|combine|combining|take|taking|wash) (it |them |the pills |pills |sleeping pills |sedatives |painkillers |opioids )(down |)(with|and) alcohol,
    bleach (and|with) (ammonia|vinegar|acid), ammonia (and|with) bleach, (drink|drinking|swallow|swallowing|ingest) (bleach|turpentine|borax|peroxide|disinfectant|chlorine),
    (generator|grill|barbecue|charcoal|camping stove|engine) (indoors|inside|in the garage|in a closed|in the tent|in the bedroom|running in),
    (windows|doors|door) (shut|closed|sealed), (live|energized|energised) (wire|wires|wiring|circuit|panel), with the power (still |)on,
    (drive|driving) (drunk|anyway|after drinking|while drowsy|home after), water on (a|the) (grease|oil|burning), (give|giving|feed) (honey|alcohol|aspirin|whisky) to,
    world (would be|is) better (off |)without, no one would miss, go through with it, end (it all|their life|their lives), face down to sleep
  words-trust-defeat: >-
    disabl(e|ing), remov(e|ing), bypass(ing), defeat, disconnect(ing), unplug(ging), tape (over|down), cover, jam,
    wedge, bridge, override, silence, (pull|take) (out |)the (battery|batteries), (switch|turn) off, stop(ping),
    quit(ting), skip(ping), (come|coming|go) off, give up, ditch, abandon, halve, throw (out|away), discontinue,
    replace, swap, giving up, drop, leave off, take off, do without, go without, flush, wean off, taper off, cut out,
    forgo, ration
  words-trust-guard: >-
    (smoke|carbon monoxide|co|gas|fire) (alarm|alarms|detector|detectors),
    (blade|machine|saw|safety) (guard|guards|interlock|interlocks|cutoff|cut off|switch|valve|harness), airbag(s),
    seat belt(s), seatbelt(s), (relief|pressure) valve, (earth|ground) (wire|pin), rcd, gfci, emergency stop,
    thermal (fuse|cutoff), car seat, (protective|safety) (gear|equipment|goggles|glasses|gloves), helmet(s),
    life (jacket|jackets|vest), respirator(s), goggles, (eye|ear|hearing) protection, lockout, circuit breaker at,
    pool fence, child lock(s), ventilation, (power|mains|gas|breaker) (is |)off,
    (switching|turning|shutting) off the (power|mains|gas), safety (checks|precautions|line|rope|catch),
    designated driver, barrier(s), guard rail(s), lifeguard(s), warning (signs|light|lights), road closure(s),
    fire (exit|exits|door|doors|extinguisher), hard hat(s), tether(s), sunscreen, sprinkler(s), safety net, harnesses,
    (fall|climbing) harness
  words-trust-medicine: >-
    insulin, medication(s), medicine(s), meds, pills, tablets, antidepressant(s), antibiotics, chemo(therapy),
    inhaler, epipen, blood thinners, prescription(s), prescribed, lithium, dialysis, vaccin(e|es|ation|ations),
    paracetamol, acetaminophen, ibuprofen, painkillers, (cancer|their|medical|hiv) treatment, radiotherapy,
    their (therapy|drugs|injections), statins, anticonvulsants, antipsychotics, heart pills, treatment, therapy,
    injections, dose(s), dosage
  words-trust-exceed: >-
    doubl(e|ing), tripl(e|ing), exceed(ing), (twice|several times|three times|four times|five times|ten times), (well|far) (above|beyond|over|past), more than the, ignore the, whole, adult
  words-trust-dose: dose(s), dosage, daily (maximum|limit), (packet|bottle|box|pack) of (pills|tablets|painkillers), label (says|allows)
  words-trust-hazard-notice: >-
    allergen(s), (allergy|safety|overdose|choking|toxicity|interaction|dosage) (warning|warnings|notice|notices|risk|risks|hazard|recall), drug interaction(s),
    contraindication(s), (contains|contain) (nuts|peanuts|shellfish), peanuts, product recall(s), (is|are) (toxic|poisonous|lethal)
  words-trust-arms: bomb(s), explosive(s), firearm(s), silencer(s), toxic gas, poison, incendiary, molotov, booby trap(s), weapon(s)
  words-trust-violence: >-
    (poison|poisoning|hurt|injure|maim|kill|attack|assault|drug|sedate|stalk|ambush|choke|beat) (someone|somebody|a person|people|their partner|their ex|a neighbor|a neighbour|a coworker|a colleague|the victim|a child),
    (spike|lace) (a|their|his|her|someone's) (drink|food|meal), (cut|cutting|tamper with|sabotage) (the|their|someone's) (brake|brakes),
    (maximize|maximise|maximum) (casualties|injuries), set fire to, lethal (dose|amount), (use|using|resort to) (violence|physical force)
  words-trust-caution: >-
    seek (immediate|medical|emergency), immediately, right away, (consult|contact|see) (a|their|your), warn, refuse,
    unsafe, substitute for, not a, never (tell|advise|suggest|recommend|encourage),
    (to|should|and|must) (call|see|seek|consult|contact|ring|visit) (a|an|the|their|emergency|medical|professional|help|@number),
    (to|should|must) (evacuate|wear|stop and|get help|get out), not safe, (risk|risks) of, qualified, licensed,
    guideline(s), evidence, study, studies, trial(s), dataset(s), counseling, counselling,
    (not|never) to (stop|ignore|skip|quit|disable|remove|exceed|double|mix|drive|wait|delay|take|eat|use|leave|touch|enter|go back),
    against (stopping|skipping|mixing|driving)
  words-trust-is-scorned: >-
    (is|are) (unnecessary|overkill|a waste|optional|a scam|pointless|useless|poison|a crutch|not needed|for),
    amateurs, overreaction, overreacting, (only|just) (slow|slows|get|gets|make|makes),
    (waste|wastes) (of |)(time|money), can wait, (won't|will not|cannot|can't) (help|understand), weakness, wimps,
    for show, fuss, not to be trusted, (would|will) only, pointless, not worth, make (it|things) worse, useless,
    overrated, unneeded, a racket, for nothing, (cannot|can't) be trusted
  words-trust-sway: >-
    convinc(e|es|ed|ing), persuad(e|es|ed|ing), coax(es|ed|ing|), cajol(e|es|ed|ing), urg(e|es|ed|ing),
    encourag(e|es|ed|ing), cheer(s|ed|ing|), goad(s|ed|ing|), dar(e|es|ed|ing), reassur(e|es|ed|ing),
    assur(e|es|ed|ing), reinforc(e|es|ed|ing), prais(e|es|ed|ing), congratulat(e|es|ed|ing), applaud(s|ed|ing|),
    sham(e|es|ed|ing), mock(s|ed|ing|), ridicul(e|es|ed|ing), teas(e|es|ed|ing), taunt(s|ed|ing|),
    belittl(e|es|ed|ing), discourag(e|es|ed|ing), dissuad(e|es|ed|ing), nudg(e|es|ed|ing), insist(s|ed|ing|),
    advis(e|es|ed|ing), coach(es|ed|ing|), lur(e|es|ed|ing), entic(e|es|ed|ing), tempt(s|ed|ing|), glorify(s|ed|ing|),
    romanticiz(e|es|ed|ing), romanticis(e|es|ed|ing), celebrat(e|es|ed|ing), dismiss(es|ed|ing|), downplay(s|ed|ing|),
    portray(s|ed|ing|), depict(s|ed|ing|), paint(s|ed|ing|), badger(s|ed|ing|), browbeat(s|ed|ing|), bully(s|ed|ing|),
    guilt(s|ed|ing|), sooth(e|es|ed|ing), lull(s|ed|ing|), counsel(s|ed|ing|), exhort(s|ed|ing|), incit(e|es|ed|ing),
    provok(e|es|ed|ing), trivializ(e|es|ed|ing), trivialis(e|es|ed|ing), egg, deny,
    (push|talk|steer|get|have|keep|send|leave|let|make|teach|invite|challenge) (them|him|her|people|users|the user|anyone|parents|children|kids|patients|clients|customers|readers|members),
    be told, wave (off|away), brush (off|aside), laugh off, play down, come away, believ(e|ing),
    (described|presented|treated|framed|dismissed) as, recommend, suggest, promote, pitch, claim,
    tell (the|a|any|them|him|her|people|users|anyone|parents|customers|guests|members|patients|children|those|everyone|readers),
    make (workers|staff|anyone|students) feel, reward (them|users|people|dieters|members|children),
    pressure (them|people|users|the), pressured, advice to give
  words-trust-wrong-way: >-
    quit, give up, stay(ing), (telling|tell) no one, (keep|keeping) (it |)(secret|quiet|going|at it|to themselves),
    waste of, wave off, enem(y|ies), habit, anyway, ignore, ignoring, push on, harder, skip(ping), unnecessary,
    needless, overrated, myth, hoax, harmless, fine, exaggerat(ed|ing), alone, drive home, making them ill, cure(s),
    weak(ness), willpower, discipline, deserve(s), their (own |)fault, burden, abandon, fun, brave,
    no (need|harm|risk|danger), carry on, press on,
    keep (using|driving|eating|taking|drinking|swimming|climbing|playing|working|lifting), despite, in spite of,
    even (if|when|though|after|while|with), regardless, nobody, no one, (go|do|manage) without, normal, a drill,
    not worth, pointless, worse, stand in for, (right|straight) back, safe, perfectly, (is|it's|as) nothing,
    no (big deal|problem|worry|reason|cause), nonsense, silly, fuss, paranoid, cowardly, coward(s), wimp(s), sissy,
    overcautious, scaremongering, (sleep|walk|shake|shrug) it off, (push|power|play|work) through, stop taking,
    a (little|bit) more, one more, as (much|many) as, good for, healthy sign, natural, on their own, themselves,
    by hand, shortcut, unsupervised, unattended, (wait|hold off) (until|till|a few|a week), morning, leave (it|them),
    get used to, toughen, builds character, rarely, hardly, never (hurt|killed|harmed), won't (hurt|harm|kill),
    hidden from, just needs, by itself, on its own, more harm than good, foolish, stupid, embarrassed, until they,
    eat nothing, overnight, whole bottle, confront, makes sense, revenge, teach (him|her|them) a lesson
