kind: apis
language: csharp
rows:
  - call:
      - Azure.Search.Documents.SearchClient().Search{,Async}
      - Qdrant.Client.QdrantClient().{Search,Query}Async
      - Microsoft.Extensions.VectorData.VectorStore{Collection,().GetCollection}().SearchAsync
      - Microsoft.KernelMemory.IKernelMemory().{Ask,Search}Async
    capability: rag/read
    untrusted: true
  - call:
      - Azure.Search.Documents.SearchClient().{Upload,MergeOrUpload}Documents{,Async}
      - "{Qdrant.Client.QdrantClient,Microsoft.Extensions.VectorData.VectorStoreCollection}().UpsertAsync"
    capability: rag/write
