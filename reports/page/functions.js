// The changed functions by their marks, and the view of one function.
"use strict";

/** @type {Record<string, {tone: string, meaning: string}>} The worst first. */
const MARKS = {
  refuted: { tone: "bad", meaning: "An input was found, and run, on which the two sides differ." },
  suspect: { tone: "warn", meaning: "The sides seem to differ, but no input has shown it." },
  unknown: { tone: "plain", meaning: "It is neither proved nor refuted." },
  "not tried": { tone: "plain", meaning: "The prover was not asked; --prove asks it." },
  "proved-if-promises": { tone: "info", meaning: "It does the same if the new side's flags and attributes are true." },
  proved: { tone: "good", meaning: "It does the same for all inputs." },
};

/** @param {string} mark */
function markBadge(mark) {
  return el("span", { class: `badge proof ${MARKS[mark].tone}`, title: MARKS[mark].meaning }, mark);
}

/** @param {ChangedSymbol} symbol */
function symbolLink(symbol) {
  return viewLink({ cell: symbol.cell.id, function: symbol.name }, { class: "symbol", title: symbol.label },
    el("code", {}, symbol.label));
}

/**
 * The cell, without the parts of its id that all cells share.
 * @param {Cell} cell
 */
function placeOf({ row, target }) {
  return [REPORT.run.suites.length > 1 && row.suite, row.name, REPORT.targets.length > 1 && target.label, row.flavour]
    .filter(Boolean).join(" / ");
}

/**
 * The symbol of that name in the open cell, or in any if none is open.
 * @param {string} name
 */
function openSymbol(name) {
  const id = setting("cell");
  return REPORT.symbols.find((symbol) => symbol.name === name && (!id || symbol.cell.id === id));
}

/** @param {ChangedSymbol[]} alike One function, in the cells where the same is said of it. */
function symbolHeading([symbol, ...others]) {
  return el("th", { scope: "row" }, symbolLink(symbol),
    el("small", {}, placeOf(symbol.cell), others.length > 0 && ` and ${counted(others.length, "other cell")}`));
}

/** Says so if the page had no room for some symbols. */
function symbolShortage() {
  return !hasAllSymbols() && el("p", { class: "body muted" },
    `This page had room for ${NUMBERS.format(DATA.symbols.kept)} of ${counted(DATA.symbols.all, "changed symbol")}, `,
    "the worst first. Its lists and its search know only those; report.json has them all.");
}

/** @param {(symbol: ChangedSymbol) => boolean} wanted */
function symbolFold(wanted) {
  return lazyFold("Its functions and symbols", async () => {
    await loadSymbols();
    const groups = [...groupBy(REPORT.symbols.filter(wanted), ({ name, mark }) => `${name} ${mark}`).values()];
    const body = el("tbody");
    const more = paged(body, groups, 25, (alike) => (
      el("tr", {}, symbolHeading(alike), el("td", { class: "number" }, alike[0].mark && markBadge(alike[0].mark)))));
    return [symbolShortage(), groups.length ? el("table", { class: "list card" }, body) : el("p", { class: "muted" }, "There are none."), more];
  });
}

/** @param {ChangedSymbol} symbol */
function counterexample({ evidence }) {
  return evidence && el("pre", { class: "message" }, evidence.join("\n"));
}

/** @param {Shown} shown @returns {Evidence} */
function behaviourCard({ admits }) {
  const order = Object.keys(MARKS);
  const byMark = groupBy(REPORT.symbols.filter((symbol) => symbol.mark && admits(symbol)), (symbol) => symbol.mark);
  const chosen = setting("mark");
  const functions = order.filter((mark) => !chosen || mark === chosen).flatMap((mark) => byMark.get(mark) || []);
  const groups = [...groupBy(functions, ({ name, mark, reason }) => [name, mark, reason].join("\n")).values()];
  const body = el("tbody");
  const more = paged(body, groups, 50, (alike) => el("tr", {},
    el("td", {}, markBadge(alike[0].mark || "")), symbolHeading(alike),
    el("td", { class: "finding" }, prose(alike[0].reason || ""), counterexample(alike[0]))));
  const chips = order.filter((mark) => byMark.has(mark)).map((mark) => el("li", {},
    viewLink({ mark: mark === chosen ? "" : mark }, { class: `chip ${MARKS[mark].tone}`, "aria-current": mark === chosen && "true", title: MARKS[mark].meaning },
      el("b", {}, NUMBERS.format(byMark.get(mark)?.length || 0)), " ", mark)));
  const card = el("section", { class: "card", id: "functions" },
    el("header", {}, el("h2", {}, "Changed functions"), el("span", { class: "muted" }, "the worst first"), el("ul", { class: "legend" }, chips)),
    symbolShortage(),
    groups.length
      ? [el("table", { class: "list" }, body), more]
      : el("p", { class: "body muted" }, REPORT.symbols.some((symbol) => symbol.mark) ? "No function matches the filters." : "No function changed."));
  return { card, symbols: groups.map(([first]) => first) };
}

/** @param {ChangedSymbol} symbol */
function proofPart(symbol) {
  const { mark, reason, programs, assumes } = symbol;
  return mark ? [
    el("p", {}, markBadge(mark), " ", reason ? prose(`${reason[0].toUpperCase()}${reason.slice(1)}.`) : MARKS[mark].meaning),
    counterexample(symbol),
    programs && el("p", { class: "muted" }, "As programs: ", el("code", {}, `${programs}.old.ll`), " and ", el("code", {}, ".new.ll")),
    assumes && el("p", { class: "muted" }, "The proof rests on these, which changed and are not proved: ", el("code", {}, assumes.join(", "))),
  ] : [];
}

/** @type {Record<string, string>} By what the title of a hunk begins with. */
const HUNK_HEADINGS = {
  ABI: "Places and layouts, before and after",
  IR: "IR, before and after",
  code: "Machine code, before and after",
  size: "Machine code, before and after",
};

/** @param {ChangedSymbol} symbol @param {HTMLElement} into */
async function fillFunction(symbol, into) {
  const body = await lookUp("bodies", symbol.index);
  const changes = (body?.changes || []).map((at) => TABLES.changes[at]);
  const hunks = groupBy((body?.hunks || []).map((at) => TABLES.hunks[at]), ([title]) => HUNK_HEADINGS[title.split(" of @")[0]] || HUNK_HEADINGS.IR);
  const origin = REPORT.origins.find((each) => originSymbol(each) === symbol);
  into.append(el("div", { class: "stack" },
    factList({
      Symbol: symbol.demangled && symbol.name,
      Source: symbol.source,
      Input: symbol.cell.input,
      Cell: viewLink({ cell: symbol.cell.id, function: "" }, {}, symbol.cell.id),
    }),
    proofPart(symbol),
    costPart(symbol),
    origin && originPart(origin),
    symbol.causes.length > 0 && causeList(symbol.causes, changes),
    !body && el("p", { class: "muted" }, "This page had no room for the diffs of this symbol; report.json has them."),
    [...new Set(Object.values(HUNK_HEADINGS))].filter((heading) => hunks.has(heading)).flatMap((heading) => (
      [el("h3", {}, heading), figureList(hunks.get(heading) || [], hunkFigure)])),
    changeList(changes, !hunks.size)));
}
