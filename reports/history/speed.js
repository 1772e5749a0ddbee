// The cards on speed: what shifted, one benchmark's trend, and all benchmarks.
"use strict";

const MOST_EVENTS = 6, MOST_MOVES = 3, MOST_ROWS = 300;

/** @param {SpeedEvent["moves"][0]} move */
function moveLine(move) {
  const series = HISTORY.series[move.series], shift = series.shifts[move.shift];
  const remark = shift.kind !== "step" ? "" : !shift.verdict ? ", which does not gate" : shift.verdict === "unchanged" ? ", within its threshold" : "";
  return el("p", { class: "move" }, el("b", { class: `number ${toneOf(shift)}` }, shift.text.replace(/^-/, "−")), " ", linkTo(series), " ",
    el("span", { class: "muted" }, METRICS[series.metric].title.toLowerCase() + remark));
}

/** @param {SpeedEvent} event */
function eventRow({ kind, when, first, last, moves }) {
  const { time, compiler, label } = HISTORY.points[last];
  const before = HISTORY.points.slice(0, first).reverse().find((point) => point.compiler)?.compiler;
  const isNewCompiler = kind === "step" && before && compiler && before !== compiler && !label.includes(compiler);
  // The first move is the worst, so its tone is the gate's verdict on the commit.
  return el("div", { class: `event ${kind}` },
    el("span", { class: `badge ${toneOf(HISTORY.series[moves[0].series].shifts[moves[0].shift])}` }, kind),
    el("p", {}, phrase(when), " ", el("span", { class: "muted" }, time.slice(0, 10), isNewCompiler && `; from ${before} to ${compiler}`)),
    el("div", {}, folded(moves.map(moveLine), MOST_MOVES)));
}

function eventsCard() {
  return el("section", { class: "card", id: "events" },
    el("header", {}, el("h2", {}, "What shifted"),
      el("span", { class: "muted" }, "Latest first. A step is one commit's doing, and is red if the speed gate would fail it. Drift adds up over many.")),
    folded(HISTORY.events.map(eventRow), MOST_EVENTS));
}

const LAST_MEASURED = HISTORY.series.reduce((latest, series) => Math.max(latest, lastPoint(series)), 0);

/**
 * Says so if the latest benchmark runs do not have it.
 * @param {Series} series
 */
function staleText(series) {
  const point = lastPoint(series);
  if (point < 0) return "measured only with local changes";
  return point < LAST_MEASURED ? `last measured ${counted(LAST_MEASURED - point, "commit")} ago` : "";
}

/**
 * Of a benchmark's setups, the one that measured it last.
 * @param {Series[]} all
 */
function freshest(all) {
  return all.reduce((a, b) => (lastPoint(b) >= lastPoint(a) ? b : a));
}

/** @returns {Panel} */
function trendPanel() {
  const title = el("h2"), facts = el("span", { class: "muted" }), canvas = el("canvas", { role: "img" }), legend = el("ul", { class: "legend" });
  const metrics = menu("Metric", Object.entries(METRICS).map(([metric, { title }]) => [metric, title]),
    (metric) => (location.hash = addressOf({ benchmark: currentView().benchmark, metric })));
  const card = el("section", { class: "card", id: "trend" }, el("header", {}, title, facts, metrics), el("div", { class: "chart" }, canvas), legend);
  return {
    card,
    show({ benchmark, metric, first }) {
      const named = HISTORY.series.filter((series) => series.name === benchmark);
      const all = named.filter((series) => series.metric === metric), stale = staleText(freshest(all));
      for (const option of metrics.options) option.disabled = !named.some((series) => series.metric === option.value);
      metrics.value = metric;
      title.textContent = benchmark;
      facts.textContent = `${stale && `It was ${stale}. `}Noise: ${all.map(noiseText).join(", ")}. The band is twice that.`;
      canvas.setAttribute("aria-label", `${METRICS[metric].title} of ${benchmark} by commit`);
      legend.replaceChildren(...legendItems(all.map((series) => [HISTORY.setups[series.setup], inkOf(series)])));
      if (all.some((series) => series.reruns.length)) legend.append(el("li", {}, "○ one of several runs"));
      if (all.some((series) => series.dirty.length)) legend.append(el("li", {}, "× with local changes"));
      drawTrend(canvas, all, first);
    },
  };
}

/** @param {Series[]} all One metric of one benchmark, in each setup. @param {Shift[]} shifts @param {boolean} chosen */
function benchmarkRow(all, shifts, chosen) {
  const series = freshest(all), { metric, values } = series, stale = staleText(series);
  const badge = (/** @type {string} */ tone, /** @type {string} */ text) => el("span", { class: `badge ${tone}` }, text);
  const latest = values.length ? amount(metric, values[values.length - 1]) : "–";
  return el("tr", { "aria-current": chosen && "true", class: stale !== "" && "stale" },
    el("td", {}, linkTo(series), stale && badge("plain", stale)),
    el("td", {}, sparkline(series)),
    [latest, overallChange(series), noiseText(series)].map((text) => el("td", { class: "number" }, text)),
    el("td", {}, shifts.slice(0, MOST_MOVES).map((shift) => badge(toneOf(shift), `${shift.kind} ${shift.text}`)),
      shifts.length > MOST_MOVES && badge("plain", `${shifts.length - MOST_MOVES} earlier`)));
}

/** @returns {Panel} */
function tablePanel() {
  /** @param {"stage" | "target"} key */
  function filter(key) {
    const names = [...new Set(HISTORY.series.map((series) => series[key]))].filter(Boolean);
    return menu(key, [["", `Every ${key}`], ...names.map((name) => /** @type {[string, string]} */ ([name, name]))],
      (value) => (location.hash = addressOf({ [key]: value })));
  }
  // Typing adds nothing to the browser's history, and draws no chart again.
  function input() {
    history.replaceState(null, "", addressOf({ search: search.value }));
    show(currentView());
  }
  const search = el("input", { type: "search", placeholder: "Filter by name", "aria-label": "Filter by name", input });
  const stage = filter("stage"), target = filter("target"), count = el("span", { class: "muted" }), body = el("tbody");
  /** @type {Panel["show"]} */
  function show(view) {
    [search.value, stage.value, target.value] = [view.search, view.stage, view.target];
    /** @type {Map<string, {all: Series[], shifts: Shift[]}>} */
    const rows = new Map();
    for (const series of HISTORY.series) {
      const wanted = series.metric === view.metric && series.name.toLowerCase().includes(view.search.toLowerCase()) &&
        [series.stage, ""].includes(view.stage) && [series.target, ""].includes(view.target);
      if (wanted) rows.set(series.name, { all: [...rows.get(series.name)?.all ?? [], series], shifts: [] });
    }
    for (const move of HISTORY.events.flatMap((event) => event.moves)) {
      const { name, metric, shifts } = HISTORY.series[move.series];
      if (metric === view.metric) rows.get(name)?.shifts.push(shifts[move.shift]);
    }
    const hadFocus = body.contains(document.activeElement);
    count.textContent = `${METRICS[view.metric].title} of ${counted(rows.size, "benchmark")}${rows.size > MOST_ROWS ? `; the first ${MOST_ROWS} are shown` : ""}`;
    body.replaceChildren(...[...rows].slice(0, MOST_ROWS).map(([name, { all, shifts }]) => benchmarkRow(all, shifts, name === view.benchmark)));
    if (hadFocus) /** @type {HTMLElement | null} */ (body.querySelector("[aria-current] a"))?.focus({ preventScroll: true });
  }
  const heads = ["Benchmark", "Trend", "Latest", "Since first", "Noise", "Shifts"];
  const card = el("section", { class: "card", id: "benchmarks" },
    el("header", {}, el("h2", {}, "Benchmarks"), count, search, stage, target),
    el("div", { class: "rows" }, el("table", {},
      el("thead", {}, el("tr", {}, heads.map((head, index) => el("th", { class: index > 1 && index < 5 && "number" }, head)))), body)));
  return { card, show };
}
