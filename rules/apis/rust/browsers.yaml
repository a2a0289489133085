kind: apis
language: rust
rows:
  - call: ["{chromiumoxide,fantoccini,thirtyfour}.**.{goto,new_page}", headless_chrome.**.navigate_to]
    capability: browser/read
    untrusted: true
    sinks: {url: 0}
  - {call: "{chromiumoxide,fantoccini,thirtyfour,headless_chrome}.**.{click,type_str,send_keys}", capability: browser/write}
  - {call: "{chromiumoxide,headless_chrome}.**.evaluate", capability: browser/execute}
