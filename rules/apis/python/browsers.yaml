kind: apis
language: python
aliases:
  patchright: playwright
  undetected_chromedriver: selenium.webdriver
rows:
  - call: ["{playwright,pyppeteer}.**.goto", "crawl4ai.AsyncWebCrawler().{arun,arun_many}"]
    method: goto
    capability: browser/read
    untrusted: true
    sinks: {url: [0, url, urls]}
  # Only on a driver: what it returns has a `get` of its own.
  - call: selenium.webdriver.{,**.}{Chrome,Firefox,Edge,Safari,Remote,WebDriver}().get
    capability: browser/read
    untrusted: true
    sinks: {url: [0, url]}
  - call:
      - "{playwright,pyppeteer}.**.{content,inner_text,inner_html,text_content,all_inner_texts,aria_snapshot}"
    capability: browser/read
    untrusted: true
  - call:
      - "{playwright,pyppeteer}.**.{click,dblclick,fill,type,press,check,select_option}"
      - selenium.**.{click,send_keys,submit}
    capability: browser/write

  # The page's scripts run inside the browser's sandbox.
  - call:
      - "{playwright,pyppeteer}.**.{evaluate,evaluate_handle,wait_for_function,add_init_script}"
      - selenium.**.{execute_script,execute_async_script}
    capability: code/execute
    place: sandbox
    sinks: {code: [0, expression, script]}
    target: []

  - call: "{playwright,pyppeteer}.**.{screenshot,pdf,storage_state}"
    capability: browser/read
    sinks: {path: [path, 0.path]}
    target: []
  - call: [playwright.**.save_as, "selenium.**.{save_screenshot,get_screenshot_as_file}"]
    capability: filesystem/write
    sinks: {path: [0, path, filename]}
  # The files come last, on a page (after a selector) and on a locator alike.
  - call: playwright.**.{set_input_files,set_files}
    capability: browser/write
    sinks: {path: [last, files]}
    target: []
  - call: webbrowser.open{,_new,_new_tab}
    capability: browser/read
    target: [0, url]
