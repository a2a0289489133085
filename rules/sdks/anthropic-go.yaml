# Not supported. Listed so that a scan can say so.
kind: sdk
id: anthropic
language: go
modules: github.com/anthropics/anthropic-sdk-go
rows: []
