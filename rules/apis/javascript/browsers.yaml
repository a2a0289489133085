kind: apis
language: javascript
aliases:
  playwright-core: playwright
  playwright-extra: playwright
  patchright: playwright
  "@playwright/test": playwright
  puppeteer-core: puppeteer
  puppeteer-extra: puppeteer
  "@cloudflare/puppeteer": puppeteer
rows:
  - call:
      - "{playwright,puppeteer,@browserbasehq/stagehand}.**.goto"
      - selenium-webdriver.{**.build(),WebDriver()}.{get,navigate().to}
    method: goto
    capability: browser/read
    untrusted: true
    sinks: {url: 0}
  - call:
      - "{playwright,puppeteer}.**.{content,innerText,innerHTML,textContent,allInnerTexts,ariaSnapshot}"
      - selenium-webdriver.**.{getPageSource,getText}
    capability: browser/read
    untrusted: true
  - call:
      - "{playwright,puppeteer}.**.{click,dblclick,fill,type,press,check,select,selectOption}"
      - selenium-webdriver.**.{click,sendKeys,submit}
    capability: browser/write

  # The page's scripts run inside the browser's sandbox. A function given here is not text, so it is no sink.
  - call:
      - "{playwright,puppeteer}.**.{evaluate,evaluateHandle,waitForFunction}"
      - "{playwright.**.addInitScript,puppeteer.**.evaluateOnNewDocument}"
      - selenium-webdriver.**.{executeScript,executeAsyncScript}
    capability: code/execute
    place: sandbox
    sinks: {code: [0, 0.content]}
    target: []

  - call: "{playwright,puppeteer}.**.{screenshot,pdf,storageState}"
    capability: browser/read
    sinks: {path: 0.path}
    target: []
  - {call: playwright.**.saveAs, capability: filesystem/write, sinks: {path: 0}}
  # The files come last, on a page (after a selector) and on a locator alike.
  - call: ["playwright.**.{setInputFiles,setFiles}", puppeteer.**.uploadFile]
    capability: browser/write
    sinks: {path: last}
    target: []
  - {call: open, capability: browser/read, target: 0}
  - call: chrome-remote-interface**.Runtime.evaluate
    capability: code/execute
    place: sandbox
    sinks: {code: 0.expression}
  - {call: chrome-remote-interface**.Page.navigate, capability: browser/read, untrusted: true, sinks: {url: 0.url}}
  - {call: "playwright.{request.newContext(),**.request}.{get,head,fetch}", capability: network/read, untrusted: true, sinks: {url: 0}}
  - {call: "playwright.{request.newContext(),**.request}.{post,put,patch,delete}", capability: network/write, untrusted: true, sinks: {url: 0}}
