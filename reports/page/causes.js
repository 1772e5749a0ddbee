// The causes, the riskiest first, and the targets that each strikes.
"use strict";

const REACHES = {
  changed: "changed",
  some: "changed on some",
  elsewhere: "changed outside the filters",
  unchecked: "not checked",
  unchanged: "present and unchanged",
  absent: "absent",
};

/** @type {Record<string, keyof typeof REACHES>} */
const REACH_SIGNS = { x: "changed", "?": "unchecked", "=": "unchanged", ".": "absent" };

/** @type {("places" | "changes" | "cells")[]} */
const CAUSE_ORDERS = ["places", "changes", "cells"];

/** @type {Record<string, string>} */
const KINDS = { rewrite: "rewritten body", failure: "failure" };

/** @param {Cause} cause @param {Target[]} targets @param {string} sign */
function reached(cause, targets, sign) {
  return targets.filter((target) => cause.reach[target.index] === sign);
}

/**
 * A folded column shows the first of REACHES that any of its targets has.
 * @param {Cause} cause
 * @param {Extent} extent
 * @param {Column} column
 */
function reachSquare(cause, extent, column) {
  const groups = groupBy(column.targets, (target) => {
    const sign = cause.reach[target.index];
    return sign === "x" && !extent.targets.has(target) ? "elsewhere" : REACH_SIGNS[sign];
  });
  const found = Object.entries(REACHES).flatMap(([reach, word]) => {
    const count = groups.get(/** @type {keyof typeof REACHES} */ (reach))?.length;
    return count ? [{ reach, word, count }] : [];
  });
  const reach = found[0].reach === "changed" && found.length > 1 ? "some" : found[0].reach;
  const label = column.targets.length === 1
    ? `${column.title}: ${found[0].word}`
    : `${column.title}; ${found.map(({ word, count }) => `${count} ${word}`).join(", ")}`;
  return el("td", { class: "square", title: label }, el("i", { class: `reach ${reach}`, role: "img", "aria-label": label }));
}

/** @param {Cause} cause */
function reachLists(cause) {
  const lists = [["x", "Changed"], ["=", "Unchanged"], [".", "Absent"], ["?", "Not checked"]].map(([sign, word]) => (
    { word, names: reached(cause, REPORT.targets, sign).map((target) => target.name) }));
  return el("details", {},
    el("summary", {}, "Targets: ", lists.map(({ word, names }) => `${names.length} ${word.toLowerCase()}`).join(", ")),
    el("dl", {}, lists.flatMap(({ word, names }) => (
      names.length ? [el("dt", {}, word), el("dd", {}, el("code", {}, names.join(", ")))] : []))));
}

/** @param {Cause} cause */
function allChanges(cause) {
  return lazyFold("Every distinct change", async () => {
    const last = await lookUp("diffs", REPORT.cells.length - 1);
    await lookUp("diffs", -1);
    return [!last && el("p", { class: "muted" }, "This page had room for only these; report.json has them all."),
      figureList(TABLES.changes.filter((change) => change.cause === cause.index), changeFigure)];
  });
}

/** @param {Cause} cause @param {Shown} shown @param {HTMLElement} into */
async function fillCause(cause, shown, into) {
  const { cells = 0, changes = 0 } = shown.causes.get(cause) || {};
  const example = await lookUp("examples", cause.index);
  if (!example) {
    into.append(el("p", { class: "muted" }, "This page had no room for an example; report.json has one."));
    return;
  }
  const cell = REPORT.cells[example.cell];
  const grid = () => document.getElementById("grid")?.focus();
  into.append(el("div", { class: "stack" },
    el("p", { class: "muted" }, "Smallest example, in ", viewLink({ cell: cell.id }, {}, cell.id), ". ",
      el("button", { class: "link", click: grid }, `Show its ${counted(cells, "cell")}`)),
    example.change !== null
      ? changeFigure(TABLES.changes[example.change])
      : example.message && el("pre", { class: "message" }, example.message),
    el("div", { class: "commands" },
      commandBox("Reproduce", example.reproduce), example.accept && commandBox("Accept", example.accept)),
    el("div", { class: "folds" }, reachLists(cause),
      changes > 0 && symbolFold((symbol) => symbol.causes.includes(cause) && shown.admits(symbol)), changes > 1 && allChanges(cause))));
}

/** @param {[Cause, Extent]} entry @param {Column[]} columns */
function causeRow([cause, extent], columns) {
  const toggle = () => ({ cause: setting("cause") === cause.id ? "" : cause.id });
  return el("tr", { class: `cause ${RISKS[cause.risk]}`, "data-cause": cause.index },
    el("td", {}, riskBadge(cause.risk)),
    el("th", { scope: "row" },
      cause.mark && cause.mark !== "unknown" && [markBadge(cause.mark), " "],
      viewLink(toggle, { class: "summary", "aria-expanded": "false", tabindex: -1 }, prose(cause.summary)),
      el("small", {}, KINDS[cause.kind] && el("b", {}, KINDS[cause.kind]),
        el("span", {}, prose(cause.where)), el("code", {}, cause.id))),
    el("td", { class: "number places" }, extent.changes ? NUMBERS.format(extent.places) : ""),
    el("td", { class: "number changes muted" }, extent.changes ? NUMBERS.format(extent.changes) : ""),
    el("td", { class: "number cells" }, NUMBERS.format(extent.cells)),
    columns.map((column) => reachSquare(cause, extent, column)),
    el("td"));
}

/**
 * Opens the row of `cause`, and closes any other. A row that is not drawn yet is put at the top while it is open.
 * @param {HTMLElement} card
 * @param {Shown} shown
 * @param {Cause | undefined} cause
 */
async function openCause(card, shown, cause) {
  for (const row of card.querySelectorAll(".detail, .early")) row.remove();
  card.querySelector("[aria-expanded=true]")?.setAttribute("aria-expanded", "false");
  const extent = cause && shown.causes.get(cause);
  if (!extent) return;
  let row = card.querySelector(`[data-cause="${cause.index}"]`);
  if (!row) {
    row = causeRow([cause, extent], shown.columns);
    row.classList.add("early");
    card.querySelector("tbody")?.prepend(row);
  }
  const panel = el("div", { class: "panel" });
  const detail = el("tr", { class: `detail ${RISKS[cause.risk]}` }, el("td", { colspan: row.children.length }, panel));
  row.after(detail);
  row.querySelector("a")?.setAttribute("aria-expanded", "true");
  await busy(panel, fillCause(cause, shown, panel));
  for (const part of [detail, row]) part.scrollIntoView({ block: "nearest" });
}

/** @param {Shown} shown */
function causesCard({ causes, columns }) {
  const order = CAUSE_ORDERS.find((each) => each === setting("order"));
  const entries = [...causes];
  if (order) entries.sort(([, a], [, b]) => b[order] - a[order]);
  const total = REPORT.causes.length;
  const legend = el("ul", { class: "legend" });
  const card = el("section", { class: "card", id: "causes", hidden: !total },
    el("header", {}, el("h2", {}, "Causes"),
      el("span", { class: "muted" }, causes.size < total && `${NUMBERS.format(causes.size)} of ${NUMBERS.format(total)}, `,
        order ? `those with the most ${order} first` : "the riskiest first"), legend),
    setting("q") && symbolShortage());
  if (!causes.size) {
    card.append(el("p", { class: "body muted" }, "No cause matches the filters."));
    return card;
  }
  const body = el("tbody");
  const headings = [
    sortingHeading("Risk", "", !order),
    el("th", { scope: "col", class: "name" }, "Cause"),
    ...["Places", "Changes", "Cells"].map((word) => sortingHeading(word, word.toLowerCase(), order === word.toLowerCase())),
  ];
  card.append(matrixTable(headings, columns, body), paged(body, entries, 60, (entry) => causeRow(entry, columns)));
  /** @type {Record<string, boolean>} */
  const rare = {
    some: columns.some((column) => column.targets.length > 1),
    elsewhere: FILTERS.some(setting),
    unchecked: entries.some(([cause]) => cause.reach.includes("?")),
  };
  legend.append(...Object.entries(REACHES).filter(([reach]) => rare[reach] !== false)
    .map(([reach, word]) => el("li", {}, el("i", { class: `reach ${reach}` }), word)));
  arrowKeys(body, ".summary");
  return card;
}
