kind: apis
language: php
aliases:
  Illuminate.Support.Facades.Http: Http
  GuzzleHttp.ClientInterface: GuzzleHttp.Client
rows:
  - call: ["{file_get_contents,fopen}.url", get_headers, curl_init, "wp_remote_{get,head}"]
    capability: network/read
    untrusted: true
    sinks: {url: [0, url]}
  - {call: [fsockopen, stream_socket_client, ftp_connect, ssh2_connect], capability: network/read, sinks: {url: 0}}
  - {call: "wp_remote_{post,request}", capability: network/write, untrusted: true, sinks: {url: 0}}
  - {call: curl_setopt.CURLOPT_URL, capability: network/read, sinks: {url: 2}}
  - {call: "curl_setopt.CURLOPT_POST{,FIELDS}", capability: network/write, target: []}
  - {call: curl_setopt.CURLOPT_CUSTOMREQUEST, capability: network/read, mode_from: 2, target: []}
  - call: curl_setopt_array
    capability: network/read
    mode_from: 1.CURLOPT_CUSTOMREQUEST
    sinks: {url: 1.CURLOPT_URL}
  - {call: curl_exec, capability: network/read, untrusted: true, target: []}
  - {call: ["curl_setopt{,.*}", "curl_{getinfo,error,errno,close}"], does: opaque}

  # Laravel gives up after 30 seconds, and Guzzle waits for ever.
  - call: ["{Http,Illuminate.Http.Client.*()}.{get,head}", "Http.{with*,accept*,as*,timeout,retry,baseUrl}**.{get,head}"]
    capability: network/read
    untrusted: true
    sinks: {url: [0, url]}
  - {call: "{Http,Illuminate.Http.Client}{.,.**.}post", capability: network/write, untrusted: true, sinks: {url: [0, url]}}
  - call: "{Http,Illuminate.Http.Client}{.,.**.}{put,patch,delete}"
    capability: network/mutate
    untrusted: true
    sinks: {url: [0, url]}
  - call: GuzzleHttp.Client().{get,head}{,Async}
    capability: network/read
    untrusted: true
    timeout: [1.timeout, made.0.timeout]
    sinks: {url: [0, uri]}
  - call: GuzzleHttp.Client().post{,Async}
    capability: network/write
    untrusted: true
    timeout: [1.timeout, made.0.timeout]
    sinks: {url: [0, uri]}
  - call: GuzzleHttp.Client().{put,patch,delete}{,Async}
    capability: network/mutate
    untrusted: true
    timeout: [1.timeout, made.0.timeout]
    sinks: {url: [0, uri]}
  - call:
      - GuzzleHttp.Client().request{,Async}
      - "{GuzzleHttp,Nyholm}.Psr7.Request"
      - Psr.Http.Message.RequestFactoryInterface().createRequest
      - Symfony.{Contracts,Component}.HttpClient.**.request
      - Symfony.Component.BrowserKit.HttpBrowser().request
      - "Http{.,.**.}send"
    capability: network/read
    mode_from: [0, method]
    untrusted: true
    sinks: {url: [1, url, uri]}
  - call: ["GuzzleHttp.Client().send{,Async,Request}", Psr.Http.Client.ClientInterface().sendRequest]
    capability: network/read
    untrusted: true
    target: []
