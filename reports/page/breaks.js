// The breaks of the ABI, each with the places or the layouts of both sides.
"use strict";

function abiBreaks() {
  return REPORT.causes.filter(({ risk, kind }) => risk === "abi" && kind !== "failure" && kind !== "status");
}

/** @param {Cause} cause @param {HTMLElement} into */
async function fillBreak(cause, into) {
  const symbols = [...groupBy(REPORT.symbols.filter(({ causes }) => causes.includes(cause)), ({ name }) => name).values()];
  const body = symbols.length ? await lookUp("bodies", symbols[0][0].index) : undefined;
  const whole = (body?.hunks || []).map((at) => TABLES.hunks[at]).filter(([title]) => title.startsWith("ABI of "));
  const change = (await lookUp("examples", cause.index))?.change;
  into.append(el("div", { class: "stack" },
    // Of several, it is not known which belongs to this cause.
    whole.length === 1 && symbols[0][0].causes.filter(({ risk }) => risk === "abi").length === 1 ? hunkFigure(whole[0])
      : typeof change === "number" ? changeFigure(TABLES.changes[change])
        : el("p", { class: "muted" }, "This page had no room for an example; report.json has one."),
    symbols.length > 0 && symbolFold((symbol) => symbol.causes.includes(cause))));
}

/** @param {Shown} shown @returns {Evidence} */
function breaksCard({ causes }) {
  const breaks = abiBreaks().filter((cause) => causes.has(cause));
  const list = el("div", { class: "body stack" });
  const more = paged(list, breaks, 10, (cause) => {
    const item = el("article", { class: "stack" }, el("h3", {}, causeLink(cause)),
      REPORT.targets.length > 1 && el("p", { class: "muted" }, prose(cause.where)));
    busy(item, fillBreak(cause, item));
    return item;
  });
  return {
    card: el("section", { class: "card", id: "breaks" },
      el("header", {}, el("h2", {}, "Breaks of the ABI"), el("span", { class: "muted" }, "old on the left, new on the right")),
      breaks.length ? [list, more]
        : el("p", { class: "body muted" }, abiBreaks().length ? "No break matches the filters."
          : "No break was found. The answer above says how much was checked.")),
  };
}
