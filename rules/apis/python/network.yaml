kind: apis
language: python
aliases:
  requests.api: requests
  requests.sessions: requests
  requests.session: requests.Session
  curl_cffi: requests
  requests.requests: requests
  requests.AsyncSession: requests.Session
  cloudscraper.create_scraper: requests.Session
  httpx.AsyncClient: httpx.Client
  aiohttp.client: aiohttp
  duckduckgo_search: ddgs
rows:
  # requests waits for ever unless told otherwise.
  - &requests
    call: requests.{,Session().}{get,options}
    capability: network/read
    untrusted: true
    sinks: {url: [0, url]}
    timeout: timeout
    redirects: {unless: [allow_redirects, hooks, proxies, made.0, self.hooks, self.mount, self.max_redirects]}
  - {call: requests.Session().mount, does: configure}
  - {<<: *requests, call: "requests.{,Session().}head", redirects: {when: allow_redirects, unless: [hooks, proxies, made.0, self.hooks, self.mount]}}
  - {<<: *requests, call: "requests.{,Session().}post", capability: network/write}
  - {<<: *requests, call: "requests.{,Session().}{put,patch,delete}", capability: network/mutate}
  - {<<: *requests, call: "requests.{,Session().}request", mode_from: [0, method], sinks: {url: [1, url]}}

  # httpx and aiohttp have default timeouts.
  - &client
    call: "{httpx,httpx.Client(),aiohttp.ClientSession()}.{get,head,options,ws_connect}"
    capability: network/read
    untrusted: true
    sinks: {url: [0, url]}
    target: [made.base_url, 0, url]
    redirects:
      when: [follow_redirects, made.follow_redirects]
      unless: [follow_redirects, proxy, made.proxy, made.transport, made.mounts, made.event_hooks]
  - {<<: *client, call: "{httpx,httpx.Client(),aiohttp.ClientSession()}.post", capability: network/write}
  - <<: *client
    call: "{httpx,httpx.Client(),aiohttp.ClientSession()}.{put,patch,delete}"
    capability: network/mutate
  - <<: *client
    call:
      - httpx.{,Client().}{request,stream}
      - aiohttp.{,ClientSession().}request
      - "{requests.Request,httpx.Request,httpx.Client().build_request}"
    mode_from: [0, method]
    sinks: {url: [1, url]}
    target: [made.base_url, 1, url]
  - call: [httpx.Client, aiohttp.ClientSession]
    sinks: {url: [0, base_url]}
  - call: [httpx.Client().send, requests.Session().send]
    capability: network/read
    untrusted: true

  - call: urllib.request.Request
    does: same
    operands: [0, url]
  - call: urllib.request.{urlopen,build_opener().open}
    capability: network/read
    untrusted: true
    sinks: {url: [0, url, fullurl]}
    redirects: {unless: made.0}
    timeout: [2, timeout]
  - call: urllib.request.urlretrieve
    capability: network/read
    untrusted: true
    sinks: {url: [0, url], path: [1, filename]}
  - call: urllib3.{PoolManager,ProxyManager}().{request,urlopen}
    capability: network/read
    untrusted: true
    mode_from: [0, method]
    sinks: {url: [1, url]}
    timeout: [timeout, made.timeout]
  - {<<: *client, call: urllib3.request, mode_from: [0, method], sinks: {url: [1, url]}, target: [1, url]}
  - call: http.client.HTTP{,S}Connection
    capability: network/read
    untrusted: true
    sinks: {url: [0, host]}
    timeout: timeout
  - call: http.client.HTTP{,S}Connection().request
    capability: network/read
    mode_from: [0, method]
    target: [made.0, made.host]

  # A form is the list of what was put in it.
  - {call: aiohttp.FormData, does: gather, operands: [0, fields], returns: aiohttp.FormData()}
  - {call: "aiohttp.FormData().add_field{,s}", does: append, operands: [self, 0.., value]}
  - {value: "atlassian.*().{,_}session", returns: requests.Session()}

  # Sockets and other protocols.
  - call: "socket.{create_connection,socket().connect,socket().connect_ex}"
    capability: network/write
    untrusted: true
    sinks: {url: [0, address]}
  - call:
      - "{asyncio.open_connection,anyio.connect_tcp,telnetlib.Telnet,ftplib.FTP,ftplib.FTP_TLS}"
      - websockets.{,client.,sync.client.,asyncio.client.}connect
      - websocket.{create_connection,WebSocketApp,WebSocket().connect}
      - "{xmlrpc.client.ServerProxy,grpc.insecure_channel,grpc.secure_channel}"
    capability: network/write
    untrusted: true
    sinks: {url: [0, host, uri, url]}

  # Libraries that fetch a page themselves.
  - call:
      - "{feedparser.parse,trafilatura.fetch_url,newspaper.Article,wget.download}"
      - pdfkit.from_url
      - yt_dlp.YoutubeDL().{extract_info,download}
      - markitdown.MarkItDown().convert_{url,uri}
      - langchain*.**.{WebBase,AsyncHtml,RecursiveUrl,Sitemap,UnstructuredURL,OnlinePDF}Loader
      - langchain*.**.{AsyncChromium,PlaywrightURL,SeleniumURL}Loader
      - langchain*.**.{TextRequestsWrapper,RequestsWrapper}().{get,aget}
      - llama_index.**.{SimpleWebPageReader,BeautifulSoupWebReader}().load_data
    capability: network/read
    untrusted: true
    sinks: {url: [0, url, urls, uri, web_path, web_paths]}

  # Search and scraping services: the request goes to the service, whatever the argument.
  - &service
    call:
      - tavily.*.{search,extract,crawl,qna_search,get_search_context}
      - langchain*.**Tavily*().{run,invoke,ainvoke}
    capability: network/read
    untrusted: true
    service: api.tavily.com
  - <<: *service
    call:
      - ddgs.DDGS().{text,news,images,videos}
      - langchain*.**.DuckDuckGo*().{run,invoke,ainvoke,results}
    service: duckduckgo.com
  - {<<: *service, call: "serpapi.{search,Client().search,GoogleSearch().get_dict}", service: serpapi.com}
  - <<: *service
    call: exa_py.*.{search,search_and_contents,get_contents,find_similar}
    service: api.exa.ai
  - {<<: *service, call: "firecrawl.*.{scrape,scrape_url,crawl,crawl_url,search}", service: api.firecrawl.dev}
  - {<<: *service, call: "wikipedia.{search,summary,page}", service: wikipedia.org}
  - {<<: *service, call: "arxiv.{Client,Search}().results", service: arxiv.org}

  # What a web framework holds of the request that is being served.
  - value: "{flask,quart}.request.{json,args,form,values,data,headers,cookies}"
    call: "{flask,quart}.request.get_{json,data}"
    untrusted: true
  # The text of a page that was fetched.
  - value: "{requests,requests.Session(),httpx,httpx.Client()}.get().text"
    untrusted: true
