kind: apis
language: php
rows:
  - call:
      - Spatie.Browsershot.Browsershot.url
      - HeadlessChromium.**.navigate
      - Facebook.WebDriver.Remote.RemoteWebDriver{,.create}().get
      - Laravel.Dusk.Browser().visit
    capability: browser/read
    untrusted: true
    sinks: {url: 0}
  - {call: Symfony.Component.Panther.Client**.request, capability: browser/read, untrusted: true, sinks: {url: 1}}
  # The page's scripts run inside the browser's sandbox.
  - call: [HeadlessChromium.**.evaluate, "{Facebook.WebDriver,Symfony.Component.Panther}.**.executeScript"]
    capability: code/execute
    place: sandbox
    sinks: {code: 0}
