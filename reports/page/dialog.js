// The dialog that shows one cell or one function, and steps through their list.
"use strict";

/**
 * @typedef {object} Sheet What the dialog shows.
 * @property {Child[]} title
 * @property {(into: HTMLElement) => Promise<void>} fill
 * @property {Record<string, string> | undefined} previous The settings that show the one before.
 * @property {Record<string, string> | undefined} next
 */

/**
 * @param {Cell} cell
 * @param {Shown} shown
 * @param {Cell[]} listed Previous and Next go through those of them that fail.
 * @returns {Sheet}
 */
function cellSheet(cell, shown, listed) {
  const stops = failingCount(listed) ? listed.filter((each) => STATUSES[each.status].fails) : listed;
  const [previous, next] = [stops.filter((each) => each.index < cell.index).pop(), stops.find((each) => each.index > cell.index)]
    .map((to) => to && { cell: to.id, function: "" });
  const title = [el("span", { class: `badge ${STATUSES[cell.status].tone}` }, cell.status), " ", cell.id];
  return { title, fill: (into) => fillCell(cell, shown, into), previous, next };
}

/**
 * @param {ChangedSymbol} symbol
 * @param {ChangedSymbol[]} listed Previous and Next go through them, or else through those of its cell.
 * @returns {Sheet}
 */
function functionSheet(symbol, listed) {
  const stops = listed.includes(symbol) ? listed : symbol.cell.symbols;
  const at = stops.indexOf(symbol);
  const [previous, next] = [stops[at - 1], stops[at + 1]].map((to) => to && { cell: to.cell.id, function: to.name });
  return { title: [el("code", {}, symbol.label)], fill: (into) => fillFunction(symbol, into), previous, next };
}

/** A dialog, and a function that shows a sheet in it or closes it. */
function sheetDialog() {
  const title = el("h2", { id: "sheet-title" });
  const previous = el("button", { "aria-keyshortcuts": "p", title: "Key: p" }, "Previous");
  const next = el("button", { "aria-keyshortcuts": "n", title: "Key: n" }, "Next");
  const close = () => changeView({ cell: "", function: "" });
  const body = el("div", { class: "body", tabindex: -1 });
  const dialog = el("dialog", { "aria-labelledby": "sheet-title", cancel: close },
    el("header", {}, title, previous, next, el("button", { click: close, title: "Key: Escape" }, "Close")), body);
  dialog.addEventListener("click", (event) => event.target === dialog && close());
  dialog.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "n") next.click();
    if (event.key === "p") previous.click();
  });

  /** @param {HTMLButtonElement} button @param {Record<string, string> | undefined} to */
  function aim(button, to) {
    button.disabled = !to;
    button.onclick = () => to && changeView(to);
  }

  /** @param {Sheet | undefined} sheet */
  function show(sheet) {
    if (!sheet) {
      dialog.close();
      return;
    }
    aim(previous, sheet.previous);
    aim(next, sheet.next);
    title.replaceChildren(el("span", {}, sheet.title));
    const content = el("div", { class: "stack" });
    body.replaceChildren(content);
    if (!dialog.open) dialog.showModal();
    body.focus();
    busy(content, sheet.fill(content));
  }
  return { dialog, show };
}
