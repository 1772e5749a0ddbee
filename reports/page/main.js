// The verdict, the filters, and drawing what the address asks for.
"use strict";

/** @param {Run} run */
function conditions(run) {
  const notes = [
    run.filters && ["Only some cells ran:", run.filters],
    run.options && ["Options:", run.options],
    ...run.suites.map((suite) => suite.relaxations.length > 0 && [`Rules relaxed in ${suite.name}:`, suite.relaxations.join("; ")]),
  ];
  return notes.map((note) => note && el("p", { class: "condition" }, note[0], " ", el("code", {}, note[1])));
}

/** @param {Run} run */
function verdictCard(run) {
  const groups = byStatus(REPORT.cells);
  return el("section", { class: `card verdict ${run.passed ? "good" : "bad"}` },
    el("span", { class: "seal", "aria-hidden": "true" }, run.passed ? "✓" : "✕"),
    el("div", {}, el("h1", {}, run.verdict), el("p", {}, run.tally, "."), conditions(run)),
    el("div", { class: "statuses" },
      el("div", { class: "bar", "aria-hidden": "true" },
        groups.map(([status, cells]) => el("i", { class: STATUSES[status].tone, style: `flex-grow: ${cells.length}` }))),
      el("ul", { class: "legend" }, groups.map(([status, cells]) => el("li", {},
        viewLink({ status }, {}, statusMark(status), el("b", {}, NUMBERS.format(cells.length)), " ", status))))));
}

/** @param {Run} run */
function notesCard(run) {
  return run.notes.length > 0 && el("section", { class: "card" },
    el("header", {}, el("h2", {}, "How the IR was read")),
    el("div", { class: "body" }, ...run.notes.map((note) => el("p", {}, note))));
}

/** @param {Run} run */
function unusedCard(run) {
  const more = run.unusedCount - run.unused.length;
  return run.unusedCount > 0 && el("section", { class: "card" },
    el("header", {}, el("h2", {}, counted(run.unusedCount, "unused golden")),
      el("span", { class: "muted" }, "A golden that no cell uses fails the gate.")),
    el("div", { class: "body" },
      el("pre", { class: "message", tabindex: 0 }, run.unused.join("\n"), more > 0 && `\nand ${NUMBERS.format(more)} more`),
      commandBox("Remove", run.prune)));
}

/** @param {Run} run */
function colophon(run) {
  return el("footer", { class: "muted" },
    el("dl", {}, run.suites.flatMap((suite) => [el("dt", {}, "Suite ", suite.name), el("dd", {}, el("code", {}, suite.producer))])),
    el("p", {}, `irgate ${run.tool} on ${run.machine}. Keys: / searches, arrows move in a table, Enter opens, `,
      "n and p step through cells, Escape closes."));
}

/** @param {string} value @param {string} [label] */
function option(value, label = value) {
  return el("option", { value }, label);
}

/** The controls, and a function that sets them from the address. */
function filterBar() {
  /** @param {string} name @param {string} label @param {(Child | Child[])[]} options */
  const choice = (name, label, ...options) => el("select", { name, "aria-label": label }, ...options);
  const search = el("input", { type: "search", name: "q", placeholder: "Search causes and cells", "aria-label": "Search" });
  /** @param {string} name @param {string} label @param {string} all @param {string[]} values */
  const choiceIfAny = (name, label, all, values) => (new Set(values).size < 2 ? [] : [
    choice(name, label, option("", all), [...new Set(values)].filter(Boolean).sort().map((value) => option(value)))]);
  const traitGroups = Object.entries(TRAITS).map(([trait, label]) => (
    el("optgroup", { label }, columnsOf(REPORT.targets, trait).map((column) => option(column.filter, column.label)))));
  const controls = [
    search,
    choice("risk", "Risk", option("", "Any risk"), Object.keys(RISKS).map((risk) => option(risk))),
    choice("status", "Status", option("", "Any status"), option("failing"), byStatus(REPORT.cells).map(([status]) => option(status))),
    ...choiceIfAny("suite", "Suite", "All suites", REPORT.rows.map((row) => row.suite)),
    ...choiceIfAny("variant", "Style or variant", "All variants", REPORT.rows.map((row) => row.flavour)),
    choice("target", "Targets", option("", "All targets"), traitGroups,
      el("optgroup", { label: "target" }, REPORT.targets.map(({ name }) => option(`name:${name}`, name)))),
    choice("fold", "Fold targets", option("none", "Not folded"),
      Object.entries(TRAITS).map(([trait, label]) => option(trait, `Fold by ${label}`))),
  ];
  for (const control of controls)
    control.addEventListener("input", () => changeView({ [control.name]: control.value }));
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === search) return;
    event.preventDefault();
    search.focus();
  });
  const clear = el("button", { class: "link" }, "Clear filters");
  clear.addEventListener("click", () => {
    changeView(Object.fromEntries(FILTERS.map((key) => [key, ""])));
    search.focus();
  });
  /** @param {Shown} shown */
  function update(shown) {
    for (const control of controls) {
      const value = control.name === "fold" ? shown.fold : setting(control.name);
      if (control.value !== value) control.value = value;
    }
    clear.hidden = !FILTERS.some(setting);
  }
  return { bar: el("div", { class: "filters", role: "search" }, controls, clear), update };
}

function main() {
  const { run } = REPORT;
  const filters = filterBar();
  const cellView = cellDialog();
  const missing = el("p", { class: "card missing warn", role: "alert" });
  let causes = el("section");
  let grid = el("section");
  document.body.append(
    masthead("report", [
      run.commit && `commit ${run.commit.slice(0, 12)}${run.dirty ? " with local changes" : ""}`,
      `level ${run.level}`,
      `LLVM ${run.llvm}`,
      run.time.replace(/T(\d+:\d+).*/, " $1 UTC"),
    ]),
    el("main", {}, verdictCard(run), missing, notesCard(run), unusedCard(run), filters.bar, causes, grid, colophon(run)),
    cellView.dialog);

  /** @type {Shown} */
  let shown;
  /** @type {Cell[]} */
  let listed;
  /** @type {string[]} */
  let drawn = [];
  // Each part is drawn again only if it has to be, as that loses the focus.
  function draw() {
    const wanted = [[...FILTERS, "fold"].map(setting).join("\n"), setting("cause"), setting("cell")];
    const stale = wanted.findIndex((value, at) => value !== drawn[at]);
    drawn = wanted;
    const cause = REPORT.causes.find((each) => each.id === wanted[1]);
    const cell = REPORT.cells.find((each) => each.id === wanted[2]);
    const lost = (!cause && wanted[1]) || (!cell && wanted[2]);
    missing.hidden = !lost;
    missing.textContent = `This report has nothing called ${lost}.`;
    if (stale === 0) {
      shown = applyFilters();
      filters.update(shown);
      causes.replaceWith((causes = causesCard(shown)));
    }
    if (stale === 0 || stale === 1) {
      const open = cause && shown.causes.includes(cause) ? cause : undefined;
      listed = open ? shown.cells.filter((each) => each.causes.includes(open)) : shown.cells;
      grid.replaceWith((grid = gridCard(listed, shown.columns, open)));
      openCause(causes, open);
    }
    if (stale >= 0) cellView.show(cell, shown, listed);
  }
  addEventListener("hashchange", draw);
  draw();
}

main();
