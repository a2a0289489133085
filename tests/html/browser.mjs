// Drives headless Chromium through its DevTools pipe, which needs no package and opens no port.
import { spawn, spawnSync } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { pathToFileURL } from "node:url";

const FLAGS = [
  "--headless",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-dev-shm-usage",
  "--hide-scrollbars",
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--remote-debugging-pipe",
];

/** With its sandbox on, Chromium starts neither as root nor where user namespaces are forbidden. */
function canUseSandbox() {
  return process.getuid?.() !== 0 && spawnSync("unshare", ["--user", "--map-root-user", "true"]).status === 0;
}

export class Browser extends EventEmitter {
  #child;
  #waiting = new Map();
  #lastId = 0;

  /** The profile is an empty folder. */
  constructor(profile) {
    super();
    const sandbox = canUseSandbox() ? [] : ["--no-sandbox"];
    this.#child = spawn(process.env.CHROMIUM ?? "chromium", [...FLAGS, ...sandbox, `--user-data-dir=${profile}`], {
      stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
    });
    let unread = "";
    this.#child.stdio[4].setEncoding("utf8").on("data", (text) => {
      const messages = (unread + text).split("\0");
      unread = messages.pop();
      for (const message of messages) this.#receive(JSON.parse(message));
    });
    this.#child.on("exit", (code) => {
      for (const { reject } of this.#waiting.values()) reject(new Error(`Chromium ended with status ${code}`));
    });
  }

  #receive({ id, result, error, method, params, sessionId }) {
    if (method) {
      this.emit(`${sessionId} ${method}`, params);
      return;
    }
    const { resolve, reject } = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (error) reject(new Error(error.message));
    else resolve(result);
  }

  send(method, params = {}, sessionId = undefined) {
    const id = ++this.#lastId;
    this.#child.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  async open(file, { width = 1280, height = 900, scheme = "light", scripts = true, fragment = "" } = {}) {
    const { targetId } = await this.send("Target.createTarget", { url: "about:blank" });
    const { sessionId } = await this.send("Target.attachToTarget", { targetId, flatten: true });
    const page = new Page(this, sessionId);
    for (const domain of ["Page", "Runtime", "Log", "Network"]) await page.send(`${domain}.enable`);
    await page.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: false });
    await page.send("Emulation.setEmulatedMedia", { features: [{ name: "prefers-color-scheme", value: scheme }] });
    await page.send("Emulation.setScriptExecutionDisabled", { value: !scripts });
    const loaded = once(this, `${sessionId} Page.loadEventFired`);
    await page.send("Page.navigate", { url: pathToFileURL(file).href + fragment });
    await loaded;
    return page;
  }

  async close() {
    const ended = once(this.#child, "exit");
    this.send("Browser.close").catch(() => {});
    await ended;
  }
}

class Page {
  /** Console output, exceptions, breaches of the security policy, dialogs, and requests beyond the file. */
  complaints = [];

  constructor(browser, sessionId) {
    this.send = (method, params) => browser.send(method, params, sessionId);
    const on = (event, act) => browser.on(`${sessionId} ${event}`, act);
    for (const event of ["Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded"]) {
      on(event, (details) => this.complaints.push(JSON.stringify(details)));
    }
    on("Page.javascriptDialogOpening", ({ message }) => {
      this.complaints.push(`dialog: ${message}`);
      this.send("Page.handleJavaScriptDialog", { accept: false });
    });
    let requests = 0;
    on("Network.requestWillBeSent", ({ request }) => {
      if (requests++ > 0 && !request.url.startsWith("data:")) this.complaints.push(`request: ${request.url}`);
    });
  }

  /** Runs the function in the page. */
  async run(action, ...values) {
    const expression = `(${action})(...${JSON.stringify(values)})`;
    const { result, exceptionDetails } = await this.send("Runtime.evaluate", { expression, returnByValue: true });
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return result.value;
  }

  /** The text of each match that can be seen. */
  texts(selector) {
    return this.run(
      (wanted) => [...document.querySelectorAll(wanted)].filter((e) => e.checkVisibility()).map((e) => e.textContent),
      selector,
    );
  }

  /** Clicks with the mouse on the first match that can be seen and holds the text. */
  async click(selector, text = "") {
    const point = await this.run(
      (wanted, part) => {
        const target = [...document.querySelectorAll(wanted)].find(
          (e) => e.checkVisibility() && e.textContent.includes(part),
        );
        if (!target) throw new Error(`No ${wanted} shows "${part}"`);
        target.scrollIntoView({ block: "center" });
        const [{ x, y, width, height }] = target.getClientRects();
        return { x: x + width / 2, y: y + height / 2 };
      },
      selector,
      text,
    );
    for (const type of ["mousePressed", "mouseReleased"]) {
      await this.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1 });
    }
  }

  /** Gives a text field or a list of choices a value. */
  fill(selector, value) {
    return this.run(
      (wanted, given) => {
        const field = document.querySelector(wanted);
        field.value = given;
        field.dispatchEvent(new Event("input"));
      },
      selector,
      value,
    );
  }

  async press(key) {
    const windowsVirtualKeyCode = { Tab: 9, Enter: 13, Escape: 27 }[key];
    const text = key === "Enter" ? "\r" : undefined;
    await this.send("Input.dispatchKeyEvent", { type: "keyDown", key, text, windowsVirtualKeyCode });
    await this.send("Input.dispatchKeyEvent", { type: "keyUp", key, windowsVirtualKeyCode });
  }
}
