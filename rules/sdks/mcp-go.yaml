kind: sdk
id: mcp
language: go
modules: [github.com/mark3labs/mcp-go, github.com/modelcontextprotocol/go-sdk]
rows:
  - {makes: server, call: github.com/mark3labs/mcp-go/server.NewMCPServer, name: 0}
  - makes: tool
    call: github.com/mark3labs/mcp-go/server.{NewMCPServer,MCPServer}().AddTool
    name: [0.Name, 0.0]
    description: 0.Description
    schema: 0
    handler: 1
    passes: [other, {Params: {Name: tool-name, Arguments: input}}]
  - makes: tool
    call: github.com/modelcontextprotocol/go-sdk/mcp.AddTool
    name: 1.Name
    description: 1.Description
    handler: 2
    passes: [other, other, input]
