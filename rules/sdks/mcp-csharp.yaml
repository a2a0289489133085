kind: sdk
id: mcp
language: csharp
modules: ModelContextProtocol
injected: [CancellationToken, HttpClient]
rows:
  - {makes: tool, call: ModelContextProtocol.Server.McpServerTool, name: Name, description: "@Description.0"}
