kind: apis
language: java
rows:
  - call:
      - org.springframework.ai.vectorstore.**.similaritySearch
      - dev.langchain4j.{store.embedding.**.{search,findRelevant},rag.content.retriever.**.retrieve}
    capability: rag/read
    untrusted: true
  - {call: "{org.springframework.ai.vectorstore.VectorStore,dev.langchain4j.store.embedding.EmbeddingStore}().{add,addAll}", capability: rag/write}
  - {call: "{org.springframework.ai.vectorstore.VectorStore,dev.langchain4j.store.embedding.EmbeddingStore}().{delete,remove,removeAll}", capability: rag/mutate}
