// The grid of cases by targets.
"use strict";

/** Rows are drawn about this many squares at a time. */
const SQUARES_AT_ONCE = 6000;

/**
 * Shows the worst of `cells`, and leads to it. It is solid only if it speaks for its whole column.
 * @param {Cell[] | undefined} cells Those of the square that are on show.
 * @param {number} all How many it has without the filters and the open cause.
 * @param {Column} column
 */
function gridSquare(cells, all, column) {
  if (!cells) return el("td", { class: "square" }, el("i", { class: "reach absent" }));
  const groups = byStatus(cells);
  const [status, [worst]] = groups[0];
  const counts = groups.map(([name, some]) => `${some.length} ${name}`);
  if (all > cells.length) counts.push(`${all - cells.length} not shown`);
  const label = all === 1 ? `${worst.id}: ${status}` : `${worst.row.name} on ${column.title}; ${counts.join(", ")}`;
  const mark = statusMark(status);
  mark.classList.toggle("partly", failingCount(cells) < all);
  return el("td", { class: "square" },
    viewLink({ cell: worst.id }, { title: label, "aria-label": label, tabindex: -1 }, mark));
}

/** @param {Cell[]} cells */
function failingCount(cells) {
  return cells.filter((cell) => STATUSES[cell.status].fails).length;
}

/**
 * @param {Cell[]} cells Those of one row.
 * @param {Column[]} columns
 * @param {Map<Target, Column>} columnOf
 */
function gridRow(cells, columns, columnOf) {
  const { suite, name, flavour } = cells[0].row;
  const [squares, whole] = [cells, cells[0].row.cells].map((some) => groupBy(some, (cell) => columnOf.get(cell.target)));
  return el("tr", {},
    el("th", { scope: "row" }, el("span", { class: "muted" }, `${suite} / `), name, " ",
      flavour && el("span", { class: "badge plain" }, flavour)),
    el("td", { class: "number cells" }, failingCount(cells) || ""),
    columns.map((column) => gridSquare(squares.get(column), whole.get(column)?.length || 0, column)),
    el("td"));
}

/**
 * @param {Cell[]} cells
 * @param {Column[]} columns
 * @param {Cause | undefined} cause The open cause, which `cells` all have.
 */
function gridCard(cells, columns, cause) {
  const legend = el("ul", { class: "legend" },
    byStatus(cells).map(([status]) => el("li", {}, statusMark(status), status)));
  const card = el("section", { class: "card", id: "grid", tabindex: -1 },
    el("header", {}, el("h2", {}, "Cells"),
      el("span", { class: "muted" }, NUMBERS.format(cells.length),
        cells.length < REPORT.cells.length && ` of ${NUMBERS.format(REPORT.cells.length)}`,
        cause && [" with the cause ", el("code", {}, cause.id), ". ", viewLink({ cause: "" }, {}, "Show all")]),
      legend));
  if (!cells.length) {
    card.append(el("p", { class: "body muted" }, "No cell matches the filters."));
    return card;
  }
  const rows = [...groupBy(cells, (cell) => cell.row).values()];
  const failing = new Set(rows.filter(failingCount));
  const columnOf = new Map(columns.flatMap((column) => column.targets.map((target) => [target, column])));
  const body = el("tbody");
  const headings = [el("th", { scope: "col", class: "name" }, "Case"), el("th", { scope: "col", class: "cells" }, "Failing")];
  card.append(matrixTable(headings, columns, body),
    paged(body, [...failing, ...rows.filter((row) => !failing.has(row))],
      Math.min(Math.ceil(SQUARES_AT_ONCE / columns.length), 100), (row) => gridRow(row, columns, columnOf)));
  if (body.querySelector(".fails.partly"))
    legend.append(el("li", {}, el("span", { class: "mark bad fails partly" }), cause ? "only some have it" : "only some"));
  arrowKeys(body, ".square a");
  return card;
}
