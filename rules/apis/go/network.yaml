kind: apis
language: go
aliases:
  net/http.DefaultClient: net/http.Client()
  resty.dev: github.com/go-resty/resty
rows:
  - &get {call: "net/http.{,Client().}{Get,Head}", capability: network/read, untrusted: true, sinks: {url: 0}}
  - {<<: *get, call: "net/http.{,Client().}Post{,Form}", capability: network/write}
  # A request is judged where it is built, since any client may send it.
  - {<<: *get, call: [net/http.NewRequest, github.com/hashicorp/go-retryablehttp.NewRequest], mode_from: 0, sinks: {url: 1}}
  - {<<: *get, call: "{net/http,github.com/hashicorp/go-retryablehttp}.NewRequestWithContext", mode_from: 1, sinks: {url: 2}}
  - {call: net/http.Client().Do, capability: network/read, untrusted: true, target: []}
  - {<<: *get, call: "github.com/go-resty/resty.**.{Get,Head}"}
  - {<<: *get, call: github.com/go-resty/resty.**.Post, capability: network/write}
  - {<<: *get, call: "github.com/go-resty/resty.**.{Put,Patch,Delete}", capability: network/mutate}
  - {<<: *get, call: ["github.com/gocolly/colly.**.Visit", github.com/go-shiori/go-readability.FromURL, "github.com/mmcdole/gofeed.**.ParseURL"]}
  - {<<: *get, call: "github.com/gorilla/websocket.**.Dial", capability: network/write}
  - {call: ["net.Dial{,Timeout}", net.Dialer().Dial, crypto/tls.Dial, golang.org/x/crypto/ssh.Dial], capability: network/write, sinks: {url: 1}}
  - {call: net.Dialer().DialContext, capability: network/write, sinks: {url: 2}}
