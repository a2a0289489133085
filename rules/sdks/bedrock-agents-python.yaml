# Bedrock agents and tool use through boto3. No `modules`, since most projects that import boto3 have no agent.
kind: sdk
id: bedrock-agents
language: python
rows:
  - makes: agent
    call: boto3.client().create_agent
    when: {at: agentName, is: set}
    name: agentName
    options: &agent
      description: description
      instructions: instruction
      model: foundationModel
      input_guard: guardrailConfiguration
      output_guard: guardrailConfiguration
  - makes: toolset
    call: &group "boto3.client().{create,update}_agent_action_group"
    tools: &actions [functionSchema.functions, parentActionGroupSignature, apiSchema]
    inline: &functions
      - makes: tool
        by_name: true
        name: name
        description: description
        options: {approval: {at: requireConfirmation, is: ENABLED}}
  - {makes: amendment, call: *group, of: agentId, tools: *actions, inline: *functions}
  - {makes: amendment, call: boto3.client().associate_agent_collaborator, of: agentId, delegates: agentDescriptor.aliasArn}
  - {makes: delegate, call: boto3.client().create_agent_alias, of: agentId}
  - {makes: agent, call: boto3.client().invoke_inline_agent, name: agentName, tools: actionGroups, options: *agent}
  # An inline agent's action group is a map with one of these keys.
  - makes: toolset
    shape: true
    by_name: true
    name: &keys [functionSchema, parentActionGroupSignature]
    schema: *keys
    tools: *actions
    inline: *functions

  # The Converse API
  - makes: tool
    shape: true
    by_name: true
    name: toolSpec.name
    description: toolSpec.description
    schema: toolSpec.inputSchema.json
  - makes: agent
    call: &converse "boto3.client().converse{,_stream}"
    when: {at: toolConfig, is: set}
    tools: toolConfig.tools
    options:
      instructions: system
      model: modelId
      input_guard: guardrailConfig
      output_guard: guardrailConfig
      turn_limit: {default: loop}
  - {makes: model, call: *converse, name: modelId, options: {temperature: inferenceConfig.temperature}}
  - {makes: reply, call: [*converse, "boto3.client().invoke_{agent,inline_agent,model,model_with_response_stream}"]}
  - {makes: guardrail, call: boto3.client().create_guardrail, name: name}

  # Tools that the service defines
  - makes: tool
    call: boto3.client().associate_agent_knowledge_base
    of: agentId
    fixed_name: knowledge_base
    capabilities: rag/read
    place: sandbox
    untrusted: true
  - {makes: tool, named: AMAZON.CodeInterpreter, capabilities: code/execute, place: sandbox}
  - {makes: tool, named: AMAZON.UserInput}
  - {makes: tool, named: ANTHROPIC.Bash, capabilities: shell/execute}
  - {makes: tool, named: ANTHROPIC.TextEditor, capabilities: filesystem/mutate}
  - {makes: tool, named: ANTHROPIC.Computer, capabilities: browser/execute, untrusted: true}
