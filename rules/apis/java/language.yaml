# What the language's own functions do to values.
kind: apis
language: java
rows:
  - {call: "**.{builder,newBuilder}().*", does: configure}
  - {call: java.lang.String.format, does: format-percent}
  - {call: java.util.List.of, does: gather}
  - {method: matches, does: match-whole, operands: [0, self]}
  - {call: java.lang.ProcessBuilder, capability: shell/execute, process: {command: 0..}}
