kind: apis
language: javascript
rows:
  # An attachment may be given as a file to read.
  - call: nodemailer.**.sendMail
    method: sendMail
    capability: messaging/write
    service: email
    sinks: {path: [0.attachments.path, 0.attachments.0.path]}
  - call:
      - "@sendgrid/mail.{,MailService().}{send,sendMultiple}"
      - "{resend.Resend().{emails,batch}.send,postmark.*.sendEmail,mailgun**.messages.create}"
      - googleapis.**.users.{messages,drafts}.send
    capability: messaging/write
    service: email
  - call:
      - imapflow.ImapFlow().{fetch,fetchOne,fetchAll,search,download}
      - "{imap(),imap().seq,imap-simple.connect()}.{fetch,search}"
      - googleapis.**.users.{messages,threads}.{get,list}
    capability: messaging/read
    service: email
    untrusted: true
  - call:
      - imapflow.ImapFlow().message{Delete,Move}
      - googleapis.**.users.messages.{modify,trash,delete}
      - googleapis.**.users.{labels,settings.filters}.{create,update,patch,delete}
    capability: messaging/mutate
    service: email

  - call:
      - "@slack/**.chat.{postMessage,postEphemeral,scheduleMessage}"
      - "@slack/webhook.IncomingWebhook().send"
    capability: messaging/write
    service: slack
  - call: "@slack/**.{files.upload,files.uploadV2,filesUploadV2}"
    capability: messaging/write
    service: slack
    sinks: {path: 0.file}
  - call: "@slack/**.{conversations.history,conversations.replies,search.messages}"
    capability: messaging/read
    service: slack
    untrusted: true
  - {call: "@slack/**.chat.{update,delete}", capability: messaging/mutate, service: slack}

  - {call: "twilio**.{messages,calls}.create", capability: messaging/write, service: twilio}
  - {call: twilio**.messages.list, capability: messaging/read, service: twilio, untrusted: true}

  # The package is discord.js; a specifier loses its final `.js`.
  - {call: "discord.**.{send,reply}", capability: messaging/write, service: discord}
  - {call: discord.**.messages.fetch, capability: messaging/read, service: discord, untrusted: true}
  - {call: "discord.**.{delete,bulkDelete,ban,kick}", capability: messaging/mutate, service: discord}

  - call: "{node-telegram-bot-api,telegraf,grammy,telegram}**.send{Message,Photo,Document}"
    capability: messaging/write
    service: telegram
  - call: "{node-telegram-bot-api,telegraf,grammy,telegram}**.{getUpdates,getMessages}"
    capability: messaging/read
    service: telegram
    untrusted: true
