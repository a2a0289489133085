# An attribute makes a tool of the struct that holds its arguments. The SDK leaves dispatch to the project, most often in
# a macro, so a tool's code is the struct's method of a customary name.
kind: sdk
id: rust-mcp-sdk
language: rust
modules: [rust_mcp_sdk, rust_mcp_macros]
packages: [rust-mcp-sdk, rust-mcp-macros]
rows:
  - makes: tool
    call: "{rust_mcp_sdk.macros,rust_mcp_macros}.mcp_tool"
    name: name
    description: description
    schema: self
    handler: [call_tool, run_tool, call, run, execute, handle]
    passes: [input, other]
    options: {read_only: read_only_hint, destructive: destructive_hint}
