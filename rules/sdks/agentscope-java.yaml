# Not supported. Listed so that a scan can say so.
kind: sdk
id: agentscope
language: java
modules: io.agentscope
rows: []
