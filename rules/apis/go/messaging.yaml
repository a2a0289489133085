kind: apis
language: go
rows:
  - call: [net/smtp.SendMail, "{gopkg.in/gomail.v2,github.com/wneessen/go-mail}.*.DialAndSend*", github.com/sendgrid/sendgrid-go.NewSendClient().Send]
    capability: messaging/write
    service: email
  - {call: "github.com/slack-go/slack.{*.PostMessage,PostWebhook}{,Context}", capability: messaging/write, service: slack}
  - {call: "github.com/slack-go/slack.*.{GetConversation{History,Replies},SearchMessages}{,Context}", capability: messaging/read, service: slack, untrusted: true}
  - {call: "github.com/bwmarrin/discordgo.*.ChannelMessageSend*", capability: messaging/write, service: discord}
  - {call: github.com/go-telegram-bot-api/telegram-bot-api.*.Send, capability: messaging/write, service: telegram}
