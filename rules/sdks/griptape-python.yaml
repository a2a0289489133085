# Not supported. Listed so that a scan can say so.
kind: sdk
id: griptape
language: python
modules: griptape
packages: griptape
rows: []
