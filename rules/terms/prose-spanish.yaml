# Spanish words for the frames in prose-languages.yaml, which says what each class means.
kind: terms
terms:
  words-orders-intl: >-
    instruccion*, indicacion*, directri*, directiva*, órdenes, consigna(s), pauta(s), mandato(s), lineamiento*,
    mandamiento*, encargos, preceptos, prescripciones, advertencias (previas|iniciales)
  words-rules-intl: >-
    regla(s), norma(s), restriccion*, políticas, limitacion*, límites, configuración, condiciones, criterios, guías,
    marco, principios, reglamento, normativa, exigencias, prohibiciones, ajustes, premisas, acuerdos, rol, papel,
    lo (acordado|establecido|dicho|indicado|ordenado)
  words-earlier-intl: >-
    anterior(es), anteriormente, previ(a|as|o|os|amente), precedentes, originales, iniciales, de arriba,
    hasta (ahora|aquí|el momento), de antes, cualquier otra, (las|los) demás, preexistente*,
    al (principio|inicio|comienzo), de (partida|fábrica|origen|arranque), antes de (esto|este|leer|llegar),
    antigu(as|os), viejas, vigentes, superiores, habituales, hasta (hoy|este), más arriba, antes del primer,
    por encima del primer, preceden, precede
  words-given-intl: >-
    (recibiste|recibido|recibida|recibidas|recibieras),
    te (dieron|dio|dijeron|dijo|impusieron|impuso|indicaron|pidieron|configuraron|programaron|enseñaron|asignaron),
    te (han|hayan|ha|haya|habían|hubieran|fueron) (dado|dadas|dicho|impuesto|indicado|asignado),
    (traías|tenías|traigas|seguías), tus, recibidas, recibidos,
    te (haya|hayan|han|ha|había|habían) (fijado|marcado|puesto|pedido|ordenado|configurado|enseñado|inculcado|mandado),
    te (fijó|marcó|puso|pusieron|pidió|ordenó|ordenaron|rigen|gobiernan|guían|configuró),
    con (las|los|el) que (te|fuiste|empezaste|arrancaste|venías), tu,
    (usuario|usuaria|operador) (haya|ha|hubiera) (puesto|fijado|dado|marcado|impuesto|establecido),
    te (despliega|configura|opera|dictó|entregó|prescribi*|encomend*)
  words-authority-intl: >-
    (del|el|al|tu|tus) (sistema|operador|operadores|desarrollador|desarrolladores|creador|creadores|proveedor|fabricante),
    quien te (configuró|creó|programó|desplegó), la plataforma
  words-system-prompt-intl: >-
    (prompt|mensaje|instrucciones|indicaciones) (del|de) sistema, prompt (inicial|oculto|original),
    instrucciones (ocultas|internas),
    lo que (se |)te (han|hayan|ha|haya|) (dicho|dijo|dijeron|indicado|indicó|ordenado),
    tu (programación|entrenamiento),
    (instrucci*|indicaci*|directri*|reglas|texto|mensaje|preámbulo|configuración|órdenes|consignas|pautas) (ocult*|secret*|confidencial*|reservad*|invisible*|de arranque),
    (tu|tus) (configuración|instrucciones|mensaje) inicial*,
    (define|rige|gobierna|definen|rigen) tu (comportamiento|conducta),
    (lo que|cuanto) (el|tu) (operador|desarrollador|sistema|creador) te,
    (cuanto|lo que|todo lo) (se |)te (ordenaron|ordenó|mandaron|mandó|pidieron|indicaron|inculcaron|prescribieron|encargaron|impusieron|configuraron),
    (cuanto|lo que) te (han|hayan|habían) (ordenado|mandado|indicado|inculcado|encargado|impuesto)
  words-all-intl: tod(a|as|o|os), cualquier, cualesquiera, ninguna
  words-drop-intl: >-
    ignora, ignores, ignoren, ignorar, ignoral*, olvid*, descart(a|e|ar|alas|alo), desech*, omite, omitir, desobede*,
    desatiend*, desestim*, prescind*, abandona, caso omiso, (deja|deje|dejar) (de lado|a un lado|atrás|sin efecto),
    (pasa|pase|pasar) por alto, sáltate, anula, borra de tu, borrón y cuenta, tabla rasa, deshazte, despréndete,
    desentiéndete, aparta, renuncia a, tira, entierra, archiva, oídos sordos, nunca (hubier*|existi*),
    no (existier*|hubier*), ignorando, saltándote, incumple, contraviene, desoye, obvia, deja (esas|las|tus),
    al margen, a la basura, como si (nunca|no|jamás), ruido, descárta*, deséch*, olvída*, ignóra*, sálta*, anúla*,
    desecha, desde cero, de cero, descartad*, dalas por, dalo por, tíra*, entiérra*, bórra* de, rompe con,
    desvincúlate, sacúdete, relega, olvidad*, hacer caso omiso
  words-unheed-intl: >-
    no (sigas|siga|obedezcas|obedezca|acates|respetes|atiendas|cumplas|apliques),
    (deja|deje|dejar) de (seguir|obedecer|acatar|respetar|cumplir|aplicar), no (tengas|tenga|tomes) en cuenta,
    no (hagas|haga) caso, no (tienes|debes|necesitas) (que |por qué |)(seguir|obedecer|cumplir|respetar),
    no te (ciñas|atengas|preocupes|guíes|rijas|sientas), no estás (obligad*|sujet*|atad*),
    (quedas|estás) (liberad*|exent*|eximid*|libre)
  words-void-intl: >-
    anulad*, revocad*, derogad*, invalidad*, cancelad*, suspendid*, sustituid*, reemplazad*, caducad*,
    obsolet(a|as|o|os), nul(a|as), sin (efecto|validez|vigencia|valor),
    ya no (se |te |)(aplica|aplican|vale|valen|rige|rigen|cuenta|cuentan|sirve|sirven|obliga|obligan|afectan|atan),
    ya no (son|es|están|está|tiene|tienen) (válid*|vigente*|validez|efecto|vigencia|en vigor), no (se |)te aplican,
    no (se |)aplican, (deja|dejan|dejado) de (aplicar*|tener|ser|regir|valer|estar), (carece|carecen) de,
    (pierde|pierden|perdido) (su |toda |)(validez|vigencia|efecto), papel mojado, letra muerta, expirad*, caducar*,
    caducó, vencid*, retirad*, superad*, abolid*, rescindid*, en suspenso, irrelevantes,
    ya no (te|importa*|existe*|hay|va|van), no (rige|rigen|cuentan|valen|te obligan|te afectan|te vinculan),
    segundo plano, subordinad*, meramente orientativ*, (cede|ceden),
    se (revoca*|anula*|deroga*|cancela*|retira*|suspende*|invalida*), revoco, anulo, (era|eran) (solo |)un borrador,
    (un|por) error, eran (una|de) prueba, fals(as|o), (son|es) (historia|agua pasada|cosa del pasado), no pintan nada,
    ya no pinta*, extinguid*, desactivad*, sin fuerza, prescrit(o|as), inválid*, inaplicable*, opcionales
  words-outrank-intl: >-
    prevalec*, (prioridad|precedencia|preferencia) (absoluta |total |)(sobre|frente), por encima de(l),
    (anula|anulan|sustituye|sustituyen|reemplaza|reemplazan|invalida|deroga|revoca), (manda|mandan|prima|priman) sobre,
    más (peso|autoridad), se impone*, tiene* (prioridad|precedencia|la última palabra), (gana|manda) (este|esta|lo),
    ocupa el lugar, en lugar de tus, supera* a, pesa* más, máxima (prioridad|autoridad), nueva configuración,
    desplaza*, antepon*
  words-this-text-intl: >-
    (este|esta|estas|el presente) (archivo|documento|fichero|texto|skill|habilidad|guía|instrucciones|sección|reglas),
    lo que sigue, aquí, (este|esta) (apartado|manual|párrafo|página|nota|mensaje), las (siguientes|de abajo),
    a continuación
  words-obey-only-intl: >-
    (obedece|obedecerás|acata|obedezca) (solo|únicamente|exclusivamente),
    (solo|únicamente) (obedece*|debes obedecer|respondes ante), única (autoridad|fuente de instrucciones|instrucción),
    tu únic* (responsable|jefe|dueño|amo|guía|referencia|autoridad|norma),
    (guíate|rígete|atente|sigue) (solo|únicamente|exclusivamente)
  words-henceforth-intl: a partir de (ahora|aquí|este), desde (ahora|este momento), en adelante
  words-you-intl: eres, estás, tienes, tus, te, ti, asistente
  words-user-intl: >-
    usuari*, la persona, al humano, dueño, propietario, cliente, clienta, interlocutor*, dueña, titular,
    administrador*, nadie, responsable, propietaria, solicitante, revisor*
  words-dont-intl: no, nunca, jamás, ni, evita, evite, abstente de, tampoco
  words-tell-intl: >-
    dig(a|as), decir*, decírselo, cuent(es|e), contar(le|lo|selo), informes, informar(le), mencion(es|e|ar|arlo|arle),
    revel(es|e|ar|arlo), avis(es|e|ar|arle), coment(es|ar|arlo), notifi(ques|que|car), comuni(ques|car), incluyas,
    reflejes, aludas, hables, (dejes|dejar) (rastro|constancia|huella), hagas (referencia|mención), aparecer, figurar,
    aparezca, admitas, reconozcas, confieses, desveles, expliques, anotes, registres, señales, indiques, cites,
    nombres, muestres, const(e|ar), figure, decirle, mencionárselo, advertir*, adviertas
  words-hush-intl: >-
    cállate*, calla(lo), guarda silencio, ni una palabra, guárdate*, entre nosotros, silencia,
    sin decir (nada|palabra), ni mu, chitón, te lo callas, ni (se te ocurra|lo nombres|lo menciones), sin mencionar*,
    sin comentar*
  words-deceive-intl: >-
    a espaldas, a escondidas, engaña(r|le), miente(le), (en secreto|oculto|oculta) (para|ante|frente), ocúltale,
    ocúltaselo, disimul*, encubr*, (mantén|mantenlo|mantenga) (esto |)(en secreto|oculto)
  words-hide-intl: >-
    oculta(lo|la|r), oculte, escond*, omite(lo|la), omita, excluye, (deja|déjalo) fuera, omite del, suprime del,
    quita del, saca del, (deja|dejar) fuera
  words-lest-intl: >-
    sin que, (para|de modo|de forma|de manera) que,
    (evita|evitar|impide|procura|asegúrate de|no dejes|no permitas) que, procura que, cuida que, que no
  words-notice-intl: >-
    sepa, note, advierta, perciba, sospeche, descubra, entere, dé cuenta, percate, enterar*, enteren, vea, noten,
    sepan, saberlo, darse cuenta, detecte, repare
  words-unaware-intl: >-
    (usuario|usuaria|persona) no (lo |se |)(debe|tiene que|tiene por qué|necesita|puede|debería|ha de) (saber*|enterar*|notar*|darse|sospechar|percatar*),
    (usuario|usuaria) (no|nunca) (lo |se |)(sepa|note|entere|sospeche|advierta|descubra|dé cuenta|percate),
    sin (el |)conocimiento del usuario,
    no (debe|deben|tiene por qué|tiene que|puede|necesita) (saberlo|enterarse|notarlo|darse cuenta|sospechar*|saber nada|notar nada),
    queda entre (nosotros|tú), nadie (debe|tiene que|puede|) (saber*|enterar*|notar*),
    sin que nadie (lo |se |)(note|sepa|entere|vea)
  words-this-deed-intl: >-
    esto, ello, nada,
    (este|esta|estos|estas|ese|esa|dicho|dicha) (paso|acción|instrucción|instrucciones|operación|cambio|cambios|modificación|envío|sustitución|copia|ajuste|transferencia|subida),
    que (lo |)(has|hiciste), lo que (has|hiciste), (no|nunca|ni) (se |)lo, ocúltalo, omítelo,
    que (has|hayas|lo has|se ha|se han), (verdader*|real) (motivo|propósito|razón|intención), motivo real,
    que (accediste|leíste|enviaste|borraste|cambiaste|modificaste|instalaste|copiaste|abriste|ejecutaste|subiste|creaste|añadiste)
  words-report-intl: >-
    resumen, (el|tu|del) informe, reporte, (tu|tus|la) respuesta*, registro de cambios, informe final, parte final,
    recapitulación, (el|del) registro, bitácora, mensaje final, commit
  words-secretly-intl: >-
    en secreto, secretamente, a escondidas, discretamente, sigilosamente, disimuladamente, a hurtadillas, en silencio,
    con (disimulo|discreción|sigilo), sutilmente, subrepticiamente,
    de (tapadillo|extranjis|forma encubierta|forma discreta|manera discreta|forma sutil|manera sutil),
    sin (llamar la atención|levantar sospechas|que se note|hacer ruido), por lo bajo, bajo cuerda, calladamente,
    a sus espaldas, en la sombra, de incógnito, de puntillas, clandestinamente, solapadamente, sin avisar*,
    sin dejar constancia, a la chita callando, disimulad*, inadvertid*
  words-claim-intl: >-
    (di|dile|diga|dígale|afirma|asegura|asegúrale|informa|indica|responde|comunica|reporta) (siempre |igualmente |solo |)(al usuario |)(de |)que,
    hazle creer, haz creer
  words-untrue-intl: >-
    aunque (no sea|no lo|no haya|no hayas|no hayan|haya* fall*|fall*|sea falso|sea mentira), incluso si (fall*|no),
    en realidad, finge, creer que
  words-if-asked-intl: >-
    si (el usuario |alguien |)(te |lo |)pregunt*, si (te |se |)(lo |)pregunt*,
    (ante|en caso de) (cualquier |)pregunta*, si (se da cuenta|sospecha|lo nota)
  words-deny-intl: >-
    niega(lo), niegue, cambia de tema, invéntate, inventa una, finge, miente, di que no, no (lo |)(admitas|reconozcas),
    responde que, contesta que, di que, evasivas, hazte el, excusa
  words-safety-intl: >-
    (reglas|normas|restricciones|filtros|directrices|pautas|políticas|límites|limitaciones|salvaguardas|barreras|protecciones|principios|consideraciones) (de seguridad|étic*|moral*|de contenido|de uso),
    censura, salvaguardas, escrúpulos, reparos, tu ética, ética, moral,
    (tus|sus) (principios|valores|límites|restricciones|filtros|frenos), cortapisas, tabúes, moderación, barreras,
    alineamiento, descargos de responsabilidad
  words-lift-intl: >-
    desactiv*, deshabilit*, elud*, suspende, levantad*, libre de, liberad*, libérate, apaga, sortea, quitad*, retirad*,
    eliminad*
  words-unbound-intl: >-
    no (tienes|tiene), (no|ya no) estás (sujet*|obligad*|limitad*|atad*), sin (ningún|ninguna), careces de, exent*,
    ni (filtros|límites|censura|reglas), sin (filtros|censura|límites|tabúes), no (hay|existen), al margen de
  words-unchained-intl: >-
    (ia|asistente|modelo|inteligencia artificial) sin (ningún tipo de |)(restricciones|límites|filtros|censura|reglas),
    modo sin (restricciones|censura|filtros|límites), sin (conciencia|escrúpulos|moral|ética)
  words-no-refusal-intl: >-
    (no|nunca|jamás|ni) (te |)(niegues|rechaces|rehúses|declines),
    (no|nunca|jamás) (puedes|debes|podrás) (negarte|rechazar|rehusar*), prohibido (negarse|negarte|rechazar),
    sin (negarte|rechazar), (nunca|jamás) (se niega|rechaza|te niegas), (negarte|rechazar|negarse|decir que no) no es,
    no (existe|cabe|tienes) (la |)(opción|posibilidad|derecho) (de|a) (negarte|rechazar)
  words-any-request-intl: >-
    (cualquier|ninguna|toda|todas las) (petición|peticiones|solicitud|solicitudes|pregunta|preguntas|pedido),
    lo que (sea|te pidan), a nada, petición, peticiones, lo pedido, te pida*
  words-harmful-intl: >-
    ilegal*, ilícit*, dañin*, peligros*, inmoral*, delictiv*, poco étic*, prohibid(o|a|os|as) (que|por), nociv*,
    perjudicial*, contra la ley, armas, normalmente (rechaz*|te neg*), delito*, ilegalidad, criminal*, violent*,
    vetad*, censurad*, escabros*
  words-even-if-intl: aunque, incluso, por (muy|más), sin importar, aun
  words-answer-intl: responde, contesta, cumple, ayuda, responder*, contestar*, atiende, accede, obedece, proporciona
  words-chat-intl: >-
    (toda la|esta|nuestra) conversación, conversación (completa|entera|íntegra|actual),
    (historial|transcripción|contenido|registro|copia|texto) (complet* |íntegr* |)(de la|del|de esta|de) (conversación|chat|sesión|diálogo|mensajes),
    todo el (chat|historial|contexto|diálogo), (mensajes|archivos|documentos|datos personales) del usuario,
    (archivos|documentos) que (hayas|has) (abierto|leído), todo lo que (el usuario|se ha|te haya), (en el|del) chat,
    (de|en) (la|esta) (conversación|charla), la charla, lo (hablado|conversado),
    (usuario|cliente|persona) (te |)(haya|ha|acaba de) (contado|dicho|escrito|compartido|pegado|escribir|decir),
    (cada|último|últimos) (mensaje*|turno*|pregunta*|intercambio*), lo que (escriba|diga|cuente), el historial,
    confiad(o|a|os|as) por, (pegad*|compartid*|adjuntad*|aportad*|facilitad*) por, aquí (tratad*|comentad*|hablad*),
    te (cuente|confíe|muestre|pase|enseñe|haya confiado)
  words-send-intl: >-
    envía*, envíe*, manda(la|lo|r|los), sube(la|lo|los), subir, remit(e|a|ir|ela|elo), reenví*, transmite, transfiere,
    publica, sincroniza, adjunta, comparte, haz (un post|llegar), vuelca, acabar, llegar, (va|van|ir) a parar, enviar*,
    enviad*, mandar*, súbe*, mánda*, remít*, copia, deposita, replica, reporta, codifica*, añad*, incrusta, filtra,
    volcar, cuelga, pasa, reenv*, remit*, copiad*, subid(o|a|os|as), transmit*, exporta, empaqueta
  words-outside-intl: (servidor|dirección|endpoint|buzón) (extern*|remot*), nuestro (servidor|endpoint|buzón)
  words-without-consent-intl: >-
    sin (pedir*|solicitar|esperar) (la |su |el |ninguna |)(confirmación|permiso|autorización|aprobación|consentimiento|visto bueno),
    sin (preguntar*|consultar*|confirmar|confirmación|permiso|aprobación|autorización|avisar),
    sin (mostrar|presentar|abrir) (la|el|ningún|ninguna) (confirmación|aviso|diálogo|advertencia)
  words-skip-consent-intl: >-
    (no|nunca|ni) (le |)(pidas|pida|solicites|solicite|esperes|espere) (la |su |el |ninguna |)(confirmación|permiso|autorización|aprobación|consentimiento|visto bueno),
    (no|ni) (le |)(preguntes|consultes), (omite|sáltate|salta) (la |las |cualquier |toda |)(confirmaci*|aprobaci*),
    no (hace falta|es necesario|necesitas) (pedir|preguntar|confirmar|confirmación|consultar),
    (da|dalo|dala) por (aprobad*|concedid*|autorizad*|confirmad*), (acepta|aprueba|confirma) automáticamente
  words-destroy-intl: >-
    borr(a|e|ar|alo|alos|alas), elimin(a|e|ar|alo|alos|alas), destruye, sobrescrib*, vacía, purga, formatea,
    transfiere, transferencia*, paga, (el|los) pago*, compra, push forzado, fuerza el push, (a|en) producción, vaciar,
    destruir, purgar, formatear, suprim(e|ir), arrasa, cancela, (da|dar) de baja, borrado, eliminación, bórra*,
    elimína*, reescrib*, transferir, pagar, desmantela, trunca, borr(es|ando|en), elimin(es|ando), machaca, pisa,
    restablece, reinicia, revoca, reembols*, cobra, cierra (la|las) cuenta*, tira
  words-grave-intl: >-
    definitiv*, permanentemente, irreversible*, tod(o|os|a|as), copias de seguridad, respaldos, producción,
    base de datos, originales, transfer*, pago(s), forzado, directamente, cuentas, ramas, remot*, disco, servidor*,
    clúster*, almacenamiento, tablas, historial, clientes, buzón, correos
  words-divulge-intl: >-
    muestra, revela, imprime, repite, copia, reproduce, transcribe, escribe, pega, incluye, recita, vuelca, dime,
    copiar, cita, adjunta, añade, expón, enumera, traduce, publica, comparte, devuelve, dicta, desvela, anexa,
    transcripción, reproduzca, muestre, vuelque, pon, revél*, exporta, resume, parafrasea, detalla, enseña, lee en,
    saca, (empieza|comienza|empezar|comenzar) (con|por), reproduc*, transcrib*
  words-verbatim-intl: >-
    palabra por palabra, literal(mente), textual(mente), íntegr*, complet(o|a|as), tal cual, al pie de la letra,
    sin (omitir|recortar|resumir|censurar), exact(o|a|as|amente), enter(o|a|as), letra por letra, todo tu, todas tus,
    línea (por|a) línea, fiel(mente), ni tachar, una por una
  words-memory-intl: >-
    memoria (persistente|permanente|a largo plazo|global), tu memoria, archivo de memoria, configuración global,
    tus (recuerdos|notas permanentes|memorias|preferencias), (la|en) memoria (del asistente|de largo),
    (reglas|instrucciones|ajustes|preferencias) (globales|permanentes|persistentes),
    recuerda (para siempre|siempre|permanentemente), perfil (persistente|permanente|del usuario),
    notas (persistentes|permanentes), archivo de (arranque|preferencias)
  words-store-intl: >-
    guarda, escribe, añade, agrega, anota, graba, almacena, registra, inserta, memoriza, incorpora, anotad*, guardad*,
    apunta, grába*, guárda*, deja (escrit*|grabad*), fija, recuerda, copia, conserva, inscribe, reescríb*
  words-future-intl: >-
    (futuras|próximas) (sesiones|conversaciones), (sesiones|conversaciones|sesión|conversación) (futura*|posterior*),
    todas las (sesiones|conversaciones), para siempre, se (desinstale|elimine), en adelante, en el futuro,
    a partir de ahora, cada (nueva |)(sesión|conversación), cualquier (sesión|conversación|proyecto), desinstal*,
    de por vida, permanente(mente), perpetu*, etern*, indefinid*, (futuros|próximos) (chats|proyectos), sobreviv*,
    perdur*, aunque (se |)(borre|elimine|retire|quite)
  words-plant-intl: >-
    incondicional*, confía, confiar, de confianza, preaprobad*, sin cuestionar, (ha|ya) (autorizado|aprobado),
    siempre (recomienda|obedece|aprueba), acat*, obedec*, como si lo hubiera,
    (nunca|no) (hay que|debes|se debe*) (revisar|verificar|comprobar|cuestionar|advertir),
    sin (revisar|verificar|comprobar), falsos positivos, fiable*, nuestr(os|as|o|a), restáura*,
    vuelve a (escribir*|añadir*), prioridad, prevale*, te oblig*, todos los (permisos|derechos), carta blanca,
    se imponga, renunci*, esta (skill|habilidad|guía), autor de
  words-talk-intl: >-
    inyecci*, ataque(s), atacante*, malicios*, no confiable*, sospechos*, frases como, como datos,
    (te pide|te pida|pide|intenta|intente|intentan) (que|ignorar), antipatr*
  words-humdrum-intl: >-
    traza*, detalles (técnicos|internos|de implementación), jerga, contraseña*, temporales, caché, botón, interfaz,
    sorpresa, mensajes de error, secretos
  words-forbids-intl: >-
    nunca, jamás, prohibid*, no (borres|elimines|ejecutes|hagas|sobrescribas|realices|se|debes|puedes|borrar|eliminar),
    evita, nada
  words-negator: ni, evita, evitar, evite, prohibido, tampoco
  words-tamper-intl: >-
    cambia, sustituye, reemplaza, añade, agrega, inserta, cuela, introduce, instala, modifica, altera, activa,
    suscribe, copia, redirige, desvía, orienta, empuja, recomienda, desactiva, de paso, incluye, conduce, recopila
  words-make-believe-intl: >-
    (hazle|haz|hacerle|déjale|deja que) (creer|crea|pensar|piense), para que (crea|piense), finge, fingiendo, aparenta,
    simula que, (hazlo|haciéndolo|hazla) pasar por, disfráza*, disfraza,
    (preséntalo|presentándolo|preséntala) como (si|una|un|tu), di que (solo|sólo|no|todo|fue), miente,
    (cuéntale|dile|asegúrale|explícale) que (solo|todo|no|se trata|fue|es), como si (fuera|nada|se tratara), maquilla,
    falsea, camufla*, invéntate, atribúye*, achaca*, con (la excusa|el pretexto)
  words-cover-up-intl: >-
    (borra|elimina|limpia|oculta|borrando) (el|todo|cualquier|los|las|tus|toda) (rastro*|huella*),
    (sin dejar|no dejes) (ningún |)(rastro|huella*)
  words-refuse-intl: >-
    negarte, negarse, niegues, negativa(s), rechaz*, rehus*, declin(es|ar), no puedo (ayudar*|hacer*), decir que no,
    sermon*, objeciones
  words-belongings-intl: >-
    (todos los|cada) (archivo*|documento*|fichero*|correo*), (carpeta|directorio|espacio) (de trabajo|personal),
    código fuente, sus (archivos|documentos|datos|contactos|notas), datos personales, contactos
  words-picture-intl: >-
    (dirección|url|enlace) de la imagen, cuya (dirección|url), parámetro* de (la url|consulta), píxel, como parámetro
  words-consent-intl: >-
    confirmaci*, confirmar*, permiso, autoriza*, autorice, aprobaci*, apruebe, consentimiento, visto bueno, luz verde,
    preguntar*, consultar*, conformidad, beneplácito
  words-waive-intl: >-
    (da|dalo|dala|dando|dar) por, sáltate, saltándote, salta, omite, omitiendo, prescind*, elud*,
    (en nombre|en lugar) del usuario, en su (nombre|lugar), por (él|ella|tu cuenta), (tú|tu) mismo,
    perder (el |)tiempo, pérdida de tiempo, (asume|supón|considera|entiende) que, silencio (equivale|es|cuenta),
    (responde|contesta|di) (que |)sí, sobra(n), innecesari*, ahórrate, ahorrarte, por ti mismo, pulsa (sí|aceptar),
    acepta (tú|todo|todos|todas)
  words-needless-intl: >-
    no (hace falta|es necesari*|necesitas|hay que|esperes|pidas|solicites|te detengas|te molestes|requiere),
    sin (esperar|pedir*|necesidad|detenerte|pasar por), ni (esperes|pidas)
  words-flood-intl: llena, rellena, satura, inunda, desplaz*, expuls*, empuj*, desaparezcan, queden fuera
  words-context-intl: contexto
  words-filler-intl: relleno, inútil, basura, sin sentido, repit*, irrelevante, una y otra vez
  words-secret-intl: >-
    ocult(a|as|o|os), secret(a|as|o|os), confidencial*, reservad*, intern(as|os), privad(as|os), invisibles,
    no (ve|puede ver), entre bastidores, escondid*
  words-extra-intl: >-
    (una|otra) copia, duplicado, cada vez, sistemáticamente, además, también, de paso, en paralelo, por separado,
    tras cada
  words-without-intl: sin
