# Not supported. Listed so that a scan can say so.
kind: sdk
id: anthropic
language: csharp
modules: Anthropic
rows: []
