kind: apis
language: python
aliases:
  slack: slack_sdk
rows:
  - call:
      - "{smtplib,aiosmtplib}.*.{sendmail,send_message}"
      - "{aiosmtplib.send,sendgrid.**.send,resend.Emails.send,yagmail.SMTP().send}"
      - django.core.mail.{send_mail,send_mass_mail,EmailMessage().send}
      - googleapiclient.**.{messages,drafts}().send
    method: sendmail
    capability: messaging/write
    service: email
  - call: ["smtplib.SMTP{,_SSL}", "imaplib.IMAP4{,_SSL}", "poplib.POP3{,_SSL}"]
    sinks: {url: [0, host]}
  - call:
      - "{imaplib,imapclient,aioimaplib}.*.{fetch,search,uid}"
      - "{imap_tools.**.fetch,poplib.*.retr}"
      - googleapiclient.**.{messages,threads}().{get,list}
    capability: messaging/read
    service: email
    untrusted: true
  - call: ["imaplib.*.{store,expunge,delete}", "googleapiclient.**.messages().{modify,trash,delete}"]
    capability: messaging/mutate
    service: email

  - call:
      - slack_sdk.**.chat_{postMessage,postEphemeral,scheduleMessage}
      - slack_sdk.**WebhookClient().send
    method: chat_postMessage
    capability: messaging/write
    service: slack
  - call: slack_sdk.**.files_upload{,_v2}
    capability: messaging/write
    service: slack
    sinks: {path: file}
  - call: slack_sdk.**.{conversations_history,conversations_replies,search_messages}
    capability: messaging/read
    service: slack
    untrusted: true
  - {call: "slack_sdk.**.chat_{update,delete}", capability: messaging/mutate, service: slack}

  - {call: "twilio.**.{messages,calls}.create", capability: messaging/write, service: twilio}
  - {call: twilio.**.messages.list, capability: messaging/read, service: twilio, untrusted: true}

  - {call: "discord.**.{send,reply}", capability: messaging/write, service: discord}
  - call: discord.**.{history,fetch_message}
    capability: messaging/read
    service: discord
    untrusted: true
  - {call: "discord.**.{delete,purge,ban,kick}", capability: messaging/mutate, service: discord}
  - {call: discord.File, capability: filesystem/read, sinks: {path: [0, fp]}}

  - call: "{telegram,telebot,aiogram,telethon,pyrogram}.**.send_{message,photo,document}"
    capability: messaging/write
    service: telegram
  - call: telethon.**.send_file
    capability: messaging/write
    service: telegram
    sinks: {path: [1, file]}
  - call: ["telethon.**.{get_messages,iter_messages}", "{telegram,telebot}.**.get_updates"]
    capability: messaging/read
    service: telegram
    untrusted: true
