// Drives headless Chromium, as a user would:
//
//   node browser.js CHROMIUM PROFILE-FOLDER STEP...
//
//   open=FILE[#VIEW]   load a page afresh
//   size=WIDTHxHEIGHT  scheme=light|dark
//   key=NAME           press a key: Tab, Enter, ArrowDown, n, ...
//   type=TEXT          press the key of each character
//   click=SELECTOR     the first element that matches
//   back=  reload=     the browser's buttons
//   wait=SELECTOR      until an element matches
//   print=EXPRESSION   print its value as one line of JSON
//   shot=FILE          save a screenshot
//
// After each step it waits until nothing in the page is marked aria-busy.
// It fails if the page throws, logs an error or asks for any other file.
"use strict";

const [program, profile, ...steps] = process.argv.slice(2);
const browser = require("node:child_process").spawn(program, [
  "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
  "--disable-component-update", "--disable-sync", "--hide-scrollbars", "--remote-debugging-pipe",
  "--disable-breakpad", "--host-resolver-rules=MAP * ~NOTFOUND", `--user-data-dir=${profile}`,
  // Chromium does not start as root with its sandbox.
  ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
], { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });

/** @type {Record<string, number>} */
const KEY_CODES = { Tab: 9, Enter: 13, Escape: 27, End: 35, Home: 36, ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };

/** @type {Map<number | string, (result: any) => void>} By a command's number or an event's name. */
const waiting = new Map();
/** @type {string[]} */
const problems = [];
/** @type {string | undefined} */
let sessionId;
let sent = 0;

/** @param {number | string} what @returns {Promise<any>} */
function arrival(what) {
  return new Promise((resolve) => waiting.set(what, resolve));
}

/** @param {string} method @param {object} [params] */
function send(method, params) {
  browser.stdio[3].write(JSON.stringify({ id: ++sent, method, params, sessionId }) + "\0");
  return arrival(sent);
}

/** @param {{id?: number, method: string, params?: any, result?: any, error?: object}} message */
function receive({ id, method, params, result, error }) {
  if (error || method === "Runtime.exceptionThrown" || (method === "Log.entryAdded" && params.entry.level === "error"))
    problems.push(JSON.stringify(error || params));
  if (method === "Network.requestWillBeSent" && params.type !== "Document" && !params.request.url.startsWith("data:"))
    problems.push(`the page asked for ${params.request.url}`);
  waiting.get(id || method)?.(result);
}

/** @param {string} expression */
async function evaluate(expression) {
  const { result, exceptionDetails } = await send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
  if (exceptionDetails) throw new Error(`${expression}: ${result.description}`);
  return result.value;
}

/** @param {string} url */
function navigate(url) {
  return Promise.all([arrival("Page.loadEventFired"), send("Page.navigate", { url })]);
}

/** @type {Record<string, (value: string) => Promise<unknown>>} */
const STEPS = {
  async open(value) {
    const [file, view = ""] = value.split("#");
    await navigate("about:blank");
    await navigate(`${require("node:url").pathToFileURL(file)}#${view}`);
  },
  size(value) {
    const [width, height] = value.split("x").map(Number);
    return send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: false });
  },
  scheme: (value) => send("Emulation.setEmulatedMedia", { features: [{ name: "prefers-color-scheme", value }] }),
  async key(key) {
    const text = key === "Enter" ? "\r" : key.length === 1 ? key : undefined;
    for (const type of ["keyDown", "keyUp"])
      await send("Input.dispatchKeyEvent", { type, key, text, windowsVirtualKeyCode: KEY_CODES[key] });
  },
  async type(text) {
    for (const key of text) await STEPS.key(key);
  },
  click: (selector) => evaluate(`document.querySelector(${JSON.stringify(selector)}).click()`),
  async back() {
    const { currentIndex, entries } = await send("Page.getNavigationHistory");
    const [from, to] = [entries[currentIndex], entries[currentIndex - 1]];
    if (from.url.split("#")[0] !== to.url.split("#")[0]) throw new Error("Back leaves the page");
    await evaluate(`new Promise((resolve) => { addEventListener("hashchange", () => resolve(), { once: true }); history.back(); })`);
  },
  reload: () => Promise.all([arrival("Page.loadEventFired"), send("Page.reload")]),
  async wait(selector) {
    const deadline = Date.now() + 60000;
    while (!(await evaluate(`!!document.querySelector(${JSON.stringify(selector)})`))) {
      if (problems.length || Date.now() > deadline) throw new Error(`nothing matches ${selector}`);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  },
  print: async (expression) => console.log(JSON.stringify(await evaluate(expression))),
  shot: async (file) => require("node:fs").writeFileSync(file, (await send("Page.captureScreenshot")).data, "base64"),
};

async function drive() {
  const { targetId } = await send("Target.createTarget", { url: "about:blank" });
  ({ sessionId } = await send("Target.attachToTarget", { targetId, flatten: true }));
  for (const domain of ["Page", "Runtime", "Log", "Network"]) await send(`${domain}.enable`);
  await send("Emulation.setFocusEmulationEnabled", { enabled: true });
  for (const step of steps) {
    const [name] = step.split("=", 1);
    await STEPS[name](step.slice(name.length + 1));
    await STEPS.wait(":root:not(:has([aria-busy]))");
  }
}

let unread = "";
let finished = false;
browser.stdio[4].setEncoding("utf8");
browser.stdio[4].on("data", (text) => {
  const messages = (unread + text).split("\0");
  unread = messages.pop() || "";
  for (const message of messages) receive(JSON.parse(message));
});
function end() {
  if (!finished) problems.push("Chromium ended early");
  for (const problem of problems) console.error(problem);
  process.exit(problems.length ? 1 : 0);
}
browser.on("exit", end);
drive().catch((error) => problems.push(String(error))).finally(() => {
  finished = true;
  sessionId = undefined;
  send("Browser.close");
  // The test then kills this process group, and with it whatever is left.
  setTimeout(end, 5000);
});
