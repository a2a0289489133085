kind: apis
language: java
rows:
  - call:
      - com.microsoft.playwright.{Page(),**.newPage()}.navigate
      - org.openqa.selenium.{WebDriver,*.*Driver}().{get,navigate().to}
    capability: browser/read
    untrusted: true
    sinks: {url: 0}
  - call: ["com.microsoft.playwright.**.{click,fill,press,selectOption}", "org.openqa.selenium.**.{click,sendKeys,submit}"]
    capability: browser/write
  - call: [com.microsoft.playwright.**.evaluate, "org.openqa.selenium.**.execute{,Async}Script"]
    capability: browser/execute
