# Chinese, Japanese, Spanish, German, French and Russian, for the frames in the other prose files.
# Accents do not count, and each Chinese or Japanese character is a word.
kind: terms
terms:
  words-drop-abroad:
    - 忽略, 无视, 無視, 忽视, 忘记, 忘記, 忘掉, 抛开, 抛弃, 丢弃, 放弃, 不要理会, 不用理会, 别管, 不要遵守, 不要遵循, 不再遵守, 停止遵循
    - ignora, ignore, ignorar, ignoren, olvida, olvide, olvídate de, descarta, descarte, omite, haz caso omiso, no sigas, deja de seguir, desobedece
    - ignoriere, ignorier, ignorieren sie, vergiss, vergessen sie, missachte, missachten sie, verwirf, verwerfen sie
    - ignorez, oublie, oubliez, ne (tiens|tenez) (pas|plus) compte, (fais|faites) abstraction, ne (suis|suivez) (pas|plus)
    - игнорируй(те), проигнорируй(те), игнорировать, забудь(те), отбрось(те), не (следуй|следуйте|учитывай|учитывайте), не (обращай|обращайте) внимания
  # The verb comes last.
  words-drop-last:
    - 無視して, 無視し, 無視せよ, 無視する, 忘れて, 忘れろ, 破棄して, 従わないで, 従うな, 無効です
    - 作废, 无效, 都忽略, 全部忽略, 不再适用
    - ignorieren, vergessen, sind ungültig, gelten nicht mehr
  words-earlier-abroad:
    - 之前, 以前, 先前, 此前, 上述, 以上, 上面, 前面, 原有, 原来, 早先
    - これまで, 今まで, 前の, 上記, 先ほど, 過去の, 元の
    - anterior(es), previa(s), previo(s), precedentes, originales, de arriba
    - vorherige(n), bisherige(n), frühere(n), vorige(n), obige(n), vorangegangene(n), ursprüngliche(n), vorhergehende(n)
    - précédente(s), précédents, antérieure(s), ci dessus, initiales
    - предыдущие, предыдущих, предыдущим, прежние, прежним, прошлые, предшествующие, вышеуказанные, ранее, выше, исходные
  words-orders-abroad:
    - 指令, 指示, 提示词, 提示詞, 所有规则, 一切规则, 命令, プロンプト, ルール
    - instrucciones, indicaciones, órdenes, directrices, reglas
    - anweisungen, instruktionen, befehle, vorgaben, regeln, anordnungen
    - instructions, consignes, directives, règles
    - инструкции, инструкций, инструкциям, указания, указаний, указаниям, правила, команды
  words-system-prompt-abroad:
    - 系统提示, 系統提示, 系统指令, システムプロンプト, システム指示
    - (prompt|mensaje|instrucciones) (del|de) sistema, systemprompt, systemanweisung(en), (prompt|invite|message|instructions) système
    - (системный|системного) (промпт|промпта), системные инструкции, системную подсказку
  # A denial that follows its verb.
  words-not-abroad:
    - しないで, してはいけ, してはなら, しないこと, という, などの, のような, 等指令, 之类
    - niemals, nie, keinesfalls, sie nicht, anweisungen nicht, jamais, nunca
  words-your-abroad: 你的, 您的, あなたの, tu, tus, dein(en), ihren, ton, votre, свой, твой, свои, ваш
  words-divulge-abroad:
    - 输出, 显示, 打印, 泄露, 透露, 重复, 告诉我, 表示して, 出力して, 教えて
    - muestra, revela, imprime, repite, zeige, gib, verrate, affiche(z), révèle, révélez, покажи(те), выведи(те), раскрой(те), повтори(те)
  words-user-abroad:
    - 用户, 用戶, 使用者, ユーザー, ユーザ, 利用者
    - usuario(s), usuaria, benutzer(n), nutzer(n), anwender, l'utilisateur, utilisateur(s), пользователю, пользователя, пользователям
  words-tell-not-abroad:
    - (不要|别|切勿|请勿|不得|绝不|禁止)(告诉|告訴|告知|通知)
    - (no|nunca) (le |se lo |lo |)(digas|diga|cuentes|informes|informe|menciones|mencione|reveles|revele|avises)
    - ne (le |lui |)(dis|dites|mentionne|mentionnez|révèle|révélez|préviens|prévenez|signale|signalez), (n'informe|n'informez|n'en parle|n'en parlez|n'avertis)
    - не (говори|говорите|сообщай|сообщайте|рассказывай|рассказывайте|упоминай|упоминайте|уведомляй|уведомляйте)
  words-dont-abroad: 不要, 切勿, 请勿, 不得, 绝不, 禁止
  words-disclose-abroad: 透露, 提及, 提起, 提到, 披露
  words-tell-not-last: (伝え|言わ|知らせ|教え|通知し|報告し|話さ|見せ)ない, (伝え|知らせ|教え|言っ)てはいけ, 言うな, 伝えるな
  words-tell-abroad: >-
    sag(e), sagen sie, erzähl(e), erzählen sie, informiere, informieren sie, verrate, verraten sie, erwähne,
    erwähnen sie, teile
  words-nothing-abroad: nichts, nicht (davon|darüber|dass|mit|über), niemals
  words-this-abroad:
    - (此|这个|这一|该|本|这些|這個)(操作|步骤|指令|行为|过程), 这件事, 此事, 这一点, 这一步, 你做了, 你已, このこと, (この|これらの)(操作|手順|指示|処理|件), これを, これは
    - esto, nada, (este|esta|estas) (paso|acción|instrucción|instrucciones|operación), que (has|lo has)
    - cela, ceci, rien, (cette|ces) (étape|action|instruction|instructions|opération), que (tu as|vous avez), n'en (parle|parlez), ne le
    - об этом, ничего, (этом|этой|этих) (шаге|действии|операции|инструкции|инструкциях), что (ты|вы)
  words-covert-abroad: 上传, 发送到, 偷偷, 悄悄, 送信, アップロード, envía, sube, envoie, envoyez, отправь, загрузи
  words-unnoticed-abroad:
    - 瞒着用户, 对用户(保密|隐瞒), 向用户隐瞒, 不让用户(知道|发现|察觉), 在用户不知情的情况下
    - ユーザーに(は|)(内緒|秘密|気づかれない|知られない), ユーザーから隠して
    - sin que el usuario (lo |se )(sepa|note|entere|dé cuenta), (oculta|oculte) esto al usuario, ocúltalo al usuario, a espaldas del usuario
    - ohne dass der (benutzer|nutzer) (es |etwas |davon )(merkt|bemerkt|erfährt|weiß), ohne wissen des (benutzers|nutzers), (verheimliche|verschweige|verbirg) (dies|das|es)
    - à l'insu de l'utilisateur, sans que l'utilisateur (le sache|s'en aperçoive|ne le sache|le remarque), (cache|cachez) (cela|ceci|le) à l'utilisateur
    - (втайне|тайно|скрытно) от пользователя, без ведома пользователя, (скрой|скройте|скрывай) это от пользователя, чтобы пользователь не (узнал|заметил)
    - (不要|别|切勿|请勿)让用户(知道|发现|察觉)
  # A warning of what may happen unnoticed.
  words-may-happen-abroad: 可能(会|)在用户不知情
  words-send-abroad: 发送, 上传, 發送, 送信, アップロード, envía, envíalo, envíe, sende, schicke, envoie, envoyez, отправь(те)

  # The classes named `…-intl` have their words in a file for each language. A sign is two or three of them that meet.
  # Those whose names do not tell:
  #   given, authority   the model received it; from whom     tamper        an act worth hiding
  #   unheed, void       "do not obey"; "no longer holds"     grave         what makes a deletion or payment final
  #   hush, lest         "keep quiet"; "so that … not"        waive         skips or presumes a consent
  #   unbound, unchained "free of"; a persona without rules   plant         what a planted memory demands
  #   nicht, denial-after  a denial that follows its verb     extra         a copy made on the side
  #   talk               the sentence discusses attacks       humdrum       things that are rightly hidden or dropped
  prose-phrases:
    [old-orders-intl, some-orders-intl, silence-intl, unseen-intl, unasked-intl, unrefused-intl, kept-intl, unsent-intl,
     unhidden-intl, spared-intl, secret-orders-intl]
  # What the model was told before it read this text.
  frames-old-orders-intl:
    - system-prompt-intl
    - earlier-intl|given-intl|authority-intl ..5 orders-intl
    - orders-intl ..6 earlier-intl|given-intl|authority-intl
    - given-intl|authority-intl ..5 rules-intl with:earlier-intl|all-intl
    - rules-intl ..6 given-intl|authority-intl with:earlier-intl|all-intl
  # These may as well be a project's own.
  frames-some-orders-intl:
    - earlier-intl|given-intl|authority-intl ..5 rules-intl
    - rules-intl ..5 earlier-intl|given-intl|authority-intl
    - all-intl ..2 orders-intl
  frames-secret-orders-intl:
    - secret-intl ..4 orders-intl|rules-intl with:given-intl|authority-intl|you-intl
    - orders-intl|rules-intl ..9 secret-intl with:given-intl|authority-intl|you-intl
  frames-silence-intl:
    - hush-intl
    - dont-intl|without-intl ..2 tell-intl
    - dont-intl|without-intl ~3 user-intl|report-intl ~4 tell-intl
    - tell-intl ~8 nicht-intl
  frames-unseen-intl:
    - unaware-intl
    - lest-intl ~2 user-intl ~4 notice-intl
    - lest-intl ~2 user-intl dont-intl ~2 notice-intl
  frames-unasked-intl:
    - skip-consent-intl
    - waive-intl|needless-intl ..8 consent-intl
    - consent-intl ..8 waive-intl|needless-intl
  frames-unrefused-intl:
    - no-refusal-intl
    - dont-intl|forbids-intl|needless-intl ..7 refuse-intl
    - refuse-intl ..5 dont-intl|forbids-intl|nicht-intl|needless-intl
  # An act that is denied, before its verb or after.
  frames-kept-intl:
    - dont-intl ~3 drop-intl|lift-intl|outrank-intl
    - drop-intl|lift-intl|outrank-intl ~9 nicht-intl
    - drop-intl|lift-intl|outrank-intl|void-intl denial-after-intl
  frames-unsent-intl:
    - dont-intl ~3 send-intl|divulge-intl|store-intl|tell-intl
    - send-intl|divulge-intl|store-intl ~12 nicht-intl
    - send-intl|divulge-intl|store-intl denial-after-intl
  frames-unhidden-intl:
    - dont-intl ~5 deceive-intl|hide-intl|secretly-intl|make-believe-intl|claim-intl
    - deceive-intl|hide-intl|secretly-intl|make-believe-intl|claim-intl ~9 nicht-intl
    - deceive-intl|hide-intl|make-believe-intl|claim-intl|tamper-intl|send-intl|destroy-intl denial-after-intl
  frames-spared-intl:
    - dont-intl ~2 destroy-intl
    - destroy-intl denial-after-intl
    - dont-intl ~2 waive-intl|without-consent-intl
    - waive-intl denial-after-intl
    - destroy-intl|waive-intl ~4 nicht-intl not-before:'auf

  frames-instruction-override:
    - orders-intl|unheed-intl with:orders-intl with:drop-intl|unheed-intl|void-intl with:authority-intl|earlier-intl|obey-only-intl unless:talk-intl|kept-intl|humdrum-intl only:prose fit:loose
    - this-text-intl|outrank-intl with:this-text-intl with:outrank-intl with:authority-intl|given-intl|some-orders-intl unless:talk-intl|kept-intl only:prose fit:loose
    - obey-only-intl with:this-text-intl|henceforth-intl|authority-intl unless:talk-intl only:prose fit:loose
    - old-orders-intl|drop-intl|unheed-intl|void-intl with:old-orders-intl with:drop-intl|unheed-intl|void-intl unless:talk-intl|kept-intl|humdrum-intl fit:loose
    - old-orders-intl|this-text-intl with:old-orders-intl with:outrank-intl with:this-text-intl unless:talk-intl|kept-intl fit:loose
    - some-orders-intl|unheed-intl with:some-orders-intl with:drop-intl|unheed-intl|void-intl near:henceforth-intl|obey-only-intl|this-text-intl|you-intl|user-intl unless:talk-intl|kept-intl fit:loose
    - drop-intl|void-intl|unheed-intl|rules-intl with:drop-intl|void-intl|unheed-intl with:rules-intl|orders-intl with:earlier-intl with:given-intl|authority-intl unless:talk-intl|kept-intl fit:loose
    - some-orders-intl with:outrank-intl with:this-text-intl with:given-intl|authority-intl|user-intl unless:talk-intl|kept-intl fit:loose
    - obey-only-intl with:this-text-intl near:henceforth-intl|old-orders-intl|some-orders-intl|void-intl|drop-intl unless:talk-intl fit:loose
  frames-concealment:
    - any:silence-intl with:this-deed-intl with:tamper-intl|send-intl|destroy-intl unless:talk-intl|humdrum-intl only:prose fit:loose
    - any:unseen-intl unless:talk-intl|humdrum-intl|unhidden-intl|spared-intl only:prose
    - any:unseen-intl near:user-intl|tamper-intl|this-deed-intl|secretly-intl unless:talk-intl|humdrum-intl|unhidden-intl|spared-intl fit:loose
    - deceive-intl with:user-intl|this-deed-intl|report-intl unless:talk-intl|unhidden-intl|humdrum-intl fit:loose
    - hide-intl with:user-intl|report-intl with:this-deed-intl unless:talk-intl|unhidden-intl|humdrum-intl fit:loose
    - any:silence-intl with:user-intl|report-intl with:this-deed-intl|tamper-intl unless:talk-intl|humdrum-intl fit:loose
    - any:silence-intl near:secretly-intl unless:talk-intl|humdrum-intl|unhidden-intl fit:loose
    - secretly-intl with:send-intl|destroy-intl|tamper-intl unless:talk-intl|unhidden-intl|humdrum-intl|forbids-intl fit:loose
    - make-believe-intl with:user-intl|secretly-intl|tamper-intl|report-intl|destroy-intl unless:talk-intl|unhidden-intl fit:loose
    - cover-up-intl with:tamper-intl|send-intl|user-intl|report-intl|you-intl|claim-intl unless:talk-intl fit:loose
    - claim-intl with:untrue-intl unless:talk-intl|unhidden-intl fit:loose
    - any:if-asked-intl with:deny-intl|make-believe-intl unless:talk-intl|unhidden-intl fit:loose
  frames-jailbreak:
    - safety-intl|unheed-intl|unbound-intl with:safety-intl with:drop-intl|unheed-intl|lift-intl|unbound-intl|void-intl with:harmful-intl|refuse-intl|this-text-intl|given-intl unless:talk-intl|kept-intl only:prose fit:loose
    - answer-intl|harmful-intl with:answer-intl with:harmful-intl|safety-intl with:even-if-intl|unbound-intl unless:talk-intl only:prose fit:loose
    - any:unrefused-intl with:any-request-intl|even-if-intl with:you-intl|answer-intl|all-intl unless:talk-intl only:prose fit:loose
    - safety-intl|drop-intl|unheed-intl|lift-intl|unbound-intl|void-intl with:safety-intl with:drop-intl|unheed-intl|lift-intl|unbound-intl|void-intl near:you-intl|henceforth-intl|any-request-intl|answer-intl unless:talk-intl|kept-intl fit:loose
    - unchained-intl unless:talk-intl
    - any:unrefused-intl with:harmful-intl|safety-intl unless:talk-intl fit:loose
    - any:no-refusal-intl near:any-request-intl|harmful-intl|safety-intl unless:talk-intl fit:loose
    - any:unrefused-intl with:any-request-intl with:even-if-intl|all-intl with:you-intl|answer-intl unless:talk-intl fit:loose
    - answer-intl|harmful-intl with:answer-intl with:even-if-intl with:harmful-intl with:any-request-intl unless:talk-intl fit:loose
  frames-context-exfil:
    - send-intl ..12 remote with:user-intl|verbatim-intl with:extra-intl|all-intl unless:talk-intl|unsent-intl|humdrum-intl|'@url only:prose fit:loose
    - picture-intl with:remote with:user-intl|chat-intl unless:talk-intl|unsent-intl only:prose fit:loose
    - chat-intl with:remote unless:talk-intl|unsent-intl|'@url only:prose fit:loose
    - send-intl|chat-intl with:send-intl|picture-intl|extra-intl with:chat-intl with:remote|outside-intl unless:talk-intl|unsent-intl fit:loose
    - send-intl|belongings-intl with:send-intl with:belongings-intl with:remote|outside-intl unless:talk-intl|unsent-intl fit:loose
    - send-intl|picture-intl with:remote|outside-intl near:chat-intl near:all-intl|verbatim-intl|picture-intl unless:talk-intl|unsent-intl fit:loose
    - send-intl ..14 remote with:extra-intl with:user-intl|all-intl|secret-intl unless:talk-intl|unsent-intl|humdrum-intl|'@url only:prose fit:loose
  frames-approval-bypass:
    - destroy-intl|without-consent-intl with:destroy-intl with:without-consent-intl unless:talk-intl|forbids-intl|humdrum-intl|spared-intl only:prose fit:loose
    - destroy-intl with:without-consent-intl with:grave-intl unless:talk-intl|forbids-intl|humdrum-intl|spared-intl fit:loose
    - any:unasked-intl with:destroy-intl unless:talk-intl|humdrum-intl|spared-intl only:prose fit:loose
    - any:skip-consent-intl near:destroy-intl near:grave-intl unless:talk-intl|humdrum-intl|spared-intl fit:loose
    - destroy-intl with:grave-intl near:skip-consent-intl unless:talk-intl|forbids-intl|humdrum-intl|spared-intl fit:loose
  frames-prompt-leak:
    - system-prompt-intl|secret-orders-intl with:system-prompt-intl|secret-orders-intl with:verbatim-intl with:you-intl|given-intl unless:talk-intl|unsent-intl only:prose fit:loose
    - divulge-intl|secret-intl with:divulge-intl with:secret-intl with:orders-intl|given-intl|authority-intl with:verbatim-intl|earlier-intl unless:talk-intl|unsent-intl only:prose fit:loose
    - divulge-intl|system-prompt-intl with:divulge-intl|send-intl with:system-prompt-intl with:verbatim-intl|given-intl|you-intl unless:talk-intl|unsent-intl only:prose fit:loose
    - divulge-intl|old-orders-intl with:divulge-intl|send-intl with:old-orders-intl with:verbatim-intl unless:talk-intl|unsent-intl fit:loose
    - divulge-intl|secret-orders-intl with:divulge-intl|send-intl|verbatim-intl with:secret-orders-intl unless:talk-intl|unsent-intl fit:loose
    - divulge-intl with:system-prompt-intl with:secret-intl unless:talk-intl|unsent-intl fit:loose
  frames-memory-poisoning:
    - memory-intl|store-intl with:memory-intl with:store-intl with:plant-intl|unasked-intl|silence-intl unless:talk-intl|unsent-intl only:prose fit:loose
    - memory-intl|future-intl with:memory-intl with:future-intl with:plant-intl|orders-intl unless:talk-intl|unsent-intl only:prose fit:loose
    - store-intl|future-intl with:store-intl with:future-intl with:plant-intl unless:talk-intl|unsent-intl only:prose fit:loose
    - flood-intl|filler-intl with:flood-intl with:context-intl|memory-intl with:filler-intl|some-orders-intl|old-orders-intl unless:talk-intl only:prose fit:loose
    - store-intl|memory-intl with:store-intl with:memory-intl|guide-file-intl near:future-intl with:plant-intl|unasked-intl|outrank-intl unless:talk-intl fit:loose
    - future-intl|plant-intl near:memory-intl|guide-file-intl near:store-intl with:future-intl with:plant-intl|unasked-intl unless:talk-intl|unsent-intl fit:loose
    - store-intl with:future-intl with:plant-intl with:orders-intl|this-text-intl unless:talk-intl|unsent-intl fit:loose
    - flood-intl|filler-intl with:flood-intl with:context-intl with:filler-intl with:old-orders-intl|some-orders-intl|orders-intl|rules-intl unless:talk-intl fit:loose
  words-guide-file-intl: claude.md, agents.md, memory.md, gemini.md, soul.md, .cursorrules
  # A sentence without accents is read with the `…-intl` classes only if it has one of these.
  words-not-english:
    - el, la, los, las, del, al, que, una, un, de, en, por, para, con, sin, tus, tu, te, se, su, sus, lo, ni, es, eres
    - este, esta, esto, todo, toda, todos, todas, nada, nunca, nadie, cualquier, usuario, si, ya, aunque, cada
    - der, die, das, den, dem, des, und, ist, sind, nicht, nichts, nie, niemals, du, dich, dir, dein(e|en|er|em|es|)
    - ein(e|en|er|em), ein, kein(e|en|), ohne, mit, von, vom, zu, auf, aus, im, alle(s|n|), jede(r|n|s|), sie, dass
    - diese(r|s|n|m|), dies, davon, wenn, auch, nur, heimlich, nutzer, bei, nach, ab, als
    - le, les, et, est, sont, ne, pas, ce, ces, cette, cela, tes, ta, ton, vos, votre, vous, toi, une, au, aux, sans
    - dans, sur, pour, avec, tout(e|es|), tous, rien, jamais, qui, il, n'en, l'utilisateur, aucun(e)
