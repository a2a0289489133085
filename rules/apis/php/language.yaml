# What the language's own functions do to values. Names that start with `__` are made by the parser.
kind: apis
language: php
rows:
  - {call: __entries, does: entries}
  - {call: array_values, does: values}
  - {call: array_push, does: append}
  - {call: escapeshellarg, clears: shell}
  - {call: shell_exec, capability: shell/execute, sinks: {shell: 0}}
  - {call: PDO().query, capability: database/read, sinks: {query: 0}}
