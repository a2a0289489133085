kind: sdk
id: fantasy
language: go
modules: charm.land/fantasy
packages: charm.land/fantasy
injected: [Context, ToolCall]
rows:
  - makes: tool
    call: charm.land/fantasy.New{,Parallel}AgentTool
    name: 0
    description: 1
    handler: 2
    passes: [other, input, other]
  - makes: agent
    call: charm.land/fantasy.NewAgent
    tools: WithTools
    options: {instructions: WithSystemPrompt, turn_limit: WithStopConditions}
