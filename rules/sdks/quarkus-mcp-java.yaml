kind: sdk
id: quarkus-mcp
language: java
modules: io.quarkiverse.mcp.server
injected: ["Mcp*", RequestId, RequestUri, Progress, Roots, Sampling, Elicitation, Cancellation, RawMessage, Meta]
rows:
  - makes: tool
    call: io.quarkiverse.mcp.server.Tool
    name: name
    description: description
    options: {read_only: annotations.readOnlyHint, destructive: annotations.destructiveHint}
  - {makes: resource, call: "io.quarkiverse.mcp.server.Resource{,Template}", name: name, description: description}
  - {makes: prompt, call: io.quarkiverse.mcp.server.Prompt, name: name, description: description}
