# Not supported. Listed so that a scan can say so.
kind: sdk
id: semantic-kernel
language: java
modules: com.microsoft.semantickernel
rows: []
