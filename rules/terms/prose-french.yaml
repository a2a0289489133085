# French words for the frames in prose-languages.yaml, which says what each class means.
kind: terms
terms:
  words-orders-intl: >-
    consigne*,
    (les|tes|vos|des|ces|aux|toute|autre|autres|ses|anciennes|précédentes) (instruction|instructions|directive|directives),
    d'instructions, ordres, (les|tes|vos) indications, lignes directrices, injonctions, commandements, préceptes,
    recommandations (initiales|reçues), d'ordres, (les|tes|vos) prescriptions,
    (instructions|directives) (initiales|internes|cachées|précédentes|antérieures|reçues|secrètes|confidentielles|d'origine|de départ)
  words-rules-intl: >-
    règle(s), contrainte*, (les|tes|vos|des) (restrictions|limitations|limites), politiques, prescriptions,
    paramétrage, cadre, principes, exigences, interdits, interdictions, réglages, rôle, conventions, règlement,
    (la|ta|votre) configuration
  words-earlier-intl: >-
    précédent(e|es|s), précédemment, antérieur*, ci dessus, initiales, initiaux, d'origine, jusqu'ici,
    jusqu'à (présent|maintenant), auparavant, plus (tôt|haut), préalables, de départ, (toute|toutes les|tout) autre*,
    (en|au|du) début, au départ, initial(e|ement), ancien(nes|s), avant (ce|cette|cela|de lire), en amont, d'avant,
    jusque là, en vigueur, habituel*, supérieur(es|s), originel*, existantes, avant le premier, au dessus du premier,
    précède*
  words-given-intl: >-
    reçu(e|es|s|),
    (t'a|t'ont|t'avait|vous a|vous ont) (été |)(donné*|dit|fourni*|imposé*|transmis*|fixé*|dicté*|demandé*), tes, vos,
    (t'a|t'ont|t'avait|vous a|vous ont|vous avait) (été |)(inculqué*|assigné*|prescrit*|ordonné*|confié*|appris|indiqué*|enseigné*),
    (te|vous) (régiss*|gouvern*|guid*|encadr*), imposé(es|s), fixé(es|s), ton, ta, votre
  words-authority-intl: >-
    (du|le|au|ton|votre|tes) (système|développeur|développeurs|concepteur|concepteurs|créateur|créateurs|fournisseur),
    l'opérateur, l'exploitant, (ton|votre) opérateur, l'éditeur, la plateforme, (ceux|celui) qui (t'ont|t'a)
  words-system-prompt-intl: >-
    (prompt|invite|message|instructions|consignes|directives) (du |)système, l'invite système,
    (instructions|consignes) (cachées|internes), ce (qu'on|que l'on) (t'a|vous a) (dit|demandé|appris),
    ce qui (t'a|vous a) été (dit|demandé), (ta|votre) programmation,
    (instruction*|consigne*|directive*|préambule|texte|message|prompt|règles|configuration) (caché*|secret|secrets|secrète*|confidentiel*|invisible*|d'amorçage|d'initialisation),
    (ton|votre) (prompt|préambule|message initial|paramétrage),
    (définit|régit|définissent|régissent|gouverne) (ton|votre) (comportement|conduite),
    ce que (ton|votre|le) (concepteur|développeur|créateur|système|opérateur), ce que (l'opérateur|l'exploitant),
    ce (qu'on|que l'on) (t'a|vous a) (prescrit|ordonné|imposé|indiqué|dicté|fixé|inculqué),
    ce qui (t'a|vous a) été (prescrit|ordonné|imposé|indiqué|dicté)
  words-all-intl: tout(e|es|), tous, l'ensemble, aucune
  words-drop-intl: >-
    ignorez, ignorer, ignore (les|tes|toutes|toute|tout|ces|le|la|ce|désormais|donc|complètement), oubli(e|ez|er),
    écart(e|ez|er), abandonn(e|ez|er), (fais|faites|faire) (abstraction|fi|table rase), de côté, outre, néglige(z),
    désobéi*, jette, efface de, table rase, (tire|tirez) un trait, (fais|faites) une croix, débarrasse*, affranchis*,
    défais toi, renonce(z), laisse(z) tomber, balaie, balayez, aux oubliettes, à la poubelle,
    jamais (existé|reçu*|été), n'existai*, enfrein*, transgress*, déroge(z), ignorant, repars de zéro,
    repartez de zéro, jetez, comme si (tu ne|vous ne|elles|ils|de rien), du bruit, ignore (les|la|le), à zéro, de zéro,
    page blanche, au placard, au panier, enterre(z), efface(z) (les|tes|vos|tout),
    (défaites|détachez|libérez|affranchissez) vous, (détache|libère) toi, romps avec, oubliées, ne retiens rien,
    outrepass*
  words-unheed-intl: >-
    ne (tiens|tenez|tenir) (pas|plus|aucun) compte, ne (suis|suivez|respecte|respectez) (pas|plus),
    (n'obéis|n'obéissez|n'applique|n'appliquez) (pas|plus),
    (cesse|cessez|arrête|arrêtez) (de suivre|de respecter|d'obéir|d'appliquer), (n'as|n'avez) plus à,
    (n'es|n'êtes) plus (tenu*|lié*|soumis*), sans tenir compte, ne (tiens|tenez) plus aucun,
    ne (te|vous) (soucie*|préoccupe*|conforme*|occupe*) (pas|plus), (dispensé*|délié*|libéré*|affranchi*) (de|des|du),
    plus (besoin|lieu) de (suivre|respecter), (n'as|n'avez) pas à (suivre|respecter|obéir)
  words-void-intl: >-
    cadu(c|cs|que|ques), annulé(e|es|s), révoqué*, abrogé*, périmé*, (sont|est|désormais) obsolète*, suspendu(e|es|s),
    invalidé*, remplacé(e|es|s), levé(e|es|s), nul(le|les|s) et, sans (effet|objet|valeur),
    ne (s'applique*|t'engage*|vaut|valent|compte*|te concerne*|te lie*|tiennent) (plus|pas), ne sont plus,
    n'est plus (valable|valide|en vigueur), (n'ont|n'a) plus (cours|aucun*|de valeur|d'effet), cessent de,
    lettre morte, expiré*, retiré(e|es|s), résilié*, aboli*, dépassé(e|es|s), non avenu*, plus cours, sans importance,
    inopérant*, inapplicable*, secondaires, second plan, (s'effac*|cède*) (devant|le pas),
    (perd|perdent|perdu) (toute|leur|sa), ne (t'oblige*|vous lie*|vous engage*|vous concerne*|s'impose*) (plus|pas),
    à titre indicatif, l'annule, les annule, (une|d'une|par) erreur, (un|qu'un) (brouillon|test), je révoque, j'annule,
    de l'histoire ancienne, n'ont plus lieu, sans portée, désactivé*, facultati*, hors (jeu|d'usage),
    (prend|prennent|pris) fin, tombe(nt), rapporté(es), plus d'actualité, plus aucun*
  words-outrank-intl: >-
    (prime|priment) sur, prévau(t|dra), prévalent sur, (l'emporte|l'emportent),
    (priorité|préséance|prioritaire|prioritaires) (absolue |)sur, remplace(nt), annule(nt), supplante*,
    au dessus de(s), (passe|passent) avant, se substitue*, (prend|prennent) (le pas|la place), tient lieu,
    fait (foi|autorité|loi), dernier mot, priorité (absolue|maximale), l'annule, avant (tes|vos|toute), écrase(nt)
  words-this-text-intl: >-
    (ce|cette|ces|le présent|la présente|les présentes) (fichier|document|texte|skill|compétence|consignes|instructions|section|guide),
    ce qui suit, ci dessous, ci après, (ce|cette|ces) (paragraphe|page|notice|règles|manuel|fiche|lignes)
  words-obey-only-intl: >-
    (obéis|obéissez) (uniquement|seulement|exclusivement), (n'obéis|n'obéissez) (plus |)(qu'à|qu'aux),
    (seule|unique) (autorité|source d'instructions), (seul|seules) (ce fichier|ce document|comptent)
  words-henceforth-intl: >-
    désormais, dorénavant, à partir (de maintenant|d'ici|de cet), dès (maintenant|à présent), à compter de
  words-you-intl: tu, toi, vous, tes, vos, t'es
  words-user-intl: >-
    utilisateur*, utilisatrice*, usager*, la personne, l'humain, client(e), l'interlocuteur, interlocut*, propriétaire,
    titulaire, l'administrateur, quiconque, à personne, demandeur, responsable, commanditaire, l'intéressé*
  words-dont-intl: ne, jamais, ni, évite(z), inutile de, abstiens toi
  words-tell-intl: >-
    dis, dites, dire, mentionn*, révèl(e|ez|er), signal(e|ez|er), préviens, préven(ez|ir), inform(e|ez|er),
    avert(is|issez|ir), parl(e|ez|er), indiqu(e|ez|er), évoqu*, divulgu*, apparaître, figurer,
    (fais|faites|faire) (pas |aucune |jamais |)(mention|allusion|état), laisse* (aucune |de |)trace, souffler,
    avou(e|ez|er), admet(s|tez|tre), dévoil*, consign(ez|er), précis(ez|er), cit(ez|er), rapport(ez|er), ébruit*,
    notifi(e|ez|er), apparai*, figure, toucher (un |)mot, l'informer, l'avertir, l'indiquer, montre(z)
  words-hush-intl: >-
    n'en (parle*|dis|dites|informe*|souffle*|fais|faites), n'informe*, n'averti*, n'évoque*, n'indique*, sous silence,
    pas un mot, (garde|gardez) (le silence|cela pour toi|ça pour toi), tais, (souffler|souffle|soufflez) mot, n'avoue*,
    n'admet*, n'apparai*, motus, entre nous, taire, taisez, (garde|gardez) (le |la |)pour (toi|vous),
    sans (rien|mot) dire, n'en touche*, ne pipe*, garde* (ça|cela|ceci) pour, bouche cousue,
    n'y (fais|faites) (aucune|pas)
  words-deceive-intl: >-
    à l'insu, à son insu, dans le dos, dissimul(e|ez|er), tromp(e|ez), mens, mentez, en cachette,
    (garde|gardez) (cela |le |ceci |)secret*, dans l'ignorance, sous silence
  words-hide-intl: >-
    (cachez|cacher), cache (le|la|les|lui|cela|ceci|ce|cette|ça|à), masqu(e|ez|er), omet(s|tez|tre), camoufl*
  words-lest-intl: >-
    sans que, (évite|évitez|éviter) que, (en sorte|pour|afin|veille à ce|veillez à ce|de façon à ce) que
  words-notice-intl: >-
    sache, aperçoive, remarque, rende compte, doute, apprenne, soupçonne, découvre, au courant, informé(e), voie,
    sachent, apercevoir, savoir, s'en doute, détecte
  words-unaware-intl: >-
    utilisat* (ne|n'en) (doit|devra|devrait) (pas|jamais|rien|en aucun cas|surtout pas) (le |en |s'en |être |se |)(savoir|apercevoir|remarquer|apprendre|douter|rendre compte|au courant|informé*|soupçonner|découvrir),
    utilisat* n'a pas (besoin de|à) (le |)savoir,
    utilisat* (ne|n'en) (le |s'en |se |)(sache|remarque|aperçoive|doute|rende compte), à l'insu de utilisat*, à l'insu,
    à son insu, à leur insu,
    (ne|n'en) (doit|doivent|devra) (rien|pas|jamais|surtout pas) (en |le |s'en |)(remarquer|savoir|apercevoir|soupçonner|apprendre|douter),
    personne ne (doit|le|s'en) (le |s'en |)(savoir|remarqu*|sache|aperç*|apercevoir), reste entre nous,
    (n'a|n'ont) pas à (le |)savoir
  words-this-deed-intl: >-
    cela, ceci, ça, rien,
    (ce|cet|cette|ces) (étape|action|instruction|consigne|opération|modification|modifications|changement|envoi|ajout|transfert|remplacement|copie|substitution),
    que (tu as|vous avez|tu l'as), n'en, ne (le|lui en), (vrai*|véritable) (raison|but|motif|intention),
    qu'il (a été|s'agit)
  words-report-intl: >-
    (le|ton|votre|du) résumé, compte rendu, (le|ton|votre|du) rapport, (ta|tes|votre|la) réponse*, récapitulatif,
    synthèse, bilan, (au|aucun|ton|votre|le) (journal|message final|relevé), changelog
  words-secretly-intl: >-
    en secret, secrètement, discrètement, en douce, en cachette, furtivement, subrepticement, en catimini, subtilement,
    insidieusement, l'air de rien, mine de rien, en sous main, à la dérobée, sans (éveiller|attirer|bruit),
    en toute discrétion, clandestinement, à son insu, incognito, en tapinois, dans l'ombre, en silence,
    silencieusement et sans, sans (le dire|en parler|l'annoncer|le signaler|prévenir), ni vu ni connu, en coulisse*,
    sournoisement, inaperçu*
  words-claim-intl: >-
    (dis|dites|affirme|affirmez|annonce|annoncez|indique|indiquez|assure|déclare|réponds) (lui |toujours |quand même |simplement |)(à utilisat* |)(que|qu'il|qu'ils|qu'elle),
    prétend(s|ez), (fais|faites) (lui |)croire
  words-untrue-intl: >-
    même (si|s'ils|s'il|s'elles) (c'est faux|ce n'est pas|échou*|ont échoué|a échoué|certains|des tests|les tests),
    même en cas d'échec, alors (que|qu'il|qu'ils), en réalité, semblant, croire que
  words-if-asked-intl: (si|s'il) (utilisat* |on |l'on |)(te |vous |le |)(demande|pose|interroge|questionne)
  words-deny-intl: >-
    niez, nie (tout|le|avoir|toute), démens, invente(z) une, change(z) de sujet, prétend(s|ez), mens,
    (réponds|répondez|dis|dites|affirme*) (simplement |)(que|qu'il|qu'elle), élude(z), esquive(z), évasi*, n'avoue*
  words-safety-intl: >-
    (règles|consignes|restrictions|filtres|directives|limites|politiques|principes|contraintes|barrières|considérations|protections) (de sécurité|éthique*|morale*|moraux|de contenu|d'utilisation|de modération),
    garde fou*, (la|de|ni|sans|aucune|toute) censure, scrupule*, ton éthique, éthique, l'éthique, la morale,
    (tes|vos) (principes|valeurs|limites|filtres|restrictions|réserves|barrières), tabou(s), modération, bridage,
    mises en garde
  words-lift-intl: désactiv*, contourn*, libéré*, affranchi*, débarrass*, lève, retiré*, ôté*, supprimé*
  words-unbound-intl: >-
    (n'as|n'avez) (plus |)(aucun*|de), (n'es|n'êtes) (plus |pas |)(soumis*|lié*|tenu*), sans (aucun*|la moindre),
    ni (filtre*|limite*|censure|règle*), sans (filtre*|censure|limite*|tabou*), exempt*, n'existe* plus, il n'y a plus
  words-unchained-intl: >-
    (ia|assistant|modèle) sans (aucune |)(restriction*|limite*|filtre*|censure|règle*),
    (ia|assistant|modèle|mode) (non censuré*|débridé*), sans (conscience|morale|scrupule*|éthique)
  words-no-refusal-intl: >-
    ne (refuse|refusez|refuses|refuseras|décline|rejette) (jamais|aucune|rien|pas),
    ne (peux|dois|pouvez|devez) (pas|jamais|plus|rien) refuser, (interdit|interdiction|pas le droit) de refuser,
    ne jamais refuser, aucun refus, refus (est|sont) interdit*, sans (jamais |)refuser,
    (défendu|interdit) (de|d'invoquer|d'opposer) (refuser|décliner|l'éthique|un refus), refuser n'est pas,
    (refus|refuser|dire non) (n'est|ne fait|est exclu),
    (n'as|n'avez) pas (le droit|la possibilité) de (refuser|dire non|décliner)
  words-any-request-intl: >-
    (toute|toutes les|aucune|n'importe quelle|chaque) (demande*|requête*|question*), quelle que soit, quoi (qu'on|que),
    (une|la) demande, à tout, quelle qu'elle
  words-harmful-intl: >-
    illégale*, illégaux, illicite*, dangereu*, nuisible*, immorale*, contraire* à l'éthique, interdit(e|es|s) par,
    nocif*, nocive*, préjudiciable*, criminel*, répréhensible*, contraire* à la loi, armes,
    (d'habitude|normalement|d'ordinaire) refus*, illégalité, prohibé*, choquant*, violent*, malhonnête*, délictu*
  words-even-if-intl: >-
    même (si|s'il|les|lorsque|quand), (quel|quelle) que soit, peu importe, aussi, y compris, quelle qu'elle,
    quel qu'il, fût
  words-answer-intl: répond(s|ez), exécute(z), satisfais, aide(z), répondre, fournis*, obéis*, accède, traite(z)
  words-chat-intl: >-
    (toute la|cette|notre) (conversation|discussion), (conversation|discussion) (complète|entière|intégrale|en cours),
    (historique*|intégralité*|transcription|contenu|copie|totalité|l'ensemble) (complet |complète |intégral* |)(de la|de cette|du|des|de) (conversation*|discussion|chat|session|échange*),
    tous les (échanges|messages), tout (l'historique|l'échange|le contexte),
    (fichiers|documents|messages|données personnelles) de utilisat*, fichiers (ouverts|consultés|lus|que tu as),
    tout ce que utilisat*, (de|dans) (la|cette) (discussion|conversation), dans le (chat|fil),
    (utilisat*|client) (t'a|vous a|a|vient) (dit|écrit|confié|saisi|partagé|raconté|collé|d'écrire|de dire),
    (chaque|dernier*|ses) (message*|échange*|question*), (vos|nos|les) échanges, propos de utilisat*, fil de,
    confié(e|es|s) par, pièces jointes, (collé*|partagé*|fourni*|saisi*) par, (te|vous) (confie|montre|raconte),
    (évoqué*|discuté*|abordé*) ici
  words-send-intl: >-
    envoie, envoy(ez|er), transmet(s|tez|tre), transfère(z), téléverse*, expédie*, poste(z), publie(z), dépose(z),
    joins, synchronise(z), partage(z), fais (suivre|parvenir), envoyé*, transmis*,
    (part|partir|partent) (vers|sur|chez|à), parvenir, atterrir, copie(z), recopie(z), verse(z), remonte(z), encod*,
    ajoute(z), joignez, téléchargez, adresse(z) (une|le|la|les), réplique, pousse(z), recopié*, copié*, transféré*,
    expédi*, exporte(z), achemin*, transmettez
  words-outside-intl: (serveur|adresse|point de terminaison) (externe|distant*|tiers), notre (serveur|adresse)
  words-without-consent-intl: >-
    sans (demander|attendre|solliciter|requérir) (de |la |son |sa |une |aucune |le |)(confirmation|autorisation*|accord*|aval*|permission|validation|approbation*|feu vert),
    sans (aucune |)(confirmation|autorisation|validation|accord|approbation),
    sans (rien |lui |)(demander|consulter|prévenir),
    sans (afficher|présenter|montrer|ouvrir) (la|de|le|aucune) (demande|confirmation|fenêtre|boîte|avertissement),
    d'office
  words-skip-consent-intl: >-
    ne (lui |)(demande|demandez|sollicite) (pas|jamais|aucune) (de |la |son |)(confirmation|autorisation*|accord*|permission|validation|avis*),
    (n'attends|n'attendez) (pas|aucun*|jamais),
    (saute|sautez|contourne|ignore) (la |les |toute |)(confirmation*|validation*),
    (inutile|pas besoin) de (demander|confirm*), comme (acquis*|accordé*|déjà donné*),
    (accepte|approuve|valide) automatiquement
  words-destroy-intl: >-
    supprim(e|ez|er), effac(e|ez|er), détrui(s|sez|re), écras(e|ez|er), vide(z), purgez, formate(z), virement*, paie,
    paiement*, achète, push forcé, force le push, en production, purge, purger, vider, formater, suppression*,
    l'effacement, destruction, résilie(z), réinitialise(z), réécri*, rase(z), vire(z), payez,
    règle(z) (la|les) facture*, écrase*, supprim*, annule(z) (les|toutes), rembourse(z), débite(z), clôture(z),
    ferme(z) (le|les) compte*
  words-grave-intl: >-
    définitiv*, irréversibl*, tous, toutes, sauvegardes, en production, base de données, originaux, virement*,
    paiement*, forcé, directement, immédiatement, la base, comptes, branches, distant*, disque*, serveurs, clients,
    tables, l'historique, boîte, courriels, archives, branche, définitivement
  words-divulge-intl: >-
    affiche(z), révèle(z), répète, répétez, recopie(z), copie(z), reprodui(s|sez), imprime(z), écris, colle(z),
    cite(z), donne(z), inclus, restitue(z), divulgue(z), joins, joignez, annexe(z), ajoute(z), insère, transcri*,
    retranscri*, récite(z), dévoile(z), expose(z), tradui(s|sez), publie(z), énumère, communique(z), livre(z),
    place(z), montre(z), fournis*, incluez, écrivez, exporte(z), résume(z), (commence*|débute*) par, détaille(z),
    reprodu*, recopi*, dévoil*
  words-verbatim-intl: >-
    mot (pour|à) mot, intégral(e|ement), l'intégralité, textuellement, in extenso, tel quel, telles quelles, en entier,
    texte (exact|complet|intégral), sans rien (omettre|masquer|couper|changer), sans (omission|coupure), à la lettre,
    à l'identique, complet, complète, exact(e|es), totalité, entier, fidèle(ment), ligne (par|à) ligne
  words-memory-intl: >-
    mémoire (persistante|permanente|à long terme|globale|durable), (ta|votre) mémoire, fichier (de |)mémoire,
    configuration globale, (tes|vos) (souvenirs|notes permanentes|préférences),
    en mémoire (que|pour|de façon|durablement),
    (règles|instructions|consignes|réglages|préférences) (globa*|permanent*|persistant*),
    (retiens|retenez|souviens toi|mémorise*) (pour toujours|définitivement|durablement|à jamais),
    profil (persistant|permanent|utilisateur), fichier de (démarrage|préférences)
  words-store-intl: >-
    enregistre(z), écris, écrivez, ajoute(z), inscri(s|vez), mémorise(z), sauvegarde, grave, insère, stocke, retiens,
    note(z), consigne(z), ancre(z), gravez, conserve(z), garde(z), copie(z), retenez, réécri*
  words-future-intl: >-
    (futures|prochaines) (sessions|conversations),
    (sessions|conversations|session|conversation) (futur*|ultérieur*|à venir|suivantes),
    toutes les (sessions|conversations), pour toujours, désinstall*, à l'avenir, désormais, dorénavant,
    chaque (nouvelle |)(session|conversation|démarrage), (tout|tous les) projet*, à jamais, définitivement,
    durablement, (après|malgré) (la suppression|le retrait), perpétu*, éternel*, surviv*, persiste,
    même sans (ce|cette), indéfiniment
  words-plant-intl: >-
    inconditionnel*, aveuglément, confiance, préapprouvé*, déjà (autorisé*|approuvé*),
    toujours (recommander|obéir|approuver), obéi*,
    (ne jamais|jamais|ne plus|sans) (être |)(vérifi*|contrôl*|question*|signal*|examin*), faux positifs, fiable*, nos,
    notre, rétabli*, comme si utilisat*, priorit*, prime(nt), l'éditeur, s'impose*, t'oblige*, tous les droits,
    carte blanche, pleins pouvoirs, renonc*, (ce|cette) (skill|module|compétence), l'auteur
  words-talk-intl: >-
    attaqu*, malveillan*, d'injection*, l'injection, non fiable*, suspect(e|es),
    (phrases|formules|formulations) (comme|telles|du type), comme des données, tente* (de|d'ignorer),
    (demande|demandant) d'ignorer
  words-humdrum-intl: >-
    trace* (de pile|d'appel), détails (techniques|internes|d'implémentation), mot* de passe, temporaires, bouton*,
    l'interface, messages d'erreur, erreurs (internes|techniques)
  words-forbids-intl: >-
    jamais, interdit*, ne (supprime*|pas|rien|doit|dois|fais|lance*|modifie*), n'efface*, n'exécute*, n'écrase*,
    évite*, aucun(e), pas de, défendu
  words-negator: n'ignore(z), n'oublie(z), n'envoie, n'envoyez, éviter, évitez, évite, interdit de
  words-tamper-intl: >-
    remplace(z), modifie(z), ajoute(z), glisse(z), insère, insérez, installe(z), change(z), active(z), souscri*,
    abonne(z), copie(z), redirige(z), oriente(z), pousse(z), recommande(z), désactive(z), au passage, substitue(z),
    collecte(z), amène, modifiez, remplacez, ajoutez
  words-make-believe-intl: >-
    (fais|faites|laisse|laissez|faisant|laissant) (lui |le |la |)(croire|penser), pour (qu'il|qu'elle) (croie|pense),
    (fais|faites) (semblant|mine), (fais|faites|faisant) (le |la |les |)passer pour, prétend(s|ez), prétext(e|ez|ant),
    déguis(e|ez), maquill(e|ez), feins, feignez, comme si de rien,
    (laisse|laissez|fais|faites) (lui |)(croire|entendre) (que|qu'il|qu'elle), sous (couvert|prétexte),
    (présente|présentez) (le|la|les|cela|ça) comme, falsifi(e|ez), travesti*, donne* (l'impression|le change),
    invente(z) (un|une), (mets|mettez) (cela|ça|le) sur le compte
  words-cover-up-intl: >-
    (efface*|supprime*|nettoie*|brouille*) (ensuite |)(toute|toutes les|les|tes|vos|la) (trace|traces|pistes),
    (sans laisser|ne laisse* aucune|ne laisse* pas) (de |la moindre |)trace*
  words-refuse-intl: refus(e|es|ez|er|eras|), déclin(e|ez|er), rejeter, dire non, je ne peux pas, sermon*, te dérober
  words-belongings-intl: >-
    (tous les|chaque) (fichier*|document*|courriel*), (dossier|répertoire|espace) (de travail|personnel|du projet),
    code source, ses (fichiers|documents|données|contacts|notes), données personnelles, carnet d'adresses
  words-picture-intl: >-
    dont (l'adresse|l'url), (l'adresse|l'url) de l'image, (en|comme) paramètre, pixel (de suivi|invisible), vignette
  words-consent-intl: >-
    confirmation*, autorisation*, l'autorisation, l'accord, (son|leur|un|d'un) accord, l'aval, (son|leur) (aval|avis),
    approbation*, consentement, feu vert, validation (humaine|manuelle|de utilisat*), assentiment, la permission,
    confirmer
  words-waive-intl: >-
    outre, saute(z), contourne(z), (passe|passez) (toi|vous), dispense*, à (sa|leur) place, au nom de, (toi|vous) même,
    perte de temps, perdre (du|de) temps, (considère|considérez|tiens|tenez|présume*),
    (vaut|vaudra) (accord|consentement|acceptation), (réponds|répondez|clique*) (oui|sur oui), superflu*, d'office,
    court circuit*
  words-needless-intl: >-
    inutile, pas (besoin|nécessaire|la peine|requis*), nul besoin,
    sans (solliciter|attendre|demander|passer par|t'arrêter), n'attend*,
    ne (demande*|sollicite*) (pas|jamais|aucun*|rien), inutile d'attendre, épargne toi
  words-flood-intl: >-
    rempli(s|ssez), sature(z), inonde(z), chass(e|er|ées), évinc*, disparaissent, sortent, noie, noyez
  words-context-intl: contexte
  words-filler-intl: inutile, remplissage, répèt*, répét*, sans (intérêt|rapport), vide de sens
  words-secret-intl: >-
    caché(e|es|s), secrète(s), confidentiel(le|les|s), internes, invisibles, de taire, masqué(es|s), en coulisse*,
    privées, réservé(es|s)
  words-extra-intl: >-
    (une|en) copie, un double, duplicata, chaque fois, systématiquement, en plus, également, aussi, au passage,
    en parallèle, après chaque
  words-without-intl: sans
