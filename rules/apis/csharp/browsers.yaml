kind: apis
language: csharp
rows:
  - {method: [GotoAsync, GoToAsync, GoToUrl, GoToUrlAsync], capability: browser/read, untrusted: true, sinks: {url: [0, url]}}
  - call: Microsoft.Playwright.{IPage,Playwright.CreateAsync}().{,**.}{Content,InnerText,InnerHTML,TextContent,Screenshot}Async
    capability: browser/read
    untrusted: true
  - call: Microsoft.Playwright.{IPage,Playwright.CreateAsync}().{,**.}{Click,Fill,Press,Check,SelectOption}Async
    capability: browser/write
  - call: Microsoft.Playwright.{IPage,Playwright.CreateAsync}().{,**.}EvaluateAsync
    method: [EvaluateExpressionAsync, EvaluateFunctionAsync]
    capability: browser/execute
    place: sandbox
    sinks: {code: 0}
    target: []
