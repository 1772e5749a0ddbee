// What every page has: building elements, the masthead, commands to copy.
// Text reaches the document only as text nodes and attribute values, never as
// markup, so no name in a report can become an element.
"use strict";

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {string | number | boolean | undefined | ((event: any) => unknown)} Attribute */

/**
 * An element. A function attribute listens for the event of that name; an
 * attribute or child that is false or missing is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value !== undefined)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children.flat())
    if (child || child === 0) element.append(typeof child === "number" ? String(child) : child);
  return element;
}

/** @returns {any} The value that the page was written with. */
function pageData() {
  return JSON.parse(/** @type {string} */ (document.scripts.namedItem("data")?.text));
}

const NUMBERS = new Intl.NumberFormat("en");

/**
 * "1 cell", "1,200 cells".
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${NUMBERS.format(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * The theme that was last chosen with the button, if any.
 * @param {string} [chosen] Stores it first.
 */
function storedTheme(chosen) {
  try {
    if (chosen) localStorage.setItem("irgate-theme", chosen);
    return localStorage.getItem("irgate-theme");
  } catch {
    // A page in a sandbox, as CI systems serve it, has no storage.
    return null;
  }
}

/**
 * The bar at the top. Its button sets data-theme on the root element, which
 * then gets a "themechange" event.
 * @param {string} name What the page is.
 * @param {string[]} facts Empty ones are left out.
 */
function masthead(name, facts) {
  const root = document.documentElement;
  const button = el("button", { class: "theme", click: choose });
  function choose() {
    show(root.dataset.theme !== "dark");
    storedTheme(root.dataset.theme);
  }
  /** @param {boolean} dark */
  function show(dark) {
    root.dataset.theme = dark ? "dark" : "light";
    button.textContent = dark ? "Light theme" : "Dark theme";
    root.dispatchEvent(new Event("themechange"));
  }
  const preference = matchMedia("(prefers-color-scheme: dark)");
  preference.addEventListener("change", () => storedTheme() || show(preference.matches));
  show(storedTheme() ? storedTheme() === "dark" : preference.matches);
  return el("header", { class: "masthead" },
    el("span", { class: "brand" }, el("b", {}, "irgate"), " ", name),
    el("ul", {}, facts.filter(Boolean).map((fact) => el("li", {}, fact))),
    button);
}

/**
 * A command line with a button that copies it.
 * @param {string} label
 * @param {string} command
 */
function commandBox(label, command) {
  const code = el("code", {}, command);
  const button = el("button", { "aria-live": "polite", click: copy }, "Copy");
  async function copy() {
    try {
      await navigator.clipboard.writeText(command);
      button.textContent = "Copied";
    } catch {
      // Browsers keep the clipboard from a page that is served without TLS.
      getSelection()?.selectAllChildren(code);
      button.textContent = "Selected";
    }
    setTimeout(() => (button.textContent = "Copy"), 1500);
  }
  return el("div", { class: "command", role: "group", "aria-label": label },
    el("span", {}, label), code, button);
}
