kind: apis
language: csharp
rows:
  - {call: "System.Net.Http.IHttpClientFactory().CreateClient", returns: System.Net.Http.HttpClient()}
  # HttpClient gives up after 100 seconds unless told otherwise.
  - &client
    call: System.Net.Http.HttpClient().Get{,String,Stream,ByteArray,FromJson}Async
    method: [GetFromJsonAsync, GetByteArrayAsync]
    capability: network/read
    untrusted: true
    sinks: {url: [0, requestUri]}
    target: [made.BaseAddress, 0]
  - {<<: *client, call: "System.Net.Http.HttpClient().Post{,AsJson}Async", method: PostAsJsonAsync, capability: network/write}
  - <<: *client
    call: System.Net.Http.HttpClient().{Put,PutAsJson,Patch,PatchAsJson,Delete,DeleteFromJson}Async
    method: [PutAsJsonAsync, PatchAsJsonAsync]
    capability: network/mutate
  - call: System.Net.Http.HttpRequestMessage
    capability: network/read
    mode_from: [0, Method]
    sinks: {url: [1, RequestUri]}
  - {call: "System.Net.Http.HttpClient().Send{,Async}", capability: network/read, untrusted: true, target: [made.BaseAddress, 0.1]}
  - {call: System.Net.Http.HttpClient, sinks: {url: BaseAddress}}
  - {call: ["System.Net.Http.{String,ByteArray,Stream,FormUrlEncoded}Content", System.Net.Http.Json.JsonContent.Create], does: carry}

  - &page
    call:
      - System.Net.WebClient().{DownloadString,DownloadData,OpenRead}{,TaskAsync}
      - System.Net.{,Http}WebRequest.Create{,Http}
      - System.Net.WebSockets.ClientWebSocket().ConnectAsync
      - HtmlAgilityPack.HtmlWeb().Load{,FromWebAsync}
      - RestSharp.RestClient{,Options}
    capability: network/read
    untrusted: true
    sinks: {url: 0}
  - {<<: *page, call: "System.Net.WebClient().DownloadFile{,TaskAsync}", sinks: {url: 0, path: 1}}
  - {<<: *page, call: "System.Net.WebClient().Upload{String,Data,Values,File}{,TaskAsync}", capability: network/write}
  - {call: "RestSharp.RestClient().{Execute,ExecuteGet,Get}{,Async}", capability: network/read, untrusted: true, target: made.0}
  - {call: "RestSharp.RestClient().{ExecutePost,Post}{,Async}", capability: network/write, untrusted: true, target: made.0}
  - call: ["System.Net.Sockets.TcpClient{,().Connect,().ConnectAsync}", "System.Net.NetworkInformation.Ping().Send{,PingAsync}"]
    capability: network/read
    sinks: {url: 0}
