// What the two tables with a column for each target share.
"use strict";

/**
 * A heading leads to its targets alone, unfolded.
 * @param {Column[]} columns
 */
function targetHeadings(columns) {
  return columns.map((column) => el("th", { scope: "col", class: "target" },
    viewLink({ target: column.filter, fold: "" }, { title: column.title, tabindex: -1 }, column.label)));
}

/**
 * @param {Node[]} headings Those before the targets'.
 * @param {Column[]} columns
 * @param {HTMLElement} body
 */
function matrixTable(headings, columns, body) {
  const longest = Math.max(...columns.map((column) => Math.min(column.label.length, 28)));
  const table = el("table", { class: "matrix", style: `--label: ${longest}` },
    el("thead", {}, el("tr", {}, headings, targetHeadings(columns), el("td", { class: "overhang" }))), body);
  // Headings stick to the window. If the table is too wide for that, it scrolls in a frame, and they stick there.
  const frame = el("div", { class: "frame" }, table);
  const watcher = new ResizeObserver(() => requestAnimationFrame(() => (
    frame.classList.toggle("wide", table.offsetWidth > frame.offsetWidth))));
  watcher.observe(frame);
  watcher.observe(table);
  return frame;
}

/**
 * Lets the arrow keys, Home and End move among the links in `body` that match
 * `selector`, of which the Tab key visits one.
 * @param {HTMLElement} body
 * @param {string} selector
 */
function arrowKeys(body, selector) {
  let current = body.querySelector(selector);
  current?.setAttribute("tabindex", "0");
  body.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof Element) || !target.matches(selector)) return;
    current?.setAttribute("tabindex", "-1");
    (current = target).setAttribute("tabindex", "0");
  });
  body.addEventListener("keydown", (event) => {
    const square = event.target === current && current?.closest("td, th");
    if (!(square instanceof HTMLTableCellElement) || event.altKey || event.metaKey) return;
    const row = /** @type {HTMLTableRowElement} */ (square.parentElement);
    const across = [...row.cells];
    const down = [...body.children].map((each) => each.children[square.cellIndex]);
    /** @type {Record<string, Element[]>} */
    const ways = {
      ArrowRight: across.slice(square.cellIndex + 1),
      ArrowLeft: across.slice(0, square.cellIndex).reverse(),
      ArrowDown: down.slice(row.sectionRowIndex + 1),
      ArrowUp: down.slice(0, row.sectionRowIndex).reverse(),
      Home: across,
      End: [...across].reverse(),
    };
    const next = ways[event.key]?.find((each) => each?.querySelector(selector))?.querySelector(selector);
    if (!(next instanceof HTMLElement)) return;
    event.preventDefault();
    next.focus();
  });
}
