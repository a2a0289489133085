kind: sdk
id: spring-ai
language: java
modules: org.springframework.ai
rows:
  - {makes: tool, call: org.springframework.ai.tool.annotation.Tool, name: name, description: description}
