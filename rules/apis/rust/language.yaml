# What the language's own functions do to values. Names that start with `__` are made by the parser.
kind: apis
language: rust
rows:
  - {call: __variant, does: same}
  - {method: [clone, as_str, to_string, into, map_err], does: same}
  - {method: starts_with, does: starts-with}
  - {call: std.process.Command.new, does: gather, returns: std.process.Command()}
  - {call: std.process.Command().arg, does: append, operands: [self, 0], returns: self}
  - {call: std.process.Command().output, capability: shell/execute, process: {command: self}}
