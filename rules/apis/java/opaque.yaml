kind: apis
language: java
# Calls whose result does not repeat their arguments. Any other call without a row is taken to pass them on.
rows:
  - call:
      - "{org.slf4j,org.apache.logging.log4j,java.util.logging,org.jboss.logging,io.quarkus.logging}.**"
      - java.lang.System.{out,err}.*
    does: opaque
  - call: ["java.time.**", "java.lang.Math.*", "java.lang.System.{getenv,getProperty,currentTimeMillis}", "java.util.{Random,Date}**", java.text.SimpleDateFormat**]
    does: opaque
  # A model's reply is new text.
  - call:
      - org.springframework.ai.chat.{client.ChatClient().prompt{,().call,().stream},model.ChatModel().{call,stream}}
      - dev.langchain4j.model.**.{chat,generate,embed}
    does: opaque
