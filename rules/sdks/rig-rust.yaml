kind: sdk
id: rig
language: rust
modules: [rig, rig_core, rig_derive]
packages: [rig, rig-core]
injected: ToolContext
rows:
  - makes: tool
    extends: "rig{,_core}.{tool,prelude}.Tool"
    name: NAME
    description: [definition.description, description]
    schema: [Args, definition.parameters, parameters]
    handler: call
  - {makes: tool, call: "rig{,_core,_derive}.{rig_tool,tool_macro}", name: name, description: description}

  - makes: agent
    call: "rig{,_core}.{providers.**.agent,agent.AgentBuilder.new}"
    options: {model: 0}
  - {makes: amendment, call: "rig{,_core}.**.{agent,AgentBuilder.new}().{,**.}{,dynamic_,retrieved_,rmcp_}tool{,s}", of: self, tools: 0}
  - {makes: amendment, call: "rig{,_core}.**.preamble", of: self, options: {instructions: 0}}
  - {makes: reply, call: "rig{,_core}.**.{build,Agent}().{prompt,chat,stream_prompt}"}
