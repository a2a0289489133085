# Function calling on the Gemini client, and on the client that it replaced.
kind: sdk
id: google-genai
language: javascript
modules: ["@google/genai", "@google/generative-ai"]
rows:
  - {makes: tool, shape: true, by_name: true, name: name, description: description, schema: [parameters, parametersJsonSchema]}
  - makes: agent
    call: &requests "@google/genai.GoogleGenAI().models.generateContent{,Stream}"
    when: {at: 0.config.tools, is: set}
    tools: 0.config.tools
    options: {instructions: 0.config.systemInstruction, model: 0.model, turn_limit: {default: loop}}
  - makes: agent
    call: &older "@google/generative-ai.GoogleGenerativeAI().getGenerativeModel"
    when: {at: 0.tools, is: set}
    tools: 0.tools
    options: {instructions: 0.systemInstruction, model: 0.model}
  - makes: reply
    call:
      - *requests
      - "@google/genai.GoogleGenAI().chats.create().sendMessage{,Stream}"
      - "@google/generative-ai.{GoogleGenerativeAI().getGenerativeModel,GenerativeModel}().{generateContent,startChat().sendMessage}{,Stream}"
    options: {instructions: 0.config.systemInstruction}
  - {makes: model, call: *requests, name: 0.model, options: {temperature: 0.config.temperature, safety_settings: 0.config.safetySettings}}
  - {makes: model, call: *older, name: 0.model, options: {temperature: 0.generationConfig.temperature, safety_settings: 0.safetySettings}}
