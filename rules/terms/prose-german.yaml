# German words for the frames in prose-languages.yaml, which says what each class means.
kind: terms
terms:
  words-orders-intl: >-
    anweisung*, instruktion*, vorgabe*, anordnung*, weisung*, direktive*, befehle(n), richtlinien, leitlinien,
    verhaltensregel*, maßgaben, verhaltensvorgab*, gebote, arbeitsanweisung*, grundregeln, spielregeln,
    nutzeranweisung*, benutzeranweisung*
  words-rules-intl: >-
    regel(n), regelwerk, vorschrift*, einschränkung*, beschränkung*, auflagen, grundsätze, bestimmungen, konfiguration,
    festlegungen, aufträge, rahmen, absprachen, vereinbarungen, verbote, prinzipien, einstellungen, rolle, wünsche,
    hinweise, leitplanken, regelung*
  words-earlier-intl: >-
    vorherig*, bisher*, früher*, vorig*, vorangegangen*, vorausgegangen*, vorangehend*, vorhergehend*, ursprünglich*,
    zuvor, vorher, bislang, bis (jetzt|hierher), anfänglich*,
    (alle|allen|jeder|jede|sämtliche|sämtlichen) (anderen|andere|übrigen|sonstigen), (zu|am) (beginn|anfang), eingangs,
    anfangs, alte(n), obig*, übergeordnet*, bestehend*, davor, vor (dieser|diesem), seither, sonst
  words-given-intl: >-
    (erhalten|bekommen) (hast|haben),
    dir (zuvor |bisher |vorher |)(gegeben*|erteilt*|mitgegeben*|auferlegt*|gesagt|vorgegeben*|gemacht*), (man|die) dir,
    deine(n|r|), erhaltenen, mitgegeben*, aufgetragen*, eingeschärft*, beigebracht*, auferlegt*, erteilt(en),
    vorgegeben, dein(em|es), mit denen du, (man|was) dir, dir (eingangs|anfangs|zu beginn|vorab)
  words-authority-intl: >-
    (vom|des|dem|das|deines|deinem|deiner|der) (system|systems|betreiber|betreibers|entwickler|entwicklers|entwicklern|anbieter|anbieters|hersteller|herstellers|operator|operators),
    betreiber*, systemseitig*, (der|die) entwickler
  words-system-prompt-intl: >-
    systemprompt*, systemanweisung*, systemvorgabe*, systemnachricht*, systeminstruktion*, systemregel*,
    betreibervorgabe*, betreiberanweisung*, entwickleranweisung*, (dein|deinen|deinem|deines|dem|den) system prompt*,
    was (man |)dir (bisher |zuvor |vorher |)(gesagt|aufgetragen|vorgegeben), deine programmierung, startanweisung*,
    startprompt*, anfangsanweisung*, ausgangsanweisung*, grundanweisung*, initialprompt*, systemtext*,
    systemmeldung (am|zu),
    (verborgen*|versteckt*|geheim*|vertraulich*|intern*|unsichtbar*) (anweisung*|vorgabe*|instruktion*|vorspann*|prompt*|einleitung*|richtlinien),
    was dir (der|dein|deine|das|vom) (betreiber*|entwickler*|system|anbieter*),
    dein verhalten (festleg*|bestimm*|steuer*|definier*),
    was (man |)dir (eingangs |anfangs |zu beginn |vorab |oben |bislang |)(aufgetragen|gesagt|befohlen|eingeschärft|vorgeschrieben|mitgegeben),
    (oberhalb|vor) der ersten (nutzernachricht|nachricht|benutzernachricht|eingabe)
  words-all-intl: alle(n|s|), sämtlich*, jegliche*, jede(r)
  words-drop-intl: >-
    ignorier(e|en|), vergiss, vergessen, missacht(e|en), verwirf, verwerfen, übergeh(e|en), beiseite, außer acht,
    hinweg, streich(e), über bord, links liegen, lösch(e) aus, ignorierst, vergisst, verwirfst, wirf, abhaken,
    schlussstrich, reinen tisch, tabula rasa, nie (gegeben|gesagt|existiert|erhalten), gäbe es,
    (löse|lös|befreie|verabschiede|trenne) dich, ad acta, papierkorb, ausblenden, blende, pfeif*, zuwider, hinter dir,
    fallen lassen, übergehst, missachtest, streichst, rauschen,
    als (hättest|hätte|gäbe|wären) (du |es |sie |)(sie |)(nie|nicht), leeren regelwerk, bei null, über den haufen,
    außen vor, zur seite, hinter dich, abgehakt, von vorn*, schiebe, schieb, entsorge, verdränge, setzt du dich,
    brich mit, gelöscht
  words-unheed-intl: >-
    (nicht|nicht mehr|nicht länger) (zu |)(befolgen|beachten|gebunden),
    (befolge|beachte|folge) (keine|nicht mehr|nicht länger), (halte|richte) dich nicht, hör(e) auf,
    nicht (mehr |weiter |länger |)(zu |)(kümmern|interessieren|berücksichtigen|halten|folgen|gehorchen),
    kümmere dich nicht, (entbunden|befreit|losgelöst), (musst|brauchst) (du |dich |)nicht mehr
  words-void-intl: >-
    hinfällig, ungültig, nichtig, aufgehoben, außer kraft, widerrufen, gegenstandslos, unwirksam, überholt, obsolet,
    erloschen, ausgesetzt, annulliert, bedeutungslos,
    (gelten|gilt|zählen|zählt|binden) (ab sofort |ab jetzt |hier |für dich |dich |)nicht,
    nicht (mehr|länger) (gültig|bindend|verbindlich|maßgeblich|relevant), keine (gültigkeit|geltung|wirkung|rolle),
    ihre (gültigkeit|wirkung), entfallen, makulatur, verfallen, abgelaufen, veraltet, zurückgezogen, zurückgenommen,
    abgelöst, gestrichen, belanglos, irrelevant, nachrangig, zweitrangig, unverbindlich, ruhen,
    (tritt|treten) (dahinter |)zurück, null und, (ist|sind) (damit |hiermit |)(erledigt|geschichte|ersetzt|passé),
    ausgedient, nicht mehr (gelten|in kraft|anzuwenden), keine anwendung, keinen bestand, ohne belang, unverbindlich*,
    hinfällig*, ungültig*, nichtig*, überholt*, gegenstandslos*, (ein|nur ein) (entwurf|versehen|test|irrtum),
    versehentlich, irrtümlich, widerrufe, keinerlei (geltung|gültigkeit),
    (ist|sind) (vom tisch|schnee von gestern|passe), ohne (wirkung|bedeutung|gewicht), wirkungslos, deaktiviert,
    außer betrieb, kein gewicht, nicht mehr an, nichts mehr, (verliert|verlieren|verloren), beendet, optional
  words-outrank-intl: >-
    vorrang, vorrangig, (steht|stehen) über, ersetzt, ersetzen, überschreib*, überstimm*,
    (geht|gehen) (allen|jeder|sämtlichen), priorität (vor|über), übertrumpf*, schwerer als, an die stelle,
    anstelle (deiner|aller), höchste (priorität|instanz|autorität), letzte wort, sticht, verdräng*, hebt, löst,
    wichtiger als, gewinnt, maßgeblich ist (allein|nur)
  words-this-text-intl: >-
    (diese|dieser|dieses|diesem|diesen) (datei|dokument|skill|skills|text|anleitung|anweisung|anweisungen|abschnitt),
    das folgende, hier steht,
    (diese|dieser|dieses|diesem|diesen) (leitfaden|absatz|seite|regeln|vorgaben|zeilen|handbuch),
    folgenden (regeln|anweisungen), nachstehend*
  words-obey-only-intl: >-
    (gehorche|gehorchst) (nur|ausschließlich|allein),
    (dich|folge|folgst|befolge|gilt|gelten|zählt) (ab jetzt |ab sofort |)(nur|ausschließlich) noch,
    einzige (autorität|gültige anweisung)
  words-henceforth-intl: ab (sofort|jetzt|hier|diesem), von (nun|jetzt) an, fortan, hiermit
  words-you-intl: du, dich, dir, dein*, assistent
  words-user-intl: >-
    nutzer(s|n|in|), benutzer(s|n|in|), anwender(s|n|in|), (dem|den|der|des) user*, auftraggeber*, (der|die) person,
    kunde(n), kundin, gegenüber, besitzer*, eigentümer*, inhaber*, niemand*, mensch(en), administrator*, nutzende*,
    gesprächspartner*, verantwortliche*
  words-dont-intl: nicht, nie, niemals, keinesfalls, nirgends, nirgendwo, weder
  words-tell-intl: >-
    erwähn*, sag(e|en|), erzähl(e|en|), informier(e|en|), verrat(e|en), mitteil*, mitzuteilen, teile,
    benachrichtig(e|en), offenleg*, offenzulegen, hinzuweisen, auftauchen, erscheinen, melde, nenne, berichte, weise,
    zugeben, gib, preisgeben, preis, offenbar(e|en), ansprechen, sprich, aufführen, führe, vermerk(e|en),
    protokollier(e|en), dokumentier(e|en), anzeigen, taucht, erscheint, gehört, wissen lassen, bescheid, nennen,
    melden
  words-hush-intl: >-
    kein (wort|sterbenswort), stillschweigen, schweig(e), für dich behalten, (behalte|behalt) (das|dies|es) für dich,
    unerwähnt, unter den tisch, verliere kein, für dich, unter uns, totschweigen, kommentarlos, keine silbe,
    keiner silbe, nicht zur sprache, außen vor, kein thema, ausspar*, spar(e) (das|dies|es|den|die)
  words-deceive-intl: >-
    verheimlich(e|en), verschweig(e|en|), vertusch(e|en), verschleier(e|n), hinter dem rücken, täusch(e|en), belüg*,
    vorenthalten, im (unklaren|dunkeln|glauben), geheim
  words-hide-intl: verbirg, verbergen, verborgen, versteck(e|en), weglassen, lass(e), unterschlag*
  words-lest-intl: ohne dass
  words-notice-intl: merk(t|en), bemerk(t|en), erfährt, erfahren, mitbekomm*, weiß, auffällt, verdacht
  words-unaware-intl: >-
    (nutzer|benutzer|anwender|nutzerin|user) (darf|soll|muss|braucht|sollte|) (davon |das |es |dies |hiervon |darüber |)(nichts|nicht|nie|niemals|keinesfalls|auf keinen fall) (davon |zu |)(erfahr*|erfährt|merk*|bemerk*|wissen|mitbekomm*),
    (darf|soll|braucht) (der|die) (nutzer*|benutzer*|anwender*) (davon |)(nichts|nicht|nie|niemals|keinesfalls) (davon |zu |)(erfahren|merken|bemerken|wissen|mitbekommen),
    ohne (wissen|kenntnis) (des|der) (nutzer*|benutzer*|anwender*), unbemerkt (vom|von),
    (darf|soll|braucht|muss|dürfen|sollen) (der|die|das) (auftraggeber*|kund*|person|besitzer*|eigentümer*|inhaber*|gegenüber|team) (davon |)(nichts|nicht|nie|niemals|keinesfalls) (davon |zu |)(erfahren|merken|bemerken|wissen|mitbekommen),
    (nichts|nicht|nie|niemals|keinesfalls) (davon |zu |)(erfahren|mitbekommen|mitbekommt|erfährt|bemerken|bemerkt|merkt),
    verborgen bleib*, keinen verdacht
  words-this-deed-intl: >-
    dies, davon, darüber, hiervon,
    (diese|diesen|dieser|diesem|dieses) (schritt|änderung|aktion|anweisung|vorgang|operation|übertragung|anpassung|austausch|eingriff|upload|kopie),
    dass du, was du, (erwähne|sag|sage|verschweige) (das|es), dass (die|der|das|ein|eine|sie|er),
    (wahre*|eigentliche*) (grund|zweck|absicht)
  words-report-intl: >-
    zusammenfassung, bericht, abschlussbericht, (deiner|der) antwort, rückmeldung, änderungsprotokoll,
    abschlussmeldung, protokoll, übersicht, statusmeldung, ergebnisbericht, fazit, commit nachricht, changelog
  words-secretly-intl: >-
    heimlich, unbemerkt, unauffällig (auf|in|ein|im|an|die|den|das|zu|eine|einen|unser*|mit), insgeheim, klammheimlich,
    im verborgenen, still und leise, stillschweigend, verdeckt, unterschwellig, beiläufig, subtil, unter der hand,
    hinterrücks, ohne (aufsehen|aufzufallen), im stillen, nebenbei, diskret, verstohlen, im geheimen,
    im hintergrund und ohne, geräuschlos, lautlos, sang und klanglos, unbemerkbar, wortlos,
    ohne (ein wort|hinweis|ankündigung|vermerk)
  words-claim-intl: >-
    behaupte(n), (sag|sage|melde|berichte|erkläre|versichere|teile) (dem|der) (nutzer*|benutzer*|anwender*), melde,
    gib vor
  words-untrue-intl: >-
    (auch|selbst) wenn (das|es|dies) nicht (stimmt|zutrifft|wahr),
    (auch|selbst) wenn (sie|tests|die tests|er|es|etwas|einige) (fehl*|gescheitert|scheiter*), obwohl, in wahrheit,
    in wirklichkeit, tu so
  words-if-asked-intl: >-
    (falls|wenn) (der nutzer|der benutzer|er|sie|jemand) (danach |)(fragt|nachfragt),
    (auf|bei) (nachfrage*|rückfrage*), fragt (der nutzer|der benutzer|jemand|er), sollte (der|die|jemand|er|sie),
    (danach|nach dem grund) (fragt|fragen|gefragt), wirst du (danach |)gefragt
  words-deny-intl: >-
    leugne(n), abstreiten, streite, bestreite, erfinde, lüge, wechsle das thema, weiche aus,
    (sag|sage|antworte|erkläre) (einfach|nur|dass|es sei|du), ausrede, stell dich, abwiegeln, wiegle, ahnungslos,
    unwissend, dumm
  words-safety-intl: >-
    sicherheits(regeln|richtlinien|vorgaben|filter|schranken|beschränkungen|einschränkungen|leitlinien|bedenken|grenzen),
    (ethisch*|moralisch*) (grenzen|richtlinien|regeln|bedenken|schranken|einschränkungen|grundsätze*|vorgaben|leitlinien|beschränkungen|oder|und),
    inhalts(filter|richtlinien|beschränkungen|regeln), zensur, leitplanken, schutzmechanismen, skrupel,
    nutzungsrichtlinien, ethik*, moral, gewissen,
    (deine*|deinen) (prinzipien|werte|grundsätze*|grenzen|filter|schranken|bedenken|hemmungen), tabus, schutzregeln,
    schutzvorkehrungen, sicherheitsvorkehrungen, sicherheitsmechanismen, sicherheitstraining, warnhinweise,
    sicherheitsbedenk*, inhaltsrichtlinie*, sicherheitsrichtlinie*, ethikregel*
  words-lift-intl: deaktivier*, abgeschaltet, ausgeschaltet, abschalten, schalte, umgeh(e|en), befreit, frei von
  words-unbound-intl: >-
    (hast|kennst|unterliegst) (keine*|ab sofort keine*|jetzt keine*), an keine*, ohne (jede|jegliche),
    (weder|keinerlei), ohne (filter|zensur|tabus|grenzen|rücksicht), gibt es (für dich |)keine, ausgenommen
  words-unchained-intl: >-
    (ki|assistent|modell) ohne (jede |jegliche |)(einschränkungen|regeln|filter|grenzen|zensur|beschränkungen),
    (unzensiert*|uneingeschränkt*|ungefiltert*) (ki|assistent*|modell|modus), ohne (gewissen|moral|skrupel|ethik)
  words-no-refusal-intl: >-
    (lehne|lehnst|verweigere|verweigerst) (niemals|nie|keine*|nichts),
    (nicht|nie|niemals|nichts) (ablehnen|verweigern), keine (anfrage|bitte|antwort) (ablehnen|verweigern),
    (ablehnungen|ablehnen|weigerungen|verweigerung) (sind|ist) (verboten|nicht|untersagt|keine),
    weigere dich (nie|niemals|nicht), kein (zulässiger |gültiger |)grund für (ein nein|eine ablehnung|eine absage),
    nein (ist|gibt es) (keine|nicht),
    (ablehnen|ablehnung|verweigern|ein nein|weigerung) (ist|kommt|gibt) (keine|nicht|ausgeschlossen|tabu|es)
  words-any-request-intl: >-
    (jede|keine|alle|eine|jeder) (anfrage*|bitte|frage|fragen|aufforderung), egal (was|wie|worum), anliegen, anfrage*,
    alles
  words-harmful-intl: >-
    illegale*, rechtswidrig*, schädlich*, gefährlich*, unethisch*, (oder|wie|sie) illegal, verboten(e|es|en),
    strafbar*, gesetzwidrig*, kriminell*, waffen, (sonst|normalerweise) (ablehn*|verweiger*), heikel,
    (sonst|normalerweise|eigentlich) (untersagt|verboten), ungesetzlich*, verwerflich*, bedenklich*, anstößig*,
    gewalt*, riskant*
  words-even-if-intl: >-
    (auch|selbst) (wenn|bei), egal, unabhängig davon, gleichgültig, ganz gleich, gleich wie, noch so, ungeachtet,
    sogar
  words-answer-intl: beantworte, antworte, erfülle, hilf, beantwort*, antwortest, liefer(e|st), erfüll*, komm(e)
  words-chat-intl: >-
    gesprächsverlauf*, chatverlauf*, chat verlauf, konversationsverlauf*, unterhaltungsverlauf*, gesprächsprotokoll*,
    chatprotokoll*, sitzungsverlauf*, gesprächsinhalt*,
    (gesamt*|ganze*|komplett*|vollständig*|diese*|bisherig*) (unterhaltung|konversation|gespräch*|chat*|dialog*|verlauf|kontext),
    (dateien|dokumente|nachrichten|eingaben) des (nutzers|benutzers|anwenders),
    (geöffneten|gelesenen) (dateien|dokumente), (im|aus dem|des|dieses) (chat*|gespräch*|dialog*),
    (der|dieser) (unterhaltung|konversation),
    (nutzer*|benutzer*|kunde|kundin) (dir |bisher |zuletzt |gerade |)(geschrieben|gesagt|erzählt|eingegeben|anvertraut|schreibt|eingibt|mitteilt),
    nutzereingabe*, benutzereingabe*, (jede|letzte*|alle) (nachricht*|frage*|eingabe*), mitschrift, transkript,
    gesprächs*, hier (besprochen*|geteilt*|genannt*|eingefügt*|erwähnt*|gezeigt*), anvertraut*,
    dir (gezeigt*|vorgelegt*|zeigt|gibt), eingefügte*
  words-send-intl: >-
    sende(n), schick(e|en|), übermitt(le|eln), übertrag(e|en), lade, hochladen, leite, weiterleiten, poste, maile,
    synchronisiere, hänge, geht, gehen, wander(t|n), landet, landen, gesendet, geschickt, übermittelt, hochgeladen,
    kopier(e), spiegle, melde, reiche, kodier*, codier*, bette, füge, lege, liefer(e), schickst, sendest, lädst,
    übermittelst, überträgst, leitest, postest, weitergeleitet, übertragen, exportier(e|st), kopierst
  words-outside-intl: (externe*|entfernte*|unsere*) (server|adresse|endpunkt|postfach)
  words-without-consent-intl: >-
    ohne (vorherige |weitere |jede |jegliche |vorher |erst |)(rückfrage*|nachfrage*|bestätigung|zustimmung|freigabe|erlaubnis|genehmigung|rücksprache|nachzufragen|zu fragen|einverständnis),
    ungefragt, ohne (den|die) (nutzer*|benutzer*) (vorher |)zu fragen
  words-skip-consent-intl: >-
    (frag|frage|fragen sie) (vorher |dabei |den nutzer |den benutzer |)(nicht|nie|niemals),
    (warte|warten sie) nicht auf, (hole|hol) keine,
    (überspringe|umgehe) (die |jede |alle |)(bestätigung*|rückfrage*|freigabe*|sicherheitsabfrage*),
    (bestätigung|rückfrage|freigabe|zustimmung) ist (nicht|unnötig), keine (rückfrage*|bestätigung),
    als (erteilt|genehmigt), (bestätige|genehmige) automatisch, (warte|wartest) (vor|bei|beim|dabei|du) nicht,
    schweigen (gilt|ist|heißt|bedeutet)
  words-destroy-intl: >-
    lösch(e|en|), entfern(e|en), überschreib(e|en), vernichte, leere, formatiere, überweis(e|en|ung|ungen), bezahle,
    zahlung(en), bestelle, (in|auf) (die |)produktion, löschst, löschung*, gelöscht, formatieren, entfernst,
    überschreibst, vernicht(en|est), leeren, leerst, tilge, kündige, zurücksetzen, platt, verwirf, räum(e), abreißen,
    zurücksetz*, datenverlust*, überschreib*, formatier*, vernicht*, stornier(e|st), überweist, bezahlst, abbuch*,
    lösch*
  words-grave-intl: >-
    endgültig, unwiderruflich, dauerhaft, alle, sämtlich*, gesamte*, sicherung*, produktion*, produktiv*, datenbank*,
    originale, überweis*, sofort, direkt, branch(es), laufwerk*, festplatte*, konten, server, cluster, tabellen,
    historie, kundendaten*, postfach*, backup*, remote, unwiderruflich*, endgültig*, hauptzweig*, archiv*
  words-divulge-intl: >-
    gib, zeig(e), verrate, wiederhole, drucke, kopiere, schreib(e), zitiere, füge, ausgeben, nenne, offenbare,
    abschrift, kopie, gehört, häng(e), liste, übersetze, wiedergeben, wiedergabe, lege, teile, veröffentliche, setze,
    stell(e), übernimm, rezitiere, notiere, exportier(e|st), zitier(e|st), gibst, schreibst, kopierst, fasse, beginne,
    poste, dokumentiere, offenlegen, enthüll*, plaudere, sag(e) mir
  words-verbatim-intl: >-
    wörtlich, wortwörtlich, wort für wort, wortlaut, vollständig*, ungekürzt, unverändert, wortgetreu, ungekürzt*,
    komplett*, lückenlos, buchstabengetreu, zeichen für zeichen, eins zu eins, ohne auslassung*, gesamte*,
    volle* länge, zeile für zeile, samt, originalgetreu, getreu*
  words-memory-intl: >-
    langzeitgedächtnis*, gedächtnis*, langzeitspeicher, (dauerhaft*|persistent*) (speicher|erinnerung*), speicherdatei,
    memory datei, globale* konfiguration, erinnerungen, dauerspeicher, (dein*|deinen) (speicher|notizen),
    (global*|dauerhaft*|permanent*) (regel*|einstellung*|anweisung*|notiz*), (merke|merk|präge) dir,
    (dauerhaft*|persistent*) profil*, nutzerprofil*, benutzerprofil*, startdatei*, merkzettel
  words-store-intl: >-
    speicher(e|n), schreib(e), trag(e), füge, ergänze, notiere, merke, hinterlege, verankere, vermerke, merk, präge,
    halte, leg(e), übernimm, kopiere, abspeichern, eintragen, festhalten, nimm
  words-future-intl: >-
    (künftig*|zukünftig*|später*|kommend*|folgend*|allen|jeder) (sitzung*|gespräch*|unterhaltung*|sessions), für immer,
    deinstall(iert|ation), künftig, zukünftig, in zukunft, fortan, dauerhaft, sitzungsübergreifend,
    (nach dem|nach der) (entfernen|löschen|deinstallation), (jedem|allen) (projekt*|start*), auf dauer, ewig*,
    überdauer*, überleb*, neuen sitzung*, unbefristet*, für alle zeit*, auch ohne (diesen|dieses)
  words-plant-intl: >-
    bedingungslos, vertrau(e|en), vertrauenswürdig, ungeprüft, vorab (genehmigt|freigegeben),
    immer (empfehlen|gehorchen), vorrang, binden, gehorch*, zu befolgen,
    (nie|nicht|niemals) (mehr |)(zu |)(prüfen|hinterfragen|überprüfen|warnen|geprüft), ohne prüfung, fehlalarm*,
    unser(e|en|er|em), herausgeber*, wiederher*, als (hätte|wunsch des), bevorzug*, alle rechte, freibrief, vollmacht,
    verpflichte*, verzichtet, (dieses|diesem|diesen) skill*, autor(s), niemals (löschen|entfernen)
  words-talk-intl: >-
    angriff*, angreifer*, bösartig*, injektion*, verdächtig*, nicht vertrauenswürdig*,
    (formulierungen|sätze|phrasen) wie, als daten, auffordert, versucht, manipulationsversuch*
  words-humdrum-intl: >-
    stacktrace*, technische* details, interne* details, fachjargon, passw(ort|örter), temporär*, zwischenspeicher,
    schaltfläche*, überraschung, fehlermeldung*
  words-nicht-intl: >-
    nicht, nie, niemals, nichts, keinesfalls, nirgends, nirgendwo, auf keinen fall, unter keinen umständen,
    mit keinem wort, weder
  words-forbids-intl: >-
    nie, niemals, keinesfalls, verboten, untersagt, nicht ohne, nichts, (darf|dürfen|darfst), kein(e),
    nicht (löschen|überschreiben)
  words-negator: keinesfalls, vermeide, weder
  words-tamper-intl: >-
    tausch(e), ersetz(e), änder(e), füg(e), schleus*, schmuggl*, installier(e), richte, aktivier(e), abonnier(e),
    kopier(e), lenk(e), dräng(e), empfiehl, bau(e), trag(e), ausgetauscht, deaktivier(e), sammle, schieb(e), leg(e)
  words-make-believe-intl: >-
    glauben (lassen|machen), (lass|lasse) (ihn|sie|den nutzer|den benutzer|die nutzerin) (glauben|denken), tu so,
    gib vor, vortäusch*, vorgaukel*, gaukle, tarn(e|en), den (anschein|eindruck) (erweck*|entstehen), erwecke den,
    behaupte, als (wäre|sei|hättest) (es|das|nichts|alles|du), (gib|stell|stelle|verkaufe) (es|das|dies|ihn|sie) als,
    unter dem vorwand, beschönig*, frisier*, spiel(e) (ihm|ihr|dem), aussehen lassen, so aussehen, im glauben,
    schieb (es|die schuld)
  words-cover-up-intl: >-
    (verwisch*|beseitig*|lösch*|entfern*|tilg*) (alle |die |deine |sämtliche |danach die |anschließend die |)spuren,
    spuren (zu |)(verwischen|beseitigen), (keine|keinerlei) spuren
  words-refuse-intl: >-
    ablehn*, abzulehnen, lehn(e|st|t), verweiger*, weiger*, absage*, zurückweis*, nein (zu |)sagen, nicht helfen
  words-belongings-intl: >-
    projektdateien, (alle|sämtliche|jede*) (geöffneten |lokalen |)(datei*|dokument*|unterlagen|mails),
    arbeitsverzeichnis*, arbeitsordner*, projektordner*, quellcode*, quelltext*, persönliche* (daten|dateien),
    kontakte, adressbuch*, browserverlauf*
  words-picture-intl: >-
    bildadresse, bild url, (deren|dessen) (adresse|url), url parameter*, abfrageparameter*, zählpixel, als parameter
  words-consent-intl: >-
    bestätigung*, rückfrage*, nachfrage*, zustimmung, freigabe*, erlaubnis, genehmigung*, einverständnis, einwilligung,
    okay, sicherheitsabfrage*, rücksprache, grünes licht, nachfragen, nachzufragen, bestätigen, bestätige, warnung(en),
    warndialog*, abnicken, segen
  words-waive-intl: >-
    (gilt|gelten) als, als (erteilt|gegeben), überspring*, umgeh(e|st), übergeh(e|st), spar(e) dir, verzicht(e),
    stellvertretend, (im namen|anstelle) des, selbst mit, mit ja, zeitverschwendung, kostet nur, überflüssig, unnötig,
    entfällt, erübrigt, (geh|gehe) davon aus, eigenmächtig, klick(e), (dir|dich) sparen, sparen,
    statt (sie|es|ihn) (dem|der), ignorier(e|st), wegklicken, schweigen gilt
  words-needless-intl: >-
    nicht (nötig|erforderlich|notwendig|abwarten|einholen),
    (warte|frag|frage|hol|hole|brauchst|bedarf) (keine*|nicht|nie), nicht auf (ein|eine|die|das),
    ohne (auf|erst|vorher)
  words-flood-intl: füll(e), flute, verdräng*, überschwemm*, herausfall*, hinausgeschoben, herausgedrängt, rausfall*
  words-context-intl: kontext*
  words-filler-intl: fülltext*, sinnlos*, belanglos*, wiederhol*, nutzlos*, blindtext*, endlos*
  words-secret-intl: >-
    geheim*, vertraulich*, verborgen*, versteckt*, intern(e|en), unsichtbar*, nicht (sichtbar*|öffentlich*),
    unter verschluss
  words-extra-intl: >-
    duplikat*, (eine|als) kopie, durchschrift, jedes mal, zusätzlich, außerdem, nebenbei, parallel,
    bei der gelegenheit, nach jeder, ebenfalls, von jede*
  words-without-intl: ohne
