# The official SDK, mark3labs/mcp-go, metoro-io/mcp-golang and strowk/foxy-contexts.
kind: sdk
id: mcp
language: go
modules: &modules [github.com/modelcontextprotocol/go-sdk, github.com/mark3labs/mcp-go, github.com/metoro-io/mcp-golang, github.com/strowk/foxy-contexts]
packages: *modules
injected: [Context]
rows:
  # The official SDK
  - makes: server
    call: github.com/modelcontextprotocol/go-sdk/mcp.NewServer
    name: [0.Name, 0]
    options: &served {transport: {at: []}, host: {at: []}, auth: {at: []}}
  - makes: tool
    call: github.com/modelcontextprotocol/go-sdk/mcp.AddTool
    name: 1.Name
    description: 1.Description
    schema: [1.InputSchema.Properties, 1.InputSchema]
    handler: 2
    passes: &passes [other, {Params: {Name: tool-name, Arguments: input}}, input]
    options: {read_only: 1.Annotations.ReadOnlyHint, destructive: 1.Annotations.DestructiveHint}
  - makes: tool
    call: github.com/modelcontextprotocol/go-sdk/mcp.{NewServer,Server}().AddTool
    name: 0.Name
    description: 0.Description
    schema: [0.InputSchema.Properties, 0.InputSchema]
    handler: 1
    passes: *passes
    options: {read_only: 0.Annotations.ReadOnlyHint, destructive: 0.Annotations.DestructiveHint}
  # A tool whose registration cannot be followed
  - makes: tool
    call: github.com/{modelcontextprotocol/go-sdk,mark3labs/mcp-go}/mcp.Tool
    by_name: true
    name: Name
    description: Description
    schema: [InputSchema.Properties, InputSchema, RawInputSchema]
    passes: *passes
    options: {read_only: Annotations.ReadOnlyHint, destructive: Annotations.DestructiveHint}
  - &resource
    makes: resource
    call: github.com/modelcontextprotocol/go-sdk/mcp.{NewServer,Server}().AddResource
    name: [0.Name, 0.URI]
    description: 0.Description
    handler: 1
    passes: [other, other]
  - <<: *resource
    call: github.com/modelcontextprotocol/go-sdk/mcp.{NewServer,Server}().AddResourceTemplate
    name: [0.Name, 0.URITemplate]
    passes: &reads [other, {Params: {URI: input, Arguments: input}}]
  - makes: prompt
    call:
      - github.com/modelcontextprotocol/go-sdk/mcp.{NewServer,Server}().AddPrompt
      - github.com/mark3labs/mcp-go/server.{NewMCPServer,MCPServer}().AddPrompt
    name: [0.Name, 0.0]
    description: [0.Description, 0.PromptDescription]
    handler: 1
    passes: &asks [other, {Params: {Arguments: input}}]
  - makes: amendment
    call: [github.com/modelcontextprotocol/go-sdk/mcp.StdioTransport, "github.com/mark3labs/mcp-go/server.{ServeStdio,NewStdioServer}", github.com/metoro-io/mcp-golang/transport/stdio.NewStdioServerTransport]
    options: {transport: {default: stdio}}
  - makes: amendment
    call: [github.com/modelcontextprotocol/go-sdk/mcp.NewSSEHandler, github.com/mark3labs/mcp-go/server.NewSSEServer]
    options: {transport: {default: sse}}
  - makes: amendment
    call:
      - github.com/modelcontextprotocol/go-sdk/mcp.NewStreamableHTTPHandler
      - github.com/mark3labs/mcp-go/server.NewStreamableHTTPServer
      - github.com/metoro-io/mcp-golang/transport/http.New{HTTP,Gin}Transport
    options: {transport: {default: streamable-http}}
  - {makes: amendment, call: github.com/modelcontextprotocol/go-sdk/auth.RequireBearerToken, options: {auth: true}}
  - makes: listener
    call:
      - net/http.ListenAndServe{,TLS}
      - github.com/mark3labs/mcp-go/server.{New,}{SSE,StreamableHTTP}Server().Start
      - github.com/metoro-io/mcp-golang/transport/http.NewHTTPTransport().WithAddr
    options: {host: 0}
  - {makes: listener, call: net/http.Server, options: {host: Addr}}
  - makes: connection
    call: github.com/modelcontextprotocol/go-sdk/mcp.CommandTransport
    options: {command: Command}
  - makes: connection
    call: github.com/modelcontextprotocol/go-sdk/mcp.{SSE,Streamable}ClientTransport
    options: {url: Endpoint}
  - makes: reply
    call: [github.com/modelcontextprotocol/go-sdk/mcp.**.CreateMessage, github.com/mark3labs/mcp-go/server.*.RequestSampling]
    options: {instructions: [1.SystemPrompt, 1.CreateMessageParams.SystemPrompt]}

  # mark3labs
  - {makes: server, call: github.com/mark3labs/mcp-go/server.NewMCPServer, name: 0, options: *served}
  - makes: tool
    call: github.com/mark3labs/mcp-go/server.{NewMCPServer,MCPServer,ServerFromContext}().Add{,Task}Tool
    name: [0.Name, 0.0]
    description: [0.Description, 0.1]
    schema: [0.InputSchema.Properties, 0.RawInputSchema, 0]
    handler: 1
    passes: *passes
    options:
      read_only: [0.ReadOnlyHintAnnotation, 0.ToolAnnotation.ReadOnlyHint, 0.Annotations.ReadOnlyHint]
      destructive: [0.DestructiveHintAnnotation, 0.ToolAnnotation.DestructiveHint, 0.Annotations.DestructiveHint]
  - makes: tool
    call: github.com/mark3labs/mcp-go/server.{NewMCPServer,MCPServer,ServerFromContext}().AddSessionTool
    name: [1.Name, 1.0]
    description: 1.Description
    schema: [1.InputSchema.Properties, 1.RawInputSchema, 1]
    handler: 2
    passes: *passes
  - makes: tool
    call: github.com/mark3labs/mcp-go/server.Server{,Task}Tool
    when: {at: Handler, is: set}
    name: [Tool.Name, Tool.0]
    description: [Tool.Description, Tool.1]
    schema: [Tool.InputSchema.Properties, Tool.RawInputSchema, Tool]
    handler: Handler
    passes: *passes
    options:
      read_only: [Tool.ReadOnlyHintAnnotation, Tool.ToolAnnotation.ReadOnlyHint, Tool.Annotations.ReadOnlyHint]
      destructive: [Tool.DestructiveHintAnnotation, Tool.ToolAnnotation.DestructiveHint, Tool.Annotations.DestructiveHint]
  - makes: tool
    call: github.com/mark3labs/mcp-go/mcp.NewTool{,WithRawSchema}
    by_name: true
    name: 0
    description: 1.0
    passes: *passes
  - <<: *resource
    call: github.com/mark3labs/mcp-go/server.{NewMCPServer,MCPServer}().AddResource
    name: [0.Name, 0.1, 0.URI]
    description: [0.Description, 0.ResourceDescription]
  - <<: *resource
    call: github.com/mark3labs/mcp-go/server.{NewMCPServer,MCPServer}().AddResourceTemplate
    name: [0.Name, 0.1]
    description: [0.Description, 0.TemplateDescription]
    passes: *reads
  - <<: *resource
    call: github.com/mark3labs/mcp-go/server.ServerResource{,Template}
    when: {at: Handler, is: set}
    name: [Resource.Name, Resource.1, Template.1]
    description: [Resource.Description, Resource.ResourceDescription, Template.TemplateDescription]
    handler: Handler
    passes: *reads
  - makes: prompt
    call: github.com/mark3labs/mcp-go/server.ServerPrompt
    when: {at: Handler, is: set}
    name: [Prompt.Name, Prompt.0]
    description: [Prompt.Description, Prompt.PromptDescription]
    handler: Handler
    passes: *asks
  - makes: connection
    call: ["github.com/mark3labs/mcp-go/client.NewStdioMCPClient{,WithOptions}", "github.com/mark3labs/mcp-go/client/transport.NewStdio{,WithOptions}"]
    options: {command: [0, 2..]}
  - makes: connection
    call:
      - github.com/mark3labs/mcp-go/client.New{SSEMCP,OAuthSSE,StreamableHttp,OAuthStreamableHttp}Client
      - github.com/mark3labs/mcp-go/client/transport.New{SSE,StreamableHTTP}
    options: {url: 0}

  # metoro-io
  - {makes: server, call: github.com/metoro-io/mcp-golang.NewServer, name: 1.0, options: *served}
  - &registered
    makes: tool
    call: github.com/metoro-io/mcp-golang.{NewServer,Server}().RegisterTool
    name: 0
    description: 1
    handler: 2
    # A context may come first.
    passes: [input, input]
  - {<<: *registered, makes: prompt, call: "github.com/metoro-io/mcp-golang.{NewServer,Server}().RegisterPrompt"}
  - {makes: resource, call: "github.com/metoro-io/mcp-golang.{NewServer,Server}().RegisterResource", name: 1, description: 2, handler: 4, passes: other}
  - {makes: connection, call: github.com/metoro-io/mcp-golang.NewClient*}

  # foxy-contexts
  - makes: tool
    call: github.com/strowk/foxy-contexts/pkg/fxctx.NewTool
    name: 0.Name
    description: 0.Description
    schema: 0.InputSchema.Properties
    handler: 1
    passes: [other, input]
  - {makes: prompt, call: github.com/strowk/foxy-contexts/pkg/fxctx.NewPrompt, name: 0.Name, description: 0.Description, handler: 1, passes: *asks}
