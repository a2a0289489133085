# Not supported. Listed so that a scan can say so.
kind: sdk
id: letta
language: python
modules: [letta, letta_client]
packages: [letta, letta-client]
rows: []
