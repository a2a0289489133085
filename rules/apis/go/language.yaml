# What the language's own functions do to values. Names that start with `__` are made by the parser.
kind: apis
language: go
rows:
  - {call: __keys, does: keys}
  - {call: __values, does: values}
  - {call: __entries, does: entries}
  - {call: [__convert, string], does: same}
  - {call: [errors.New, fmt.Errorf], does: present}
  - {call: [panic, os.Exit, "log.Fatal{,f,ln}"], does: exit}
  - {call: fmt.Sprintf, does: format-percent}
  - {call: strings.HasPrefix, does: starts-with}
  - {call: path/filepath.Join, does: append-path}
  - {call: encoding/json.Unmarshal, does: fill, operands: [1, 0]}
  - {call: os.ReadFile, capability: filesystem/read, sinks: {path: 0}}
  - {call: os/exec.Command, capability: shell/execute, process: {command: 0..}}
  - {method: [RequireString, GetString], does: get, operands: [self.Params.Arguments, 0]}
