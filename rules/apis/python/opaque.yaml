kind: apis
language: python
# Calls whose result does not repeat their arguments. Any other call without a row is taken to pass them on.
rows:
  - call: "{logging,loguru,structlog,warnings,traceback}.**"
    does: opaque
  - call:
      - "{datetime,dateutil,time,zoneinfo,pytz,calendar,math,secrets}.**"
      - random.{random,randint,uniform}
    does: opaque
  - call: [mimetypes.guess_type, mimetypes.guess_extension]
    does: opaque
  # A model's reply is new text.
  - call:
      - "{openai,anthropic,groq,together}.**.{create,parse,stream,generate}"
      - "{google.genai,google.generativeai,vertexai}.**.{generate_content{,_async},embed_content}"
      - litellm.{completion,acompletion,embedding,aembedding}
      - "{ollama,cohere}.{,*.}{chat,generate,embed,embeddings}"
      - langchain_{openai,anthropic,google_genai,ollama}.**.{invoke,ainvoke,embed_query,embed_documents}
      - sentence_transformers.*.encode
    does: opaque
