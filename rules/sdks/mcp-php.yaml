# The official SDK (`Mcp`), the php-mcp/server that it grew from (`PhpMcp`), and Laravel's (`Laravel\Mcp`).
kind: sdk
id: mcp
language: php
# Projects often call a namespace of their own `Mcp`.
modules: [Mcp.Capability, Mcp.Client, Mcp.Schema, Mcp.Server, PhpMcp, Laravel.Mcp]
packages: [mcp/sdk, php-mcp/server, php-mcp/laravel, laravel/mcp, logiscape/mcp-sdk-php]
injected: [RequestContext, ClientGateway, Context, SessionInterface, LoggerInterface]
rows:
  # A server takes its name from the step of its builder that gives one.
  - makes: server
    call: [Mcp.Server.**.setServerInfo, PhpMcp.Server.**.withServerInfo]
    name: [name, 0]
    options:
      transport: {at: []}

  # Attributes, on a method or on a class with `__invoke`. Older versions have no title before the description.
  - makes: tool
    call: "{Mcp.Capability.Attribute,PhpMcp.Server.Attributes}.McpTool"
    name: [name, 0]
    description: [description, 2, 1]
    options: &hints
      read_only: annotations.readOnlyHint
      destructive: annotations.destructiveHint
  - makes: resource
    call: "{Mcp.Capability.Attribute,PhpMcp.Server.Attributes}.McpResource{,Template}"
    name: [name, 1]
    description: [description, 3, 2]
  - makes: prompt
    call: "{Mcp.Capability.Attribute,PhpMcp.Server.Attributes}.McpPrompt"
    name: [name, 0]
    description: [description, 2, 1]

  # Builders
  - makes: tool
    call: [Mcp.Server.**.addTool, PhpMcp.Server.**.withTool]
    method: [addTool, withTool]
    name: [name, 1]
    description: [description, 3, 2]
    schema: [inputSchema, 5, 4]
    handler: [handler, 0]
    options: *hints
  - makes: resource
    call: ["Mcp.Server.**.addResource{,Template}", "PhpMcp.Server.**.withResource{,Template}"]
    name: [name, 2]
    description: [description, 3]
    handler: [handler, 0]
  - makes: prompt
    call: [Mcp.Server.**.addPrompt, PhpMcp.Server.**.withPrompt]
    name: [name, 1]
    description: [description, 3, 2]
    handler: [handler, 0]
  - makes: reply
    call: "Mcp.Server.{ClientGateway(),RequestContext().getClientGateway()}.sample"

  # The facade of php-mcp/laravel takes a handler alone, or after a name.
  - {makes: tool, call: PhpMcp.Laravel.Facades.Mcp.tool, name: [name, 0], handler: [handler, last]}
  - {makes: resource, call: "PhpMcp.Laravel.Facades.Mcp.resource{,Template}", handler: [handler, 1]}
  - {makes: prompt, call: PhpMcp.Laravel.Facades.Mcp.prompt, name: [name, 0], handler: [handler, last]}

  # logiscape/mcp-sdk-php shares the official SDK's namespace.
  - {makes: server, call: Mcp.Server.McpServer, name: [name, 0]}
  - {makes: tool, call: "Mcp.Server.McpServer(){.,.**.}tool", name: [name, 0], description: [description, 1], handler: [callback, 2]}

  # How it is served
  - makes: amendment
    call: [Mcp.Server.Transport.StdioTransport, PhpMcp.Server.Transports.StdioServerTransport]
    options: {transport: {default: stdio}}
  - makes: amendment
    call: Mcp.Server.Transport.StreamableHttpTransport
    options: {transport: {default: streamable-http}}
  - makes: amendment
    call: PhpMcp.Server.Transports.StreamableHttpServerTransport
    options:
      transport: {default: streamable-http}
      host: &host {at: [host, 0], default: 127.0.0.1}
      auth: [middlewares, 7]
  - makes: amendment
    call: PhpMcp.Server.Transports.HttpServerTransport
    options: {transport: {default: sse}, host: *host, auth: [middlewares, 4]}

  # Clients
  - {makes: connection, call: Mcp.Client.Transport.StdioTransport, options: {command: [command, 0, args, 1]}}
  - {makes: connection, call: Mcp.Client.Transport.HttpTransport, options: {url: [endpoint, 0]}}

  # Laravel. The handler gets a request, or in early versions an array, and then services.
  - {makes: server, extends: Laravel.Mcp.Server, name: ["@Name.0", name, serverName]}
  - &class
    makes: prompt
    extends: Laravel.Mcp.Server.Prompt
    name: ["@Name.0", name]
    description: ["@Description.0", description]
    kebab_name: true
    handler: handle
    passes: [input, other, other, other]
  - {<<: *class, makes: resource, extends: "Laravel.Mcp.Server.{,App}Resource", handler: [handle, read]}
  - <<: *class
    makes: tool
    extends: "Laravel.Mcp.{Server,Tools}.Tool"
    schema: schema
    options:
      read_only: ["@IsReadOnly.0", "@IsReadOnly.value"]
      destructive: ["@IsDestructive.0", "@IsDestructive.value"]
