// What the machine code costs: the totals, a picture of what grew and shrank, and every function.
"use strict";

/** The order of the numbers in a Figures. */
const FIGURES = ["Bytes", "Stack", "Instructions", "Calls", "Vector"];
const COST_ORDERS = ["growth", "percent", ...FIGURES.map((word) => word.toLowerCase())];

/** @type {Record<string, string>} */
const CODE_KINDS = {
  registers: "other registers only",
  order: "another order only",
  "registers-and-order": "other registers and order",
};

/** @typedef {ChangedSymbol & {cost: Cost}} Measured */

/** @param {(symbol: ChangedSymbol) => boolean} [wanted] */
function measuredSymbols(wanted = () => true) {
  return /** @type {Measured[]} */ (REPORT.symbols.filter((symbol) => symbol.cost && wanted(symbol)))
    .sort((a, b) => b.cost.growth - a.cost.growth);
}

/** @param {number} change */
function signed(change) {
  return (change > 0 ? "+" : "") + NUMBERS.format(change);
}

/** @param {Cost} cost */
function growthBadge({ growth, percent }) {
  return el("span", { class: `badge ${growth > 0 ? "warn" : "good"}`, title: `${signed(growth)} bytes` }, percent);
}

/** @param {Cost} cost */
function figureCells({ before, after }) {
  return FIGURES.map((_, at) => {
    const [from, to] = [before, after].map((side) => {
      const value = side?.[at];
      return !side ? "–" : typeof value === "number" ? NUMBERS.format(value) : "?";
    });
    return el("td", { class: `number${from === to ? " muted" : ""}` }, from === to ? to : `${from} → ${to}`);
  });
}

/** @param {Child} name @param {Cost} cost */
function costRow(name, cost) {
  return el("tr", {}, name, el("td", { class: "number" }, signed(cost.growth)), el("td", { class: "number" }, cost.percent), figureCells(cost));
}

/** @param {string} subject @param {HTMLElement} body @param {string} [order] The table can be sorted if it has one. */
function costTable(subject, body, order) {
  const headings = ["Growth", "Percent", ...FIGURES].map((word) => (
    order ? sortingHeading(word, word.toLowerCase(), order === word.toLowerCase()) : el("th", { scope: "col" }, word)));
  return el("div", { class: "scrolls" }, el("table", { class: "list costs" },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, subject), headings)), body));
}

/** @param {Cost} cost */
function costRemark({ includes, withCallers, code }) {
  return [
    includes && `counted with ${counted(includes, "inlined function")}`,
    withCallers && "inlined on one side, and counted with its callers",
    code && CODE_KINDS[code],
  ].filter(Boolean).join("; ");
}

/** @param {Measured[]} functions The one that grew most is first. */
function growthPicture(functions) {
  const MOST_BARS = 6;
  const drawn = [...functions.filter(({ cost }) => cost.growth > 0).slice(0, MOST_BARS),
    ...functions.filter(({ cost }) => cost.growth < 0).slice(-MOST_BARS)];
  const widest = Math.max(...drawn.map(({ cost }) => Math.abs(cost.growth)));
  return drawn.length > 0 && el("figure", { class: "gains", "aria-label": "The functions that gained and lost most bytes" },
    drawn.flatMap((symbol) => {
      const { growth } = symbol.cost;
      const bar = el("span", { class: `extent ${growth > 0 ? "warn" : "good"}` },
        el("i", { style: `width: ${75 * Math.abs(growth) / widest}%` }), signed(growth));
      return [symbolLink(symbol), growth < 0 ? bar : el("span"), growth > 0 ? bar : el("span")];
    }));
}

/**
 * How far a cost changed in the column `order`.
 * @param {Cost} cost
 * @param {string} order
 */
function changeIn({ before, after, growth, base }, order) {
  const at = COST_ORDERS.indexOf(order) - 2;
  if (at >= 0) return (after?.[at] || 0) - (before?.[at] || 0);
  return order === "growth" ? growth : base && growth / base;
}

/** @param {Shown} shown @returns {Evidence} */
function costCard({ admits }) {
  const order = COST_ORDERS.find((each) => each === setting("order")) || "growth";
  const byGrowth = measuredSymbols(admits);
  const functions = [...byGrowth].sort((a, b) => changeIn(b.cost, order) - changeIn(a.cost, order));
  const body = el("tbody");
  const more = paged(body, functions, 50, (symbol) => costRow(
    el("th", { scope: "row" }, symbolLink(symbol), el("small", {}, [placeOf(symbol.cell), costRemark(symbol.cost)].filter(Boolean).join("; "))),
    symbol.cost));
  const totals = el("tbody");
  const moreTotals = paged(totals, REPORT.sizes, 8, ({ name, cost }) => costRow(el("th", { scope: "row" }, name), cost));
  const card = el("section", { class: "card", id: "costs" },
    el("header", {}, el("h2", {}, "Machine code"), el("span", { class: "muted" }, "before → after; growth is in bytes")),
    REPORT.sizes.length > 0 && [costTable("Total of all cells, whatever the filters", totals), moreTotals],
    symbolShortage(),
    growthPicture(byGrowth),
    functions.length
      ? [costTable("Function", body, order), more]
      : el("p", { class: "body muted" }, !REPORT.sizes.length ? "No code could be compared."
        : measuredSymbols().length ? "No function matches the filters." : "No function's code changed."));
  return { card, symbols: functions };
}

/** @param {ChangedSymbol} symbol */
function costPart({ cost }) {
  return cost && el("div", { class: "card" },
    costTable("Machine code", el("tbody", {}, costRow(el("th", { scope: "row", class: "muted" }, costRemark(cost)), cost))));
}
