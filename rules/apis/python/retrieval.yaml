kind: apis
language: python
rows:
  - call:
      - chromadb.**.{query,peek}
      - chromadb.**{_collection,Collection}().get
      - pinecone.**.{query,search,fetch}
      - qdrant_client.*.{search,query,query_points,scroll,retrieve}
      - weaviate.**.query.{near_text,near_vector,hybrid,bm25,fetch_objects}
      - "{pymilvus.*.search,pymilvus.*.query,lancedb.**.search,faiss.*.search}"
      - azure.search.documents.**.search
      - langchain*.**.as_retriever().{invoke,ainvoke}
      - llama_index.**.{as_query_engine,as_retriever}().{query,aquery,retrieve,aretrieve}
    method:
      - "{,a}similarity_search{,_with_score,_with_relevance_scores,_by_vector}"
      - "{,a}{max_marginal_relevance_search,get_relevant_documents}"
    capability: rag/read
  - call:
      - chromadb.**{_collection,Collection}().{add,upsert}
      - "{pinecone.**,qdrant_client.*,pymilvus.*}.upsert"
      - "{pymilvus.*.insert,weaviate.**.data.insert,weaviate.**.data.insert_many}"
      - langchain*.**.{add_documents,aadd_documents,add_texts,aadd_texts}
    capability: rag/write
  - call:
      - chromadb.**{_collection,Collection}().{update,delete}
      - "{pinecone.**,qdrant_client.*,pymilvus.*}.delete"
      - "{chromadb.*,qdrant_client.*}.delete_collection"
    capability: rag/mutate

  - call: ["mem0.{*,*.from_config()}.{search,get_all}", "langgraph.store.**Store().{get,aget,search,asearch}"]
    capability: memory/read
  - call: ["mem0.{*,*.from_config()}.add", "langgraph.store.**Store().{put,aput}"]
    capability: memory/write
  - call:
      - mem0.{*,*.from_config()}.{update,delete,delete_all}
      - langgraph.store.**Store().{delete,adelete}
    capability: memory/mutate

  - call: "{mcp,fastmcp}.**{ClientSession,Client}().call_tool"
    capability: mcp/execute
    untrusted: true
    target: [0, name]
  - call: "{mcp,fastmcp}.**{ClientSession,Client}().{read_resource,get_prompt}"
    capability: mcp/read
    untrusted: true
  - call: mcp.**StdioServerParameters
    capability: shell/execute
    process: {command: [command, args]}
  - call: mcp.client.*.{sse_client,streamablehttp_client,streamable_http_client}
    capability: network/write
    sinks: {url: [0, url]}
