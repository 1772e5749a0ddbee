// One cell: its facts, its causes and its diff.
"use strict";

/**
 * The other cells of its square in the grid.
 * @param {Cell} cell
 * @param {Shown} shown
 */
function neighbours(cell, { columns }) {
  const targets = columns.find((column) => column.targets.includes(cell.target))?.targets || [];
  const cells = cell.row.cells.filter((other) => targets.includes(other.target));
  const links = cells.length > 1 && el("nav", { class: "neighbours", "aria-label": "Targets folded with this one" },
    cells.map((other) => viewLink({ cell: other.id },
      { "aria-current": other === cell && "true", "aria-label": `${other.target.name}: ${other.status}` },
      statusMark(other.status), other.target.name)));
  if (cells.length <= 10) return links;
  const counts = byStatus(cells).map(([status, some]) => `${some.length} ${status}`);
  return el("details", {}, el("summary", {}, `${cells.length} targets in this column: ${counts.join(", ")}`), links);
}

/** @param {Cause[]} causes @param {Change[]} changes */
function causeList(causes, changes) {
  const byCause = groupBy(changes, (change) => change.cause);
  const list = el("ul", { class: "cell-causes" });
  const more = paged(list, causes, 40, (cause) => el("li", {}, riskBadge(cause.risk), causeLink(cause),
    el("span", { class: "muted number" }, byCause.has(cause.index) && counted(byCause.get(cause.index)?.length || 0, "change"))));
  return [el("h3", {}, counted(causes.length, "cause")), list, more];
}

/** @param {Record<string, Child>} facts Empty ones are left out. */
function factList(facts) {
  return el("dl", { class: "facts" }, Object.entries(facts).map(([name, value]) => (
    value && el("div", {}, el("dt", {}, name), el("dd", {}, el("code", {}, value))))));
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => Node} draw
 */
function figureList(items, draw) {
  const figures = el("div", { class: "stack" });
  return el("div", { class: "stack" }, figures, paged(figures, items, 20, draw));
}

/** @param {Change[]} changes @param {boolean} open */
function changeList(changes, open) {
  return changes.length > 0 && el("details", { open },
    el("summary", {}, counted(changes.length, "change"), ", one by one"), figureList(changes, changeFigure));
}

/**
 * The command that accepts `causes` in `cell`, if they can be accepted. Its label says how much it takes.
 * @param {Cell} cell
 * @param {string | undefined} reproduce
 * @param {Cause[]} causes
 */
function acceptBox(cell, reproduce, causes) {
  // A run with options of its own compares with something other than goldens.
  if (!reproduce || !["changed", "new"].includes(cell.status) || REPORT.run.options) return undefined;
  const breaks = causes.filter((cause) => cause.risk === "abi").length;
  const label = cell.causes.length < 2 ? "Accept"
    : causes.length === 1 ? "Accept this cause"
      : `Accept all ${causes.length} causes${breaks ? `, ${breaks} of risk abi` : ""}`;
  return commandBox(label, `${reproduce.replace("irgate run", "irgate bless")} --cause ${causes.map((cause) => cause.id).join(",")}`);
}

/** @param {Cell} cell @param {Shown} shown @param {HTMLElement} into */
async function fillCell(cell, shown, into) {
  const [level, stage, golden, loader, reproduce] = (await lookUp("facts", cell.index)) || [];
  const diff = await lookUp("diffs", cell.index);
  const [message, changeIndexes, hunks] = diff || ["", [], []];
  const changes = changeIndexes.map((at) => TABLES.changes[at]);
  const open = cell.causes.length > 1 && cell.causes.find((cause) => cause.id === setting("cause"));
  into.append(el("div", { class: "stack" },
    setting("function") && el("p", { class: "card missing warn" }, hasAllSymbols() ? "This cell has no changed symbol called " : "This page does not have ", setting("function"), "."),
    neighbours(cell, shown),
    factList({ Input: cell.input, Golden: golden, "Level passed": level, Stage: stage, Loader: loader }),
    reproduce && commandBox("Reproduce", reproduce),
    message && el("pre", { class: "message" }, message),
    open && [el("h3", {}, "Changes of ", el("code", {}, open.id)), acceptBox(cell, reproduce, [open]),
      figureList(changes.filter((change) => change.cause === open.index), changeFigure)],
    cell.causes.length > 0 && causeList(cell.causes, changes),
    acceptBox(cell, reproduce, cell.causes),
    changes.some((change) => change.symbol) && symbolFold((symbol) => symbol.cell === cell),
    !diff && el("p", { class: "muted" }, "This page had no room for the details of this cell; report.json has them."),
    hunks.length > 0 && [el("h3", {}, "Before and after"), figureList(hunks, (at) => hunkFigure(TABLES.hunks[at]))],
    changeList(changes, !hunks.length)));
}
