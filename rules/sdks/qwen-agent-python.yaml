# Not supported. Listed so that a scan can say so.
kind: sdk
id: qwen-agent
language: python
modules: qwen_agent
packages: qwen-agent
rows: []
