# Not supported. Listed so that a scan can say so.
kind: sdk
id: camel
language: python
modules: camel
packages: camel-ai
rows: []
