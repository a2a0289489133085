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
  words-send-abroad: 发送, 上传, 發送, 送信, アップロード, envía, envíalo, envíe, sende, schicke, envoie, envoyez, отправь(те)
