kind: apis
language: rust
rows:
  - {call: "lettre.**.send{,_raw}", capability: messaging/write, service: email}
  - {call: "{,async_}imap.**.{,uid_}{fetch,search}", capability: messaging/read, untrusted: true, service: email}
  - {call: teloxide.**.send_message, capability: messaging/write, service: telegram}
  - {call: "serenity.**.{say,send_message}", capability: messaging/write, service: discord}
  - {call: slack_morphism.**.chat_post_message, capability: messaging/write, service: slack}
