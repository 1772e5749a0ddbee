// Who did it: the pass that changed a function, and the part of the compiler that each cause comes from.
"use strict";

/** @type {Record<string, string>} */
const PARTS = {
  "front end": "From the front end",
  optimiser: "From the optimiser",
  "back end": "From the back end",
  unknown: "Of no single part, or not traced",
};

/** @param {Origin} origin */
function originSymbol({ cell, name }) {
  return REPORT.symbols.find((symbol) => symbol.name === name && symbol.cell.id === cell);
}

/** @param {Origin} origin */
function originPart({ part, pass, reason, diff }) {
  return [
    el("p", {}, pass ? ["It differs from the pass ", el("code", {}, pass), ` of the ${part} on.`]
      : part === "unknown" ? "It could not be traced." : `It differs from the ${part} on.`, reason && ` No pass is named: ${reason}.`),
    diff && hunkFigure([`after ${pass || `the ${part}`}`, diff]),
  ];
}

/** @param {Shown} shown @returns {Evidence} */
function originsCard({ causes, admits }) {
  const byPart = groupBy([...causes.keys()].filter(({ part }) => part), ({ part }) => part);
  const traced = REPORT.origins.flatMap((origin) => {
    const symbol = originSymbol(origin);
    return symbol && admits(symbol) ? [{ origin, symbol }] : [];
  });
  const card = el("section", { class: "card", id: "origins" },
    el("header", {}, el("h2", {}, "Origins"), el("span", { class: "muted" }, "each cause is traced in the file of its example")),
    el("div", { class: "body stack" },
      traced.flatMap(({ origin, symbol }) => [el("h3", {}, symbolLink(symbol)), ...originPart(origin)]),
      Object.entries(PARTS).filter(([part]) => byPart.has(part)).map(([part, heading]) => (
        el("details", { open: byPart.size === 1 }, el("summary", {}, `${heading}: ${counted(byPart.get(part)?.length || 0, "cause")}`),
          causeList(byPart.get(part) || [], []).slice(1)))),
      !traced.length && !byPart.size && el("p", { class: "muted" }, "Nothing that was traced is on show.")));
  return { card, symbols: traced.map(({ symbol }) => symbol) };
}
