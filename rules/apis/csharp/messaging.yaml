kind: apis
language: csharp
rows:
  - call:
      - "{System.Net.Mail,MailKit.Net.Smtp}.SmtpClient().Send{,Async,MailAsync}"
      - SendGrid.{,I}SendGridClient().SendEmailAsync
      - Azure.Communication.Email.EmailClient().Send{,Async}
      - Microsoft.Graph.GraphServiceClient().**.SendMail.PostAsync
    capability: messaging/write
    service: email
  - call: ["MailKit.Net.Imap.ImapClient().**.{GetMessage,Fetch,Search}{,Async}", Microsoft.Graph.GraphServiceClient().**.Messages.GetAsync]
    capability: messaging/read
    service: email
    untrusted: true
  - {call: "Twilio.Rest.Api.V2010.Account.MessageResource.Create{,Async}", capability: messaging/write, service: twilio}
  - {call: "Telegram.Bot.{,I}TelegramBotClient().Send*", capability: messaging/write, service: telegram}
  - {call: "SlackNet.{,I}SlackApiClient().Chat.PostMessage", capability: messaging/write, service: slack}
  - {call: "Azure.Messaging.ServiceBus.ServiceBus{Sender,Client().CreateSender}().SendMessage{,s}Async", capability: messaging/write}
