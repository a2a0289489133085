kind: apis
language: java
rows:
  - call:
      - "{javax,jakarta}.mail.Transport.send"
      - org.springframework.mail.{MailSender,javamail.JavaMailSender,javamail.JavaMailSenderImpl}().send
      - io.quarkus.mailer.Mailer().send
    capability: messaging/write
    service: email
  - {call: "{javax,jakarta}.mail.**.getMessages", capability: messaging/read, service: email, untrusted: true}
  - {call: com.slack.api.**.chatPostMessage, capability: messaging/write, service: slack}
  - {call: "com.slack.api.**.conversations{History,Replies}", capability: messaging/read, service: slack, untrusted: true}
  - call:
      - org.apache.kafka.clients.producer.{Kafka,}Producer().send
      - org.springframework.{kafka.core.KafkaTemplate,amqp.rabbit.core.RabbitTemplate,jms.core.JmsTemplate}().{send,convertAndSend}
    capability: messaging/write
