// The causes, the riskiest first, and the targets that each strikes.
"use strict";

const REACHES = {
  changed: "changed",
  some: "changed on some",
  unchanged: "present and unchanged",
  absent: "absent",
};

/** @type {Record<string, string>} */
const KINDS = { rewrite: "rewritten body", failure: "failure" };

/** @param {Cause} cause @param {Target[]} targets @param {string} sign */
function reached(cause, targets, sign) {
  return targets.filter((target) => cause.reach[target.index] === sign);
}

/** @param {Cause} cause @param {Column} column */
function reachSquare(cause, column) {
  const changed = reached(cause, column.targets, "x").length;
  const unchanged = reached(cause, column.targets, "=").length;
  const reach = changed === column.targets.length ? "changed" : changed ? "some" : unchanged ? "unchanged" : "absent";
  const label = column.targets.length === 1
    ? `${column.title}: ${REACHES[reach]}`
    : `${column.title}; ${changed} changed, ${unchanged} unchanged, ${column.targets.length - changed - unchanged} absent`;
  return el("td", { class: "square", title: label }, el("i", { class: `reach ${reach}`, role: "img", "aria-label": label }));
}

/** @param {Cause} cause */
function reachLists(cause) {
  const lists = [["x", "Changed"], ["=", "Unchanged"], [".", "Absent"]].map(([sign, word]) => (
    { word, names: reached(cause, REPORT.targets, sign).map((target) => target.name) }));
  return el("details", {},
    el("summary", {}, "Targets: ", lists.map(({ word, names }) => `${names.length} ${word.toLowerCase()}`).join(", ")),
    el("dl", {}, lists.flatMap(({ word, names }) => (
      names.length ? [el("dt", {}, word), el("dd", {}, el("code", {}, names.join(", ")))] : []))));
}

/** @param {Cause} cause */
function allChanges(cause) {
  const list = el("div", { class: "stack" });
  const details = el("details", { toggle: fill }, el("summary", {}, "Every distinct change"), list);
  async function fill() {
    if (!details.open) return;
    const last = await lookUp("diffs", REPORT.cells.length - 1);
    await lookUp("diffs", -1);
    const figures = el("div", { class: "stack" });
    const changes = TABLES.changes.filter((change) => change.cause === cause.index);
    list.replaceChildren(figures, paged(figures, changes, 25, changeFigure));
    if (!last) list.prepend(el("p", { class: "muted" }, "This page had room for only these; report.json has them all."));
  }
  return details;
}

/** @param {Cause} cause @param {HTMLElement} into */
async function fillCause(cause, into) {
  const example = await lookUp("examples", cause.index);
  if (!example) {
    into.append(el("p", { class: "muted" }, "This page had no room for an example; report.json has one."));
    return;
  }
  const cell = REPORT.cells[example.cell];
  const grid = () => document.getElementById("grid")?.focus();
  into.append(el("div", { class: "stack" },
    el("p", { class: "muted" }, "Smallest example, in ", viewLink({ cell: cell.id }, {}, cell.id), ". ",
      el("button", { class: "link", click: grid }, `Show its ${counted(cause.cells, "cell")}`)),
    example.change !== null
      ? changeFigure(TABLES.changes[example.change])
      : example.message && el("pre", { class: "message" }, example.message),
    el("div", { class: "commands" },
      commandBox("Reproduce", example.reproduce), example.accept && commandBox("Accept", example.accept)),
    el("div", { class: "folds" }, reachLists(cause), cause.changes > 1 && allChanges(cause))));
}

/** @param {Cause} cause @param {Column[]} columns */
function causeRow(cause, columns) {
  const toggle = () => ({ cause: setting("cause") === cause.id ? "" : cause.id });
  return el("tr", { class: `cause ${RISKS[cause.risk]}`, "data-cause": cause.index },
    el("td", {}, riskBadge(cause.risk)),
    el("th", { scope: "row" },
      viewLink(toggle, { class: "summary", "aria-expanded": "false", tabindex: -1 }, prose(cause.summary)),
      el("small", {}, KINDS[cause.kind] && el("b", {}, KINDS[cause.kind]), el("span", {}, prose(cause.where)), el("code", {}, cause.id))),
    el("td", { class: "number muted" }, cause.changes ? NUMBERS.format(cause.changes) : ""),
    el("td", { class: "number cells" }, NUMBERS.format(cause.cells)),
    columns.map((column) => reachSquare(cause, column)),
    el("td"));
}

/**
 * Opens the row of `cause`, and closes any other.
 * @param {HTMLElement} card
 * @param {Cause | undefined} cause
 */
async function openCause(card, cause) {
  card.querySelector(".detail")?.remove();
  card.querySelector("[aria-expanded=true]")?.setAttribute("aria-expanded", "false");
  if (!cause) return;
  const find = () => card.querySelector(`[data-cause="${cause.index}"]`);
  const more = card.querySelector(":scope > .more");
  while (!find() && more instanceof HTMLElement && !more.hidden) more.click();
  const row = find();
  if (!row) return;
  const panel = el("div", { class: "panel" });
  const detail = el("tr", { class: `detail ${RISKS[cause.risk]}` }, el("td", { colspan: row.children.length }, panel));
  row.after(detail);
  row.querySelector("a")?.setAttribute("aria-expanded", "true");
  await fillCause(cause, panel);
  for (const part of [detail, row]) part.scrollIntoView({ block: "nearest" });
}

/** @param {Shown} shown */
function causesCard({ causes, columns }) {
  const folded = columns.some((column) => column.targets.length > 1);
  const legend = el("ul", { class: "legend" }, Object.entries(REACHES).map(([reach, word]) => (
    (folded || reach !== "some") && el("li", {}, el("i", { class: `reach ${reach}` }), word))));
  const total = REPORT.causes.length;
  const card = el("section", { class: "card", id: "causes", hidden: !total },
    el("header", {}, el("h2", {}, "Causes"),
      el("span", { class: "muted" }, causes.length < total ? `${causes.length} of ${total}` : "the riskiest first"), legend));
  if (!causes.length) {
    card.append(el("p", { class: "body muted" }, "No cause matches the filters."));
    return card;
  }
  const body = el("tbody");
  const headings = ["Risk", "Cause", "Changes", "Cells"].map((word) => el("th", { scope: "col", class: word.toLowerCase() }, word));
  card.append(matrixTable(headings, columns, body), paged(body, causes, 60, (cause) => causeRow(cause, columns)));
  arrowKeys(body, ".summary");
  return card;
}
