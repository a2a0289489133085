# Symfony's agent component, and php-llm/llm-chain, which it grew from.
kind: sdk
id: symfony-ai
language: php
modules: [Symfony.AI.Agent, PhpLlm.LlmChain]
packages: [symfony/ai-agent, symfony/ai-bundle, php-llm/llm-chain]
rows:
  # A class has one attribute for each of its tools.
  - makes: tool
    call: "{Symfony.AI.Agent,PhpLlm.LlmChain.Chain}.Tool{b,B}ox.Attribute.AsTool"
    name: [name, 0]
    description: [description, 1]
    handler_name: [method, 2]
  - makes: tool
    call: "{Symfony.AI.Agent,PhpLlm.LlmChain.Chain}.Tool{b,B}ox.**.addTool"
    name: [name, 1]
    description: [description, 2]
    handler: [class, className, 0]
    handler_name: [method, 3]
  - {makes: toolset, call: Symfony.AI.Agent.Toolbox.Toolbox, tools: [tools, 0]}
  - {makes: toolset, call: "Symfony.AI.Agent.Toolbox.{AgentProcessor,FaultTolerantToolbox}", tools: [toolbox, innerToolbox, 0]}
  # Older versions take the toolbox as a processor of the input, among others that hold no tools.
  - {makes: toolset, call: "Symfony.AI.Agent.{InputProcessor,Memory,StructuredOutput}.*Processor"}
  - makes: agent
    call: Symfony.AI.Agent.Agent
    name: name
    tools: [toolbox, 5, inputProcessors, 2]
    options: {model: [model, 1]}
  - {makes: reply, call: "Symfony.AI.Agent.Agent{,Interface}().call().getContent"}
