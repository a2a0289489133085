# Not supported. Listed so that a scan can say so.
kind: sdk
id: embabel
language: java
modules: com.embabel.agent
rows: []
