kind: apis
language: rust
rows:
  # Logs, clocks, errors and answers to the client carry nothing on to a sink.
  - call:
      - "{print,println,eprint,eprintln,drop}"
      - "{log,tracing}.**"
      - "{std.time,std.io.Error,anyhow.Error}.**"
      - std.env.{var,var_os}
      - tokio.time.sleep
      - rmcp.{,model.}{ErrorData,Error,Content,ContentBlock,CallToolResult}.*
    does: opaque
