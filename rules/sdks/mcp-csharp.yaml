# The official SDK. A server is set up by extension methods, so their rows match on any receiver.
kind: sdk
id: mcp
language: csharp
modules: ModelContextProtocol
packages: [ModelContextProtocol, ModelContextProtocol.Core, ModelContextProtocol.AspNetCore]
# Any registered service is filled in too. These are the usual endings of their types' names.
injected: [CancellationToken, IProgress, ClaimsPrincipal, IConfiguration, "ILogger*", "IOptions*", "*Server", "*Context", "*Accessor",
  "*Service", "*Client", "*Manager", "*Repository", "*Factory", "*Provider", "*Store", "*Cache", "*Connection", "*DataSource",
  "*Executor", "*Runner", "*Registry", "*Environment"]
rows:
  - makes: tool
    call: ModelContextProtocol.Server.McpServerToolAttribute
    name: Name
    description: "@DescriptionAttribute.0"
    options: {read_only: ReadOnly, destructive: Destructive}
  - makes: tool
    call: ModelContextProtocol.Server.McpServerTool.Create
    name: [1.Name, 2.Name, options.Name, "@McpServerToolAttribute.Name"]
    description: &described [1.Description, 2.Description, options.Description, "@DescriptionAttribute.0"]
    handler: [0, method]
    options:
      read_only: [1.ReadOnly, options.ReadOnly]
      destructive: [1.Destructive, options.Destructive]
  - {makes: resource, call: ModelContextProtocol.Server.McpServerResourceAttribute, name: Name, description: "@DescriptionAttribute.0"}
  - {makes: prompt, call: ModelContextProtocol.Server.McpServerPromptAttribute, name: Name, description: "@DescriptionAttribute.0"}
  - {makes: resource, call: ModelContextProtocol.Server.McpServerResource.Create, name: [1.Name, options.Name], description: *described, handler: [0, method]}
  - {makes: prompt, call: ModelContextProtocol.Server.McpServerPrompt.Create, name: [1.Name, options.Name], description: *described, handler: [0, method]}
  - makes: reply
    call: "ModelContextProtocol.Server.{,I}McpServer().{SampleAsync,AsSamplingChatClient().GetResponseAsync}"
    options: {instructions: 0.SystemPrompt}

  # Handlers that receive every request
  - {makes: listing, call: "**.WithListToolsHandler", method: WithListToolsHandler, handler: 0}
  - makes: dispatcher
    call: "**.WithCallToolHandler"
    method: WithCallToolHandler
    handler: 0
    passes: &call [{Params: {Name: tool-name, Arguments: input}}, other]
  - {makes: resource, call: "**.WithReadResourceHandler", method: WithReadResourceHandler, fixed_name: read_resource, handler: 0, passes: &read [{Params: input}, other]}
  - {makes: prompt, call: "**.WithGetPromptHandler", method: WithGetPromptHandler, fixed_name: get_prompt, handler: 0, passes: *read}
  - makes: listing
    call: &options ModelContextProtocol.Server.McpServerOptions
    handler: [Handlers.ListToolsHandler, Capabilities.Tools.ListToolsHandler]
  - {makes: dispatcher, call: *options, handler: [Handlers.CallToolHandler, Capabilities.Tools.CallToolHandler], passes: *call}

  # How it is served. ASP.NET listens on localhost unless its settings say otherwise, so `host` has no default.
  - {makes: server, call: "**.AddMcpServer", method: AddMcpServer, options: {transport: {at: []}, auth: {at: []}}}
  - makes: server
    call: ModelContextProtocol.Server.McpServer{,Factory}.Create
    name: [1.ServerInfo.Name, 0.0]
    options: {transport: {default: stdio}}
  - {makes: amendment, call: "**.WithStdioServerTransport", method: WithStdioServerTransport, options: {transport: {default: stdio}}}
  - {makes: amendment, call: "**.WithHttpTransport", method: WithHttpTransport, options: {transport: {default: streamable-http}}}
  - {makes: listener, call: ["WebApplication.**.Run{,Async}", "**.UseUrls"], options: {host: 0}}

  # Clients
  - makes: connection
    call: ModelContextProtocol.Client.StdioClientTransport
    name: 0.Name
    options: {command: [0.Command, 0.Arguments]}
  - makes: connection
    call: ModelContextProtocol.Client.{Http,Sse}ClientTransport
    name: [0.Name, transportOptions.Name]
    options: {url: [0.Endpoint, transportOptions.Endpoint]}
  - {makes: toolset, call: "ModelContextProtocol.Client.McpClient{,Factory}.CreateAsync", servers: [0, clientTransport]}
