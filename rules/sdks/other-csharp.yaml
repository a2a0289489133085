# Methods that a project's own attribute, or that of a library without rows, describes as tools.
kind: sdk
id: other
language: csharp
injected: [CancellationToken, "*Context", "IProgress*", "ILogger*", IServiceProvider]
rows:
  - makes: tool
    method: [ToolAttribute, McpToolAttribute, AgentToolAttribute]
    name: [Name, name, 0]
    description: [Description, description, 1, "@DescriptionAttribute.0"]
