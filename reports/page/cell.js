// One cell, in a dialog: its facts, its causes and its diff.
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

/** @param {Cell} cell @param {Change[]} changes */
function cellCauses(cell, changes) {
  const byCause = groupBy(changes, (change) => change.cause);
  const list = el("ul", { class: "cell-causes" });
  const everything = Object.fromEntries([...FILTERS, "cell"].map((key) => [key, ""]));
  const more = paged(list, cell.causes, 40, (cause) => el("li", {}, riskBadge(cause.risk),
    viewLink({ ...everything, cause: cause.id }, {}, prose(cause.summary)),
    el("span", { class: "muted number" }, byCause.has(cause.index) && counted(byCause.get(cause.index)?.length || 0, "change"))));
  return [el("h3", {}, counted(cell.causes.length, "cause")), list, more];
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

/** @param {Cell} cell @param {HTMLElement} into */
async function fillCell(cell, into) {
  const [level, stage, input, golden, loader, reproduce] = (await lookUp("facts", cell.index)) || [];
  const diff = await lookUp("diffs", cell.index);
  const [message, changeIndexes, hunks] = diff || ["", [], []];
  const changes = changeIndexes.map((at) => TABLES.changes[at]);
  const facts = Object.entries({ Input: input, Golden: golden, "Level passed": level, Stage: stage, Loader: loader });
  const changeList = changes.length > 0 && figureList(changes, changeFigure);
  const ofOpenCause = cell.causes.length > 1
    ? changes.filter((change) => change.cause !== null && REPORT.causes[change.cause].id === setting("cause")) : [];
  // A run with options of its own compares with something other than goldens.
  const blessable = ["changed", "new"].includes(cell.status) && !REPORT.run.options;
  const causeIds = cell.causes.map((cause) => cause.id).join(",");
  into.append(el("div", { class: "stack" },
    el("dl", { class: "facts" }, facts.flatMap(([name, value]) => (value ? el("div", {}, el("dt", {}, name), el("dd", {}, el("code", {}, value))) : []))),
    reproduce && commandBox("Reproduce", reproduce),
    reproduce && blessable && commandBox("Accept", `${reproduce.replace("irgate run", "irgate bless")} --cause ${causeIds}`),
    message && el("pre", { class: "message" }, message),
    ofOpenCause.length > 0 && [el("h3", {}, "Changes of ", el("code", {}, setting("cause"))), figureList(ofOpenCause, changeFigure)],
    cell.causes.length > 0 && cellCauses(cell, changes),
    !diff && el("p", { class: "muted" }, "This page had no room for the details of this cell; report.json has them."),
    hunks.length > 0 && [el("h3", {}, "Before and after"), figureList(hunks, (at) => hunkFigure(TABLES.hunks[at]))],
    changeList && el("details", { open: !hunks.length }, el("summary", {}, counted(changes.length, "change"), ", one by one"), changeList)));
}

/** A dialog, and a function that shows a cell in it or closes it. */
function cellDialog() {
  const title = el("h2", { id: "cell-title" });
  const previous = el("button", { "aria-keyshortcuts": "p", title: "Key: p" }, "Previous");
  const next = el("button", { "aria-keyshortcuts": "n", title: "Key: n" }, "Next");
  const close = () => changeView({ cell: "" });
  const body = el("div", { class: "body", tabindex: -1 });
  const dialog = el("dialog", { "aria-labelledby": "cell-title", cancel: close },
    el("header", {}, title, previous, next, el("button", { click: close, title: "Key: Escape" }, "Close")), body);
  dialog.addEventListener("click", (event) => event.target === dialog && close());
  dialog.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "n") next.click();
    if (event.key === "p") previous.click();
  });

  /**
   * @param {Cell | undefined} cell
   * @param {Shown} shown
   * @param {Cell[]} listed Previous and Next go through those of them that fail.
   */
  function show(cell, shown, listed) {
    if (!cell) {
      dialog.close();
      return;
    }
    const stops = failingCount(listed) ? listed.filter((each) => STATUSES[each.status].fails) : listed;
    /** @param {HTMLButtonElement} button @param {Cell | undefined} to */
    const aim = (button, to) => {
      button.disabled = !to;
      button.onclick = () => to && changeView({ cell: to.id });
    };
    aim(previous, stops.filter((each) => each.index < cell.index).pop());
    aim(next, stops.find((each) => each.index > cell.index));
    title.replaceChildren(el("span", { class: `badge ${STATUSES[cell.status].tone}` }, cell.status), " ", cell.id);
    const content = el("div", { class: "stack" }, neighbours(cell, shown));
    body.replaceChildren(content);
    if (!dialog.open) dialog.showModal();
    body.focus();
    fillCell(cell, content);
  }
  return { dialog, show };
}
