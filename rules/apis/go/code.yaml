kind: apis
language: go
rows:
  - &run
    call:
      - github.com/dop251/goja.*.RunString
      - github.com/robertkrimen/otto.*.{Run,Eval}
      - github.com/yuin/gopher-lua.*.DoString
      - github.com/traefik/yaegi/interp.*.Eval
      - rogchap.com/v8go.*.RunScript
    capability: code/execute
    sinks: {code: 0}
  - {<<: *run, call: [github.com/dop251/goja.*.RunScript, github.com/traefik/yaegi/interp.*.EvalWithContext], sinks: {code: 1}}
  - {<<: *run, call: "go.starlark.net/starlark.{ExecFile,Eval}", place: sandbox, sinks: {code: 2}}
  # A template can call every method of its data.
  - {call: ["{text,html}/template.**.Parse", github.com/flosch/pongo2.FromString], sinks: {code: 0}}
  - {call: "{text,html}/template.Must", does: same}
  - {<<: *run, call: plugin.Open, sinks: {path: 0}}
