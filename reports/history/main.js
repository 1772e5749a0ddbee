// The dashboard: what shifted, each benchmark's trend, and conformance. The
// view is kept in the address's fragment, so that a link shows the same chart.
"use strict";

const MOST_EVENTS = 6, MOST_MOVES = 3, MOST_ROWS = 300;

function currentView() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const usual = HISTORY.series[HISTORY.events[0]?.moves[0].series ?? 0];
  const named = HISTORY.series.filter((series) => series.name === asked.get("benchmark"));
  const ofBenchmark = named.length ? named : HISTORY.series.filter((series) => series.name === usual.name);
  const { name = "", metric = "" } = ofBenchmark.find((series) => series.metric === (asked.get("metric") ?? usual.metric)) ?? ofBenchmark[0] ?? {};
  return { benchmark: name, metric, last: Number(asked.get("last")) || Infinity };
}

/**
 * The address of the present view with `changes`.
 * @param {Record<string, string>} changes
 */
function addressOf(changes) {
  return `#${new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))), ...changes })}`;
}

/** @param {Series} series */
function linkTo({ name, metric }) {
  const target = { benchmark: name, metric };
  /** @param {Event} event */
  function click(event) {
    event.preventDefault();
    location.hash = addressOf(target);
    document.getElementById("trend")?.scrollIntoView({ block: "nearest" });
  }
  return el("a", { href: `#${new URLSearchParams(target)}`, click }, name);
}

/** @param {string} label @param {[string, string][]} options @param {(value: string) => void} choose */
function menu(label, options, choose) {
  return el("select", { "aria-label": label, change: (event) => choose(event.target.value) },
    options.map(([value, text]) => el("option", { value }, text)));
}

/**
 * The first few items, and the rest behind a disclosure.
 * @param {HTMLElement[]} items
 * @param {number} most
 */
function folded(items, most) {
  if (items.length <= most + 1) return items;
  return [...items.slice(0, most), el("details", {}, el("summary", {}, `${NUMBERS.format(items.length - most)} more`), items.slice(most))];
}

/** @param {Shift} shift */
function eventRow({ kind, from, to, moves }) {
  const commit = (/** @type {number} */ run) => el("code", { title: `${HISTORY.runs[run].commit}\n${HISTORY.runs[run].file}` }, HISTORY.runs[run].label);
  const when = kind === "drift" ? ["from about ", commit(from), " to ", commit(to)]
    : from + 1 === to ? ["at ", commit(to)] : ["after ", commit(from), ", by ", commit(to)];
  return el("div", { class: `event ${kind}` },
    el("span", { class: `badge ${kind === "drift" ? "warn" : toneOf(moves[0].size)}` }, kind),
    el("p", {}, when, " ", el("span", { class: "muted" }, HISTORY.runs[to].time.slice(0, 10))),
    el("div", {}, folded(moves.map(({ series, size }) =>
      el("p", { class: "move" }, el("b", { class: `number ${toneOf(size)}` }, percent(size)), " ", linkTo(HISTORY.series[series]), " ",
        el("span", { class: "muted" }, METRICS[HISTORY.series[series].metric].title.toLowerCase()))), MOST_MOVES)));
}

function eventsCard() {
  return el("section", { class: "card", id: "events" },
    el("header", {}, el("h2", {}, "What shifted"), el("span", { class: "muted" }, "Latest first. A step is one commit's doing; drift adds up over many.")),
    folded(HISTORY.events.map(eventRow), MOST_EVENTS));
}

/** @typedef {{card: HTMLElement, show: (view: ReturnType<typeof currentView>) => void}} Panel */

/** @returns {Panel} */
function trendPanel() {
  const title = el("h2"), facts = el("span", { class: "muted" }), canvas = el("canvas", { role: "img" });
  const metrics = menu("Metric", Object.entries(METRICS).map(([metric, { title }]) => [metric, title]),
    (metric) => (location.hash = addressOf({ benchmark: currentView().benchmark, metric })));
  const card = el("section", { class: "card", id: "trend" }, el("header", {}, title, facts, metrics), el("div", { class: "chart" }, canvas));
  return {
    card,
    show({ benchmark, metric, last }) {
      const named = HISTORY.series.filter((series) => series.name === benchmark);
      const all = named.filter((series) => series.metric === metric);
      for (const option of metrics.options) option.disabled = !named.some((series) => series.metric === option.value);
      metrics.value = metric;
      title.textContent = benchmark;
      facts.textContent = `Noise: ${all.map(noiseText).join(", ")}. The band is twice that.`;
      canvas.setAttribute("aria-label", `${METRICS[metric].title} of ${benchmark} by commit`);
      drawTrend(canvas, all, Math.max(0, HISTORY.runs.length - last));
    },
  };
}

/** @param {Series} series @param {boolean} chosen */
function benchmarkRow(series, chosen) {
  const { metric, values, steps, drift } = series;
  const badge = (/** @type {string} */ tone, /** @type {string} */ text) => el("span", { class: `badge ${tone}` }, text);
  return el("tr", { "aria-current": chosen && "true" },
    el("td", {}, linkTo(series)),
    el("td", {}, sparkline(series)),
    [amount(metric, values[values.length - 1]), percent(overallChange(series)), noiseText(series)].map((text) => el("td", { class: "number" }, text)),
    el("td", {},
      steps.length > 2 ? badge("plain", counted(steps.length, "step")) : steps.map(({ size }) => badge(toneOf(size), `step ${percent(size)}`)),
      drift && badge("warn", `drift ${percent(drift.size)}`)));
}

/** @returns {Panel} */
function tablePanel() {
  const refresh = () => show(currentView());
  /** @param {"stage" | "target"} key */
  function filter(key) {
    const names = [...new Set(HISTORY.series.map((series) => series[key]))].filter(Boolean);
    return menu(key, [["", `Every ${key}`], ...names.map((name) => /** @type {[string, string]} */ ([name, name]))], refresh);
  }
  const search = el("input", { type: "search", placeholder: "Filter by name", "aria-label": "Filter by name", input: refresh });
  const stage = filter("stage"), target = filter("target"), count = el("span", { class: "muted" }), body = el("tbody");
  /** @type {Panel["show"]} */
  function show({ benchmark, metric }) {
    /** @type {Map<string, Series>} Of a benchmark's setups, the one that measured it last. */
    const latest = new Map();
    const lastRun = (/** @type {Series} */ series) => series.gaps.reduce((a, b) => a + b);
    for (const series of HISTORY.series) {
      const wanted = series.metric === metric && series.name.toLowerCase().includes(search.value.toLowerCase()) &&
        [series.stage, ""].includes(stage.value) && [series.target, ""].includes(target.value);
      if (wanted && lastRun(series) >= lastRun(latest.get(series.name) ?? series)) latest.set(series.name, series);
    }
    const hadFocus = body.contains(document.activeElement);
    count.textContent = `${METRICS[metric].title} of ${counted(latest.size, "benchmark")}${latest.size > MOST_ROWS ? `; the first ${MOST_ROWS} are shown` : ""}`;
    body.replaceChildren(...[...latest.values()].slice(0, MOST_ROWS).map((series) => benchmarkRow(series, series.name === benchmark)));
    if (hadFocus) /** @type {HTMLElement | null} */ (body.querySelector("[aria-current] a"))?.focus({ preventScroll: true });
  }
  const heads = ["Benchmark", "Trend", "Latest", "Since first", "Noise", "Shifts"];
  const card = el("section", { class: "card", id: "benchmarks" },
    el("header", {}, el("h2", {}, "Benchmarks"), count, search, stage, target),
    el("div", { class: "rows" }, el("table", {},
      el("thead", {}, el("tr", {}, heads.map((head, index) => el("th", { class: index > 1 && index < 5 && "number" }, head)))), body)));
  return { card, show };
}

/** @returns {Panel} */
function conformancePanel() {
  const { gates } = HISTORY, latest = gates[gates.length - 1];
  const chart = (/** @type {string} */ what) => el("canvas", { role: "img", "aria-label": `${what} by commit` });
  const passing = chart("Cells that pass the gate"), failing = chart("Cells that fail the gate");
  const state = latest.passed ? "passes" : failingCells(latest) ? `fails in ${counted(failingCells(latest), "cell")}` : "fails";
  const partial = gates.filter((run) => run.partial).length;
  const card = el("section", { class: "card", id: "conformance" },
    el("header", {}, el("h2", {}, "Conformance"),
      el("span", { class: `badge ${latest.passed ? "good" : "bad"}` }, `${latest.label} ${state}`),
      el("span", { class: "muted" }, `${NUMBERS.format(gates.filter((run) => run.passed).length)} of ${counted(gates.length, "run")} passed`,
        partial > 0 && `; a filter or a missing shard left cells out of ${NUMBERS.format(partial)}`)),
    el("div", { class: "pair" }, el("div", { class: "chart" }, passing), el("div", { class: "chart" }, failing)));
  return {
    card,
    show({ last }) {
      const first = Math.max(0, gates.length - last);
      drawStatuses(passing, "line", { pass: "good", unsupported: "muted", "expected-failure": "warn" }, first);
      drawStatuses(failing, "bar", { changed: "bad", new: "accent", invalid: "odd", crash: "text", timeout: "warn" }, first);
    },
  };
}

function headline() {
  const { runs, gates, events } = HISTORY;
  if (!runs.length) return `${counted(gates.length, "run")} of the gate`;
  const found = ["step", "drift"].map((kind) => ({ kind, count: events.filter((event) => event.kind === kind).length }))
    .filter(({ count }) => count).map(({ kind, count }) => counted(count, kind));
  return `${found.join(" and ") || "No step or drift"} in ${counted(runs.length, "run")}`;
}

function buildPage() {
  const { runs, gates, setups, series, events } = HISTORY;
  const panels = [...(series.length ? [trendPanel(), tablePanel()] : []), ...(gates.length ? [conformancePanel()] : [])];
  const span = menu("Runs shown", [["", "All runs"], ["100", "Last 100"], ["30", "Last 30"]], (last) => (location.hash = addressOf({ last })));
  const timeline = runs.length ? runs : gates;
  document.body.append(
    masthead("history", [`Latest: ${runTitle(timeline[timeline.length - 1])}`, setups.length === 1 ? setups[0] : ""]),
    el("main", {},
      el("div", { class: "headline" }, el("h1", {}, headline()), span),
      setups.length > 1 && el("p", { class: "notice warn" },
        `These runs come from ${setups.length} different machines, counters or LLVM versions. Each has its own line, and is compared only with itself.`),
      events.length > 0 && eventsCard(),
      panels.map(({ card }) => card)));
  function show() {
    const view = currentView();
    span.value = view.last === Infinity ? "" : String(view.last);
    for (const panel of panels) panel.show(view);
  }
  addEventListener("hashchange", show);
  document.documentElement.addEventListener("themechange", show);
  show();
}

buildPage();
