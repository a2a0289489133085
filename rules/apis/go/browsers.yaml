kind: apis
language: go
rows:
  - call: [github.com/chromedp/chromedp.Navigate, "github.com/go-rod/rod.**.{MustPage,Navigate,MustNavigate}", github.com/playwright-community/playwright-go.**.Goto]
    capability: browser/read
    untrusted: true
    sinks: {url: 0}
  - call: ["github.com/chromedp/chromedp.{Click,SendKeys,Submit}", "github.com/{go-rod/rod,playwright-community/playwright-go}.**.{,Must}{Click,Fill,Input}"]
    capability: browser/write
    target: []
  - call: [github.com/chromedp/chromedp.Evaluate, "github.com/{go-rod/rod,playwright-community/playwright-go}.**.{Eval,MustEval,Evaluate}"]
    capability: browser/execute
    place: sandbox
    sinks: {code: 0}
