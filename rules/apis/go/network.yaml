kind: apis
language: go
aliases:
  net/http.DefaultClient: net/http.Client()
  resty.dev: github.com/go-resty/resty
rows:
  - &get {call: "github.com/hashicorp/go-retryablehttp.**.Do", capability: network/read, untrusted: true, sinks: {url: 0}}
  - <<: *get
    call: ["net/http.{,Client().}{Get,Head}", net/http.Client().Do]
    redirects: &follows {unless: [self.CheckRedirect, self.Transport]}
  - {<<: *get, call: "net/http.{,Client().}Post{,Form}", capability: network/write, redirects: *follows}
  # A request stands for its URL until it is sent.
  - &request
    call: "{net/http,github.com/hashicorp/go-retryablehttp}.NewRequest"
    capability: network/read
    mode_from: 0
    target: 1
    does: same
    operands: 1
    returns: net/http.Request()
  - {<<: *request, call: "{net/http,github.com/hashicorp/go-retryablehttp}.NewRequestWithContext", mode_from: 1, target: 2, operands: 2}
  - {call: "net/http.Request().{WithContext,Clone}", does: same, operands: self, returns: net/http.Request()}
  - {value: net/http.Request().URL, does: same, operands: self, returns: net/url.URL()}
  # Projects often hide the client behind an interface of their own.
  - {method: [Do, RoundTrip], untrusted: true, sinks: {url: 0}}
  - {<<: *get, call: "github.com/go-resty/resty.**.{Get,Head}"}
  - {<<: *get, call: github.com/go-resty/resty.**.Post, capability: network/write}
  - {<<: *get, call: "github.com/go-resty/resty.**.{Put,Patch,Delete}", capability: network/mutate}
  - {<<: *get, call: ["github.com/gocolly/colly.**.Visit", github.com/go-shiori/go-readability.FromURL, "github.com/mmcdole/gofeed.**.ParseURL"]}
  - {<<: *get, call: "github.com/gorilla/websocket.**.Dial", capability: network/write}
  - {call: ["net.Dial{,Timeout}", net.Dialer().Dial, crypto/tls.Dial, golang.org/x/crypto/ssh.Dial], capability: network/write, sinks: {url: 1}}
  - {call: net.Dialer().DialContext, capability: network/write, sinks: {url: 2}}
