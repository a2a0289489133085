# Not supported. Listed so that a scan can say so.
kind: sdk
id: beeai
language: python
modules: beeai_framework
packages: beeai-framework
rows: []
