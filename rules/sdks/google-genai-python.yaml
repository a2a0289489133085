# Function calling on the Gemini client, and on the two clients that it replaced.
kind: sdk
id: google-genai
language: python
# `genai` alone is the word by which a file with `from google import genai` is picked for parsing.
modules: [google.genai, genai, google.generativeai, vertexai.generative_models]
packages: [google-genai, google-generativeai]
rows:
  - makes: tool
    shape: true
    by_name: true
    name: name
    description: description
    schema: [parameters, parameters_json_schema]
  - makes: tool
    call: "{google.genai,google.generativeai,vertexai}.**.FunctionDeclaration"
    by_name: true
    name: name
    description: description
    schema: [parameters, parameters_json_schema]
  - makes: toolset
    call: "{google.genai,google.generativeai,vertexai}.**.Tool"
    tools: [function_declarations, 0, google_search, google_search_retrieval, google_maps, url_context, code_execution, file_search, computer_use]

  # The client calls plain functions by itself, up to a limit.
  - makes: agent
    call: &requests "google.genai.Client().{,aio.}{models.generate_content,models.generate_content_stream,chats.create,live.connect}"
    when: {at: config.tools, is: set}
    tools: config.tools
    plain_functions: true
    options:
      instructions: config.system_instruction
      model: model
      output_type: config.response_schema
      turn_limit: {at: config.automatic_function_calling.maximum_remote_calls, default: 10}
  - makes: agent
    call: &older "{google.generativeai,vertexai}{.,.**.}GenerativeModel"
    when: {at: tools, is: set}
    tools: tools
    plain_functions: true
    options: {instructions: system_instruction, model: [model_name, 0]}
  - makes: agent
    call: "{google.generativeai,vertexai}{.,.**.}GenerativeModel().generate_content{,_async}"
    when: {at: tools, is: set}
    tools: tools
    plain_functions: true
    options: {turn_limit: {default: loop}}
  - makes: reply
    call:
      - "google.genai.Client().{,aio.}{models.generate_content,chats.create().send_message}{,_stream}"
      - "{google.generativeai,vertexai}{.,.**.}GenerativeModel().{generate_content,start_chat().send_message}{,_async}"
    options: {instructions: config.system_instruction}
  - {makes: model, call: *requests, name: model, options: {temperature: config.temperature, safety_settings: config.safety_settings}}
  - makes: model
    call: *older
    name: [model_name, 0]
    options: {temperature: generation_config.temperature, safety_settings: safety_settings}

  # Tools that the API provides
  - makes: tool
    call: "google.genai.types.{GoogleSearch,GoogleSearchRetrieval}"
    fixed_name: google_search
    capabilities: network/read
    place: sandbox
    untrusted: true
  - {makes: tool, call: google.genai.types.GoogleMaps, fixed_name: google_maps, capabilities: network/read, place: sandbox, untrusted: true}
  - {makes: tool, call: google.genai.types.UrlContext, fixed_name: url_context, capabilities: network/read, place: sandbox, untrusted: true}
  - {makes: tool, call: google.genai.types.FileSearch, fixed_name: file_search, capabilities: rag/read, place: sandbox, untrusted: true}
  - {makes: tool, call: google.genai.types.ToolCodeExecution, fixed_name: code_execution, capabilities: code/execute, place: sandbox}
  - {makes: tool, named: code_execution, capabilities: code/execute, place: sandbox}
  - {makes: tool, call: google.genai.types.ComputerUse, fixed_name: computer, capabilities: browser/execute, untrusted: true}
