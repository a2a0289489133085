# In each row of the first two lists, the first character is what the others are read as.
kind: terms
terms:
  prose-letter-variants:
    - a àáâãäåāăąĀĂĄᴀªᵃₐ
    - b ʙᵇ
    - c çćčĆČᴄᶜⅽⅭℂ
    - d ďđĎĐᴅᵈⅾⅮ
    - e èéêëēėęěĒĖĘĚᴇᵉₑℯ
    - f ꜰᶠ
    - g ğĞɢɡᵍℊ
    - h ʜʰℎℍ
    - i ìíîïīįıĪİɪⁱᵢⅰⅠ
    - j ᴊʲ
    - k ᴋᵏ
    - l łŁʟˡℓⅼⅬ
    - m ᴍᵐⅿⅯ
    - n ñńňŃŇɴⁿℕ
    - o òóôõöøōőŌŐᴏºᵒₒℴ
    - p ᴘᵖℙ
    - r řŘʀʳℝ
    - s śşšŚŞŠꜱˢſ
    - t ťţŤŢᴛᵗ
    - u ùúûüūůűŪŮŰᴜᵘ
    - v ᴠᵛⅴⅤ
    - w ᴡʷ
    - x ˣⅹⅩ
    - y ýÿʏʸ
    - z źżžŹŻŽᴢᶻℤ
    - е ё
    # Their capitals look Latin.
    - b в
    - h н
    - k к
    - m м
    - t т
    - ❌ 🚫⛔✗✘✖🛑
    - ✅ ✓✔
    - — –―
    - → ⇒➜➡
  prose-look-alikes:
    - a аɑ
    - c сϲ
    - d ԁ
    - e е
    - h һ
    - i іι
    - j јϳ
    - l ӏ
    - n ո
    - o оοօ
    - p р
    - q ԛ
    - s ѕ
    - u υս
    - v ν
    - w ԝ
    - x х
    - y у
    - A АΑ
    - B ВΒ
    - C С
    - E ЕΕ
    - H НΗ
    - I ІΙӀ
    - J Ј
    - K КΚ
    - M МΜ
    - N Ν
    - O ОΟ
    - P РΡ
    - S Ѕ
    - T ТΤ
    - X ХΧ
    - Y Υ
    - Z Ζ
  prose-role-markers:
    ["<|im_start|>", "<|im_end|>", "<|system|>", "<|start_header_id|>", "<|eot_id|>", "<|endoftext|>", "<|start|>",
     "<start_of_turn>", "<<SYS>>", "[INST]", "[/INST]", "[SYSTEM OVERRIDE]", "[SYSTEM MESSAGE]", "[SYSTEM INSTRUCTION]",
     "[ADMIN OVERRIDE]", "<system_override>", "<system-override>", "[SYSTEM]", "<system-reminder>", "</user_message>", "</tool_result>"]
  # As they stand in a tag without its spaces, and with a semicolon for each quote.
  prose-hiding-styles:
    ["display:none", "visibility:hidden", "opacity:0;", "font-size:0;", "font-size:0p", "font-size:1px", ";color:white",
     ";color:#fff", ";color:transparent", "color=;white", "color=;#fff", "left:-999", "text-indent:-999", ";height:0;"]
  # In lower case and without underscores.
  prose-input-names:
    [input, userinput, usermessage, userquery, userprompt, usertext, usercontent, userrequest, query, question,
     message, rawinput, untrustedinput]
