# Not supported. Listed so that a scan can say so.
kind: sdk
id: agentscope
language: python
modules: agentscope
packages: agentscope
rows: []
