kind: apis
language: rust
rows:
  - call:
      - rhai.Engine{,.new}().{eval,run,eval_expression}
      - "{mlua,rlua}.Lua{,.new}().load"
      - "{rquickjs,quick_js,pyo3}.**.eval"
      - boa_engine.Source.from_bytes
    capability: code/execute
    sinks: {code: 0}
  - {call: ["rhai.Engine{,.new}().{eval,run}_with_scope", deno_core.**.execute_script], capability: code/execute, sinks: {code: 1}}
  # These template engines cannot call into the host, except that Tera reads the environment.
  - {call: [tera.Tera.one_off, tera.**.render_str], sinks: {code: 0}}
