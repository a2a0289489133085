# Not supported. Listed so that a scan can say so.
kind: sdk
id: metagpt
language: python
modules: metagpt
packages: metagpt
rows: []
