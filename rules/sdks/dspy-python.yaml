# Not supported. Listed so that a scan can say so.
kind: sdk
id: dspy
language: python
modules: dspy
packages: dspy
rows: []
