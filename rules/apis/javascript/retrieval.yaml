kind: apis
language: javascript
rows:
  - call:
      - "{chromadb,@pinecone-database/pinecone,@upstash/vector}.**.query"
      - "@qdrant/js-client-rest.QdrantClient().{search,query,scroll,retrieve}"
      - weaviate-client.**.query.{nearText,nearVector,hybrid,bm25,fetchObjects}
      - "@lancedb/lancedb.**.{search,vectorSearch}"
      - "{langchain,@langchain}/**.asRetriever().invoke"
      - llamaindex.**.{asQueryEngine().query,asRetriever().retrieve}
    method: ["similaritySearch{,WithScore,VectorWithScore}", maxMarginalRelevanceSearch, getRelevantDocuments]
    capability: rag/read
  - call:
      - "{chromadb,@pinecone-database/pinecone,@upstash/vector,@qdrant/js-client-rest}.**.upsert"
      - chromadb.**Collection().add
      - "{langchain,@langchain}/**.{addDocuments,addVectors}"
    capability: rag/write
  - call:
      - chromadb.**Collection().{update,delete}
      - "@pinecone-database/pinecone.**.{deleteOne,deleteMany,deleteAll,deleteIndex}"
      - "{chromadb.*.deleteCollection,@qdrant/js-client-rest.QdrantClient().{delete,deleteCollection}}"
    capability: rag/mutate

  - {call: "mem0ai{,.*,/oss.*}().{search,getAll}", capability: memory/read}
  - {call: "mem0ai{,.*,/oss.*}().add", capability: memory/write}
  - {call: "mem0ai{,.*,/oss.*}().{update,delete,deleteAll}", capability: memory/mutate}

  - call: "@modelcontextprotocol/**.Client().callTool"
    capability: mcp/execute
    untrusted: true
    target: 0.name
  - call: "@modelcontextprotocol/**.Client().{readResource,getPrompt}"
    capability: mcp/read
    untrusted: true
  - call: "@modelcontextprotocol/**.StdioClientTransport"
    capability: shell/execute
    process: {command: [0.command, 0.args]}
  - call: "@modelcontextprotocol/**.{SSE,StreamableHTTP}ClientTransport"
    capability: network/write
    sinks: {url: 0}
