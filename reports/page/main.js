// The verdict, and drawing what the address asks for.
"use strict";

/** @param {Run} run */
function conditions(run) {
  const notes = [
    run.filters && ["Only some cells ran:", run.filters],
    run.options && ["Options:", run.options],
    ...run.suites.map((suite) => suite.relaxations.length > 0 && [`Rules relaxed in ${suite.name}:`, suite.relaxations.join("; ")]),
  ];
  return [
    ...notes.map((note) => note && el("p", { class: "condition" }, note[0], " ", el("code", {}, note[1]))),
    ...run.notes.map((note) => el("p", { class: "condition" }, note)),
  ];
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
        viewLink({ status, answer: "" }, {}, statusMark(status), el("b", {}, NUMBERS.format(cells.length)), " ", status))))));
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
      "n and p step through cells and functions, Escape closes."));
}

function drawPage() {
  const { run } = REPORT;
  const answers = answersCard();
  const filters = filterBar();
  const sheets = sheetDialog();
  const missing = el("p", { class: "card missing warn", role: "alert", hidden: true });
  const cards = el("div", { class: "cards" });
  const page = el("main", {}, verdictCard(run), missing, answers.card, unusedCard(run), filters.bar, cards, colophon(run));
  document.body.append(
    masthead("report", [
      run.commit && `commit ${run.commit.slice(0, 12)}${run.dirty ? " with local changes" : ""}`,
      `level ${run.level}`,
      `LLVM ${run.llvm}`,
      run.time.replace(/T(\d+:\d+).*/, " $1 UTC"),
    ]),
    page, sheets.dialog);

  /** @type {Shown} */
  let shown;
  /** @type {Evidence | undefined} */
  let evidence;
  let causes = el("section");
  /** @type {Cell[]} */
  let listed;
  /** @type {Question | undefined} */
  let question;
  /** @type {string[]} */
  let drawn = [];
  // Each part is drawn again only if it has to be, as that loses the focus.
  function draw() {
    const wanted = [[...FILTERS, "fold", "answer", "order", "mark"], ["cause"], ["cell", "function"]]
      .map((keys) => keys.map(setting).join("\n"));
    const stale = wanted.findIndex((value, at) => value !== drawn[at]);
    drawn = wanted;
    const isNewQuestion = question && question !== openQuestion();
    question = openQuestion();
    if (stale === 0) {
      const focus = document.activeElement?.id;
      shown = applyFilters();
      filters.update(shown);
      answers.update();
      evidence = openEvidence(shown);
      cards.replaceChildren(...(evidence ? [evidence.card] : [(causes = causesCard(shown)), el("section")]));
      if (isNewQuestion && cards.getBoundingClientRect().top > innerHeight - 200) cards.scrollIntoView();
      if (focus) document.getElementById(focus)?.focus();
    }
    const cause = REPORT.causes.find((each) => each.id === setting("cause"));
    const open = cause && shown.causes.has(cause) ? cause : undefined;
    if (stale === 0 || stale === 1) {
      listed = open ? shown.cells.filter((each) => each.causes.includes(open)) : shown.cells;
      if (!evidence) {
        cards.lastChild?.replaceWith(gridCard(listed, shown.columns, open));
        openCause(causes, shown, open);
      }
    }
    const cell = REPORT.cells.find((each) => each.id === setting("cell"));
    const symbol = openSymbol(setting("function"));
    if (stale >= 0) sheets.show(symbol ? functionSheet(symbol, evidence?.symbols || []) : cell && cellSheet(cell, shown, listed));
    missing.textContent = [...absentees(), ...(cause && !open ? [`The filters hide the cause ${cause.id}.`] : [])].join(" ");
    missing.hidden = !missing.textContent;
    renewLinks();
  }

  async function follow() {
    const name = setting("function");
    if (name) await loadSymbols(DATA.symbols.leading);
    if (setting("q") || openQuestion().evidence || (name && !openSymbol(name))) await loadSymbols();
    draw();
  }
  addEventListener("hashchange", () => busy(page, follow()));
  return follow();
}

busy(document.body, loadReport().then(drawPage));
