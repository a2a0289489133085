# Function calling on the official client, and on the community's that came before it.
kind: sdk
id: openai
language: go
modules: [github.com/openai/openai-go, github.com/sashabaranov/go-openai]
packages: [github.com/openai/openai-go, github.com/sashabaranov/go-openai]
injected: Context
rows:
  - makes: tool
    call:
      - github.com/openai/openai-go{,/shared}.FunctionDefinitionParam
      - github.com/openai/openai-go/responses.FunctionToolParam
      - github.com/sashabaranov/go-openai.FunctionDefinition
    by_name: true
    name: Name
    description: [Description.0, Description]
    schema: [Parameters.Properties, Parameters]
  # Each description is wrapped once or twice.
  - makes: toolset
    call:
      - github.com/openai/openai-go.ChatCompletion{FunctionTool,FunctionToolParam,ToolParam,ToolUnionParam}
      - github.com/openai/openai-go/responses.ToolUnionParam
      - github.com/sashabaranov/go-openai.Tool
    tools: [0, Function, OfFunction]

  - makes: agent
    call: &requests
      - github.com/openai/openai-go.{NewClient,Client}().{Chat.Completions,Responses}.New{,Streaming}
      - github.com/sashabaranov/go-openai.{NewClient,NewClientWithConfig,Client}().CreateChatCompletion{,Stream}
    when: {at: [1.Tools, 1.Functions], is: set}
    tools: [1.Tools, 1.Functions]
    options: {model: 1.Model, turn_limit: {default: loop}}
  - {makes: reply, call: *requests}
  - {makes: model, call: *requests, name: 1.Model}
  # This changes no agent. It only says that the text is instructions.
  - {makes: amendment, call: "github.com/openai/openai-go.{System,Developer}Message", of: self, options: {instructions: 0}}
