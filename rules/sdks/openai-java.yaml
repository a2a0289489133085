# Not supported. Listed so that a scan can say so.
kind: sdk
id: openai
language: java
modules: com.openai
rows: []
