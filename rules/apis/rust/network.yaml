kind: apis
language: rust
aliases:
  reqwest.blocking: reqwest
  reqwest.blocking.Client: reqwest.Client
  reqwest_middleware.ClientWithMiddleware: reqwest.Client
  reqwest.ClientBuilder.new: reqwest.Client.builder
rows:
  - {call: "reqwest.Client.{new,default}", returns: reqwest.Client()}
  - {call: reqwest.Client.builder, returns: reqwest.ClientBuilder()}
  - {call: reqwest.ClientBuilder().*, returns: self}
  - {call: reqwest.ClientBuilder().build, returns: reqwest.Client()}
  - &request
    call: reqwest.Client().{get,head}
    capability: network/read
    untrusted: true
    sinks: {url: 0}
    returns: reqwest.RequestBuilder()
  - {<<: *request, call: reqwest.Client().post, capability: network/write}
  - {<<: *request, call: "reqwest.Client().{put,patch,delete}", capability: network/mutate}
  - {<<: *request, call: reqwest.Client().request, mode_from: 0, sinks: {url: 1}}
  - {<<: *request, call: reqwest.get, returns: reqwest.Response()}
  - {call: reqwest.RequestBuilder().*, returns: self}
  - {call: reqwest.RequestBuilder().send, returns: reqwest.Response()}

  - &simple
    call: ["{ureq,isahc,surf,attohttpc,minreq}.{get,head}", "ureq.{agent,Agent,Agent.*,**.build}().{get,head}"]
    capability: network/read
    untrusted: true
    sinks: {url: 0}
  - <<: *simple
    call: ["{ureq,isahc,surf,attohttpc,minreq}.post", "ureq.{agent,Agent,Agent.*,**.build}().post"]
    capability: network/write
  - <<: *simple
    call: ["{ureq,isahc,surf,attohttpc,minreq}.{put,patch,delete}", "ureq.{agent,Agent,Agent.*,**.build}().{put,patch,delete}"]
    capability: network/mutate
  - {<<: *simple, call: ["{std,tokio}.net.TcpStream.connect", "{,tokio_}tungstenite.connect{,_async}"]}
