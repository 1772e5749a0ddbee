// The drawings: a benchmark's trend, its sparkline, and conformance.
"use strict";

const Y_AXIS_WIDTH = 76, LONGEST_TICK = 14;

/** @param {string} name A colour of base.css, in the present theme. */
function colour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name === "plain" ? "muted" : name}`).trim();
}

/** @param {number} point */
function tickText(point) {
  const { label } = HISTORY.points[point];
  return label.length > LONGEST_TICK ? `${label.slice(0, LONGEST_TICK - 1)}…` : label;
}

/**
 * As many of the points from `first` as have room for their labels.
 * @param {Chart} chart
 * @param {number} first
 */
function spacedTicks({ ctx, width }, first) {
  const shown = HISTORY.points.map((_, value) => ({ value })).slice(first);
  ctx.save();
  ctx.font = `12px ${Chart.defaults.font.family}`;
  const room = 20 + shown.reduce((most, { value }) => Math.max(most, ctx.measureText(tickText(value)).width), 0);
  ctx.restore();
  const every = Math.ceil(shown.length / Math.min(8, Math.max(1, Math.floor((width - Y_AXIS_WIDTH) / room))));
  return shown.filter((_, at) => at % every === every >> 1);
}

/**
 * Draws over whatever chart the canvas had. Along x are the points from `first`.
 * A dataset without a label has no tooltip.
 * @param {HTMLCanvasElement} canvas
 * @param {number} first
 * @param {{type: string, datasets: object[], y: object, label: (item: any) => string, marks: (chart: Chart) => void}} what
 */
function drawChart(canvas, first, { type, datasets, y, label, marks }) {
  Chart.getChart(canvas)?.destroy();
  Chart.defaults.color = colour("muted");
  Chart.defaults.borderColor = colour("line");
  Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
  /** @param {Chart} chart */
  function beforeDatasetsDraw(chart) {
    const { ctx, chartArea: area } = chart;
    ctx.save();
    ctx.beginPath();
    ctx.rect(area.left, area.top, area.right - area.left, area.bottom - area.top);
    ctx.clip();
    marks(chart);
    ctx.restore();
  }
  return new Chart(canvas, {
    type,
    data: { datasets },
    plugins: [{ id: "marks", beforeDatasetsDraw }],
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "nearest", axis: "x", intersect: false },
      scales: {
        x: {
          type: "linear", min: first - 0.5, max: HISTORY.points.length - 0.5, stacked: type === "bar", offset: false,
          grid: { display: false },
          afterBuildTicks: (/** @type {{chart: Chart, ticks: object[]}} */ axis) => (axis.ticks = spacedTicks(axis.chart, first)),
          ticks: { autoSkip: false, maxRotation: 0, callback: tickText },
        },
        y: { ...y, afterFit: (/** @type {{width: number}} */ axis) => (axis.width = Y_AXIS_WIDTH) },
      },
      plugins: {
        legend: { display: false },
        tooltip: {
          filter: (/** @type {any} */ item) => Boolean(item.dataset.label),
          callbacks: { title: (/** @type {any[]} */ [item]) => item && pointTitle(HISTORY.points[item.parsed.x]), label },
        },
      },
    },
  });
}

/**
 * The items of a legend, which wraps where one on the canvas would be cut off.
 * @param {[string, string][]} entries Each name, and its colour.
 */
function legendItems(entries) {
  return entries.map(([name, ink]) => el("li", {}, el("i", { style: `background: var(--${ink})` }), name));
}

/**
 * Colours the chart from top to bottom, between two places along x.
 * @param {Chart} chart @param {number} from @param {number} to @param {string} ink
 */
function shade({ ctx, chartArea: area, scales }, from, to, ink) {
  const left = scales.x.getPixelForValue(from), width = Math.max(scales.x.getPixelForValue(to) - left, 1.5);
  ctx.fillStyle = ink;
  ctx.fillRect(from === to ? left - width / 2 : left, area.top, width, area.bottom - area.top);
}

/**
 * The labels of the shifts that have room, with their places.
 * @param {Chart} chart
 * @param {Shift[]} shifts
 */
function placeFlags({ ctx, chartArea: area, scales }, shifts) {
  /** Where the last label of each row ended. */
  const rowEnds = [-Infinity, -Infinity, -Infinity];
  const fits = (/** @type {string} */ text) => ctx.measureText(text).width < (area.right - area.left) / 2;
  return [...shifts].sort((a, b) => a.first - b.first).flatMap((shift) => {
    const brief = shift.kind === "step" ? shift.text : `${shift.kind} ${shift.text}`;
    const full = shift.first === shift.last ? `${brief} at ${tickText(shift.first)}` : brief;
    const text = fits(full) ? full : brief, width = ctx.measureText(text).width;
    const left = Math.min(Math.max(scales.x.getPixelForValue(shift.first), area.left) + 6, area.right - width - 4);
    const row = rowEnds.findIndex((end) => end < left);
    if (row < 0) return [];
    rowEnds[row] = left + width + 8;
    return [{ text, left, top: area.top + 15 + 16 * row, tone: toneOf(shift) }];
  });
}

/**
 * Marks the points that may have made each shift.
 * @param {Chart} chart
 * @param {Shift[]} shifts
 */
function markShifts(chart, shifts) {
  for (const shift of shifts)
    shade(chart, shift.first, shift.last, colour(toneOf(shift)) + (shift.first === shift.last ? "" : "1c"));
  chart.ctx.font = `600 12px ${Chart.defaults.font.family}`;
  for (const { text, left, top, tone } of placeFlags(chart, shifts)) {
    chart.ctx.fillStyle = colour(tone);
    chart.ctx.fillText(text, left, top);
  }
}

/** @param {Series} series */
function inkOf({ setup }) {
  const inks = ["accent", "odd", "good", "muted", "warn", "text"];
  return inks[setup % inks.length];
}

/**
 * A line inside a band of two standard deviations, and the runs that it leaves out.
 * @param {Series} series
 * @param {number} first
 */
function trendDatasets(series, first) {
  const ink = colour(inkOf(series)), label = HISTORY.setups[series.setup], levels = levelsOf(series);
  const shown = (/** @type {Sample[]} */ samples) => samples.filter(({ x }) => x >= first);
  /**
   * A sample without a value breaks the line.
   * @param {number[]} values
   */
  const line = (values, factor = 1) => shown(stretchesOf(series, values.map((y) => y * factor))
    .flatMap((stretch, index) => (index ? [{ x: stretch[0].x - 1, y: NaN }, ...stretch] : stretch)));
  const data = line(series.values);
  const isAlone = (/** @type {number} */ at) => [at - 1, at + 1].every((near) => Number.isNaN(data[near]?.y ?? NaN));
  const edge = { borderWidth: 0, pointRadius: 0, pointHoverRadius: 0, backgroundColor: `${ink}30` };
  const apart = { showLine: false, borderColor: ink, backgroundColor: "transparent", pointRadius: 4 };
  return [
    { label, data, borderColor: ink, backgroundColor: ink, borderWidth: 1.25, pointRadius: data.map((_, at) => (data.length <= 120 || isAlone(at) ? 2.5 : 0)) },
    { ...edge, data: line(levels, Math.exp(2 * series.noise)), fill: "+1" },
    { ...edge, data: line(levels, Math.exp(-2 * series.noise)) },
    { ...apart, label: "one of several runs", data: shown(series.reruns) },
    { ...apart, label: "with local changes", data: shown(series.dirty), pointStyle: "crossRot" },
  ];
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Series[]} all One metric of one benchmark, in each setup.
 * @param {number} first The first point to show.
 */
function drawTrend(canvas, all, first) {
  const { metric, values } = all[0];
  // A shift that several setups saw has one move, and so one mark.
  const shifts = HISTORY.events.flatMap((event) => event.moves).filter((move) => all.includes(HISTORY.series[move.series]))
    .map((move) => HISTORY.series[move.series].shifts[move.shift]).filter((shift) => shift.last >= first);
  // An axis that spans less than 2% would make a count's last digits look like news.
  const latest = values[values.length - 1];
  const hasZero = all.some((series) => series.values.includes(0));
  drawChart(canvas, first, {
    type: "line", datasets: all.flatMap((series) => trendDatasets(series, first)), marks: (chart) => markShifts(chart, shifts),
    y: {
      suggestedMin: latest * 0.99, suggestedMax: latest * 1.01, grace: "12%", min: hasZero ? 0 : undefined,
      ticks: { maxTicksLimit: 7, callback: (/** @type {number} */ value) => amount(metric, value, 4) },
    },
    label: ({ dataset, parsed }) => `${metric === "time" ? amount(metric, parsed.y) : NUMBERS.format(parsed.y)} (${dataset.label})`,
  });
}

/**
 * Along x are all the points, so a series that has ended stops short.
 * @param {Series} series
 */
function sparkline(series) {
  const canvas = el("canvas", { class: "spark", width: 280, height: 44, "aria-hidden": "true" });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const low = series.values.reduce((a, b) => Math.min(a, b), Infinity), high = series.values.reduce((a, b) => Math.max(a, b), 0);
  const span = Math.max(high - low, high * 0.02) || 1;
  Object.assign(pen, { strokeStyle: colour("accent"), lineWidth: 2, lineCap: "round" });
  for (const stretch of stretchesOf(series, series.values)) {
    pen.beginPath();
    // The first sample twice, so that a lone one is a dot.
    for (const { x, y } of [stretch[0], ...stretch])
      pen.lineTo(((x + 0.5) / HISTORY.points.length) * canvas.width, 22 - ((y - (low + high) / 2) / span) * 38);
    pen.stroke();
  }
  return canvas;
}

/**
 * The number of cells of each of `statuses` at each commit, on red where the
 * gate failed and on amber where it left cells out.
 * @param {HTMLCanvasElement} canvas
 * @param {Record<string, string>} statuses The colour of each.
 * @param {number} first
 */
function drawStatuses(canvas, statuses, first) {
  const gates = HISTORY.gates.filter(({ point }) => point >= first).sort((a, b) => a.point - b.point);
  const datasets = Object.entries(statuses).map(([status, ink]) => ({
    label: status,
    data: gates.map(({ point, counts }) => ({ x: point, y: counts[status] })),
    backgroundColor: colour(ink) + (status === "pass" ? "70" : ""),
    barThickness: Math.max(1, Math.min(28, (canvas.parentElement?.clientWidth ?? 0) / (HISTORY.points.length - first) * 0.7)),
  }));
  /** @param {Chart} chart */
  function marks(chart) {
    for (const { point, verdict } of gates)
      if (verdict !== "passed") shade(chart, point - 0.5, point + 0.5, `${colour(verdict === "failed" ? "bad" : "warn")}38`);
  }
  /** @param {Verdict} gate */
  const describe = (gate) => `the commit ${verdictText(gate)}; ${gate.passedRuns} of ${counted(gate.runs, "run")} passed`;
  drawChart(canvas, first, {
    type: "bar", datasets, marks,
    y: { stacked: true, beginAtZero: true, suggestedMax: 1, grace: "10%", ticks: { precision: 0, maxTicksLimit: 5 } },
    label: ({ dataset, datasetIndex, dataIndex, parsed }) =>
      `${dataset.label}: ${NUMBERS.format(parsed.y)}${datasetIndex ? "" : ` (${describe(gates[dataIndex])})`}`,
  });
}
