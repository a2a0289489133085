kind: apis
language: php
aliases:
  Illuminate.Support.Facades.Mail: Mail
  Illuminate.Support.Facades.Notification: Notification
rows:
  - call:
      - "{mail,mb_send_mail,wp_mail}"
      - "Mail{.,.**.}{send,raw,html,queue,later}"
      - "{Symfony.Component.Mailer.*,PHPMailer.PHPMailer.PHPMailer,SendGrid}().send"
      - Aws.{Ses,SesV2}.*Client().send{,Raw}Email
    capability: messaging/write
    service: email
  - {call: ["Notification{.,.**.}{send,sendNow,notify}", "Symfony.Component.Notifier.*().send"], capability: messaging/write}
  - {call: "Twilio.Rest.Client().{messages,calls}.create", capability: messaging/write, service: twilio}
  - {call: "imap_{search,body,fetchbody,fetch_overview}", capability: messaging/read, service: email, untrusted: true}
