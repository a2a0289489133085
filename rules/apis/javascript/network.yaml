kind: apis
language: javascript
aliases:
  node-fetch: fetch
  node-fetch-native: fetch
  cross-fetch: fetch
  isomorphic-fetch: fetch
  isomorphic-unfetch: fetch
  make-fetch-happen: fetch
  fetch.fetch: fetch
  undici.fetch: fetch
  https: http
  follow-redirects.http: http
  follow-redirects.https: http
  axios.AxiosInstance: axios.create
  axios.Axios: axios.create
  got.got: got
  got.Got: got.extend
  ky.extend: ky.create
  ky.KyInstance: ky.create
  ws.WebSocket: ws
rows:
  - call: fetch
    capability: network/read
    untrusted: true
    mode_from: 1.method
    sinks: {url: 0}
    timeout: [1.signal, 1.timeout]
    redirects: {unless: [1.redirect, 1.follow, 1.dispatcher, 1.agent]}
  # A form is the list of what was put in it.
  - {call: [FormData, form-data, "{undici,fetch,formdata-node}.FormData"], does: gather, returns: FormData()}
  - {call: "FormData().{append,set}", does: append, operands: [self, 1]}
  - {call: FormData().getHeaders, does: opaque}
  - {call: [Request, fetch.Request], does: same, operands: 0}

  # The options come second, or third after a body.
  - call: axios{,.create()}{,.request}
    capability: network/read
    untrusted: true
    mode_from: [0.method, 1.method]
    sinks: {url: [0, 0.url, 0.baseURL, 1.baseURL]}
    target: [made.0.baseURL, 0.baseURL, 0.url, 0]
    timeout: [0.timeout, 0.signal, 1.timeout, 1.signal, made.0.timeout]
  - &axios
    call: axios{,.create()}.{get,head,options}
    capability: network/read
    untrusted: true
    sinks: {url: [0, 1.baseURL]}
    target: [made.0.baseURL, 0]
    timeout: [1.timeout, 1.signal, made.0.timeout]
    redirects:
      unless:
        [1.maxRedirects, 1.beforeRedirect, 1.httpAgent, 1.httpsAgent, 1.lookup, made.0.maxRedirects,
         made.0.beforeRedirect, made.0.httpAgent, made.0.httpsAgent, made.0.lookup]
  - {<<: *axios, call: "axios{,.create()}.delete", capability: network/mutate}
  - &axios_with_body
    <<: *axios
    call: axios{,.create()}.{post,postForm}
    capability: network/write
    sinks: {url: [0, 2.baseURL]}
    timeout: [2.timeout, 2.signal, made.0.timeout]
    redirects:
      unless:
        [2.maxRedirects, 2.beforeRedirect, 2.httpAgent, 2.httpsAgent, 2.lookup, made.0.maxRedirects,
         made.0.beforeRedirect, made.0.httpAgent, made.0.httpsAgent, made.0.lookup]
  - <<: *axios_with_body
    call: axios{,.create()}.{put,patch,putForm,patchForm}
    capability: network/mutate

  - &got
    call: got{,.extend()}{,.get,.head,.stream,.paginate}
    capability: network/read
    untrusted: true
    mode_from: [0.method, 1.method]
    sinks: {url: [0, 0.url, 1.prefixUrl]}
    target: [made.0.prefixUrl, 0.url, 0]
    timeout: [0.timeout, 1.timeout, 1.signal, made.0.timeout]
  - {<<: *got, call: "got{,.extend()}.post", capability: network/write}
  - {<<: *got, call: "got{,.extend()}.{put,patch,delete}", capability: network/mutate}

  # These have a default timeout, or set it by a later call that a row cannot see.
  - &client
    call:
      - ky{,.create()}{,.get,.head}
      - superagent{,.agent()}.{get,head}
      - ofetch.{ofetch,$fetch,ofetch.raw,ofetch.create()}
      - undici.{request,stream}
      - "{request,request-promise,request-promise-native}{,.get,.head}"
      - needle.{get,head}
    capability: network/read
    untrusted: true
    mode_from: [0.method, 1.method]
    sinks: {url: [0, 0.url, 0.uri, 1.prefixUrl, 1.baseURL]}
    target: [made.0.prefixUrl, 0.url, 0]
  - <<: *client
    call: "{ky,ky.create(),superagent,superagent.agent(),request,request-promise,needle}.post"
    capability: network/write
    sinks: &first {url: [0, 0.url, 0.uri]}
    mode_from: []
  - <<: *client
    call: "{ky,ky.create(),superagent,superagent.agent(),request,request-promise,needle}.{put,patch,delete}"
    capability: network/mutate
    sinks: *first
    mode_from: []
  - call: [axios.create, got.extend, ky.create, ofetch.ofetch.create]
    sinks: {url: [0.baseURL, 0.prefixUrl]}
  - call: ["http.{get,request}", http2.connect, "undici.{Client,Pool}"]
    capability: network/read
    untrusted: true
    mode_from: [0.method, 1.method]
    sinks: {url: [0, 0.hostname, 0.host]}

  # Sockets.
  - call: ["net.{connect,createConnection,Socket().connect}", tls.connect, Deno.connect, Bun.connect]
    capability: network/write
    untrusted: true
    sinks: {url: [0.host, 0.hostname, 1]}
  - call: [WebSocket, ws, "socket.io-client{,.io}"]
    capability: network/write
    untrusted: true
    sinks: {url: 0}

  # Libraries that fetch a page themselves.
  - call:
      - youtube-dl-exec{,.exec}
      - "{@apidevtools/,}swagger-parser.{parse,bundle,dereference,validate}"
      - "{EventSource,eventsource,eventsource.EventSource}"
      - "{jsdom.JSDOM.fromURL,cheerio.fromURL,rss-parser().parseURL,@extractus/article-extractor.extract}"
      - "{langchain,@langchain/community}/document_loaders/web/*.{CheerioWebBase,RecursiveUrl,Sitemap}Loader"
      - "{langchain,@langchain/community}/document_loaders/web/*.{Puppeteer,Playwright}WebBaseLoader"
    capability: network/read
    untrusted: true
    sinks: {url: 0}

  # Search and scraping services: the request goes to the service, whatever the argument.
  - &service
    call: ["@tavily/core.tavily().{search,extract,crawl}", "@langchain/*.Tavily*().invoke"]
    capability: network/read
    untrusted: true
    service: api.tavily.com
  - {<<: *service, call: "duck-duck-scrape.{search,searchNews}", service: duckduckgo.com}
  - {<<: *service, call: serpapi.getJson, service: serpapi.com}
  - <<: *service
    call: exa-js{,.Exa}().{search,searchAndContents,getContents,findSimilar}
    service: api.exa.ai
  - <<: *service
    call: "@mendable/firecrawl-js{,.*}().{scrape,scrapeUrl,crawl,crawlUrl,search}"
    service: api.firecrawl.dev

  # The text of a page that was fetched.
  - {call: fetch().text, untrusted: true}
