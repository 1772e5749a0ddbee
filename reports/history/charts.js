// The drawings: a benchmark's trend, its sparkline, and conformance.
"use strict";

/** @param {string} name A colour of base.css, in the present theme. */
function colour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/** @param {number} size */
function toneOf(size) {
  return size > 0 ? "bad" : "good";
}

/**
 * Draws over whatever chart the canvas had. Along x are the runs from `first`.
 * @param {HTMLCanvasElement} canvas
 * @param {Run[]} runs
 * @param {number} first
 * @param {{type: string, datasets: object[], y: object, label: (item: any) => string, marks?: object}} what
 */
function drawChart(canvas, runs, first, { type, datasets, y, label, marks }) {
  Chart.getChart(canvas)?.destroy();
  Chart.defaults.color = colour("muted");
  Chart.defaults.borderColor = colour("line");
  Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
  /** @param {{label: string}} dataset */
  const isNamed = (dataset) => Boolean(dataset.label);
  return new Chart(canvas, {
    type,
    data: { datasets },
    plugins: marks ? [marks] : [],
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "nearest", axis: "x", intersect: false },
      scales: {
        x: {
          type: "linear", min: first - 0.5, max: runs.length - 0.5, stacked: type === "bar", offset: false,
          grid: { display: false },
          ticks: {
            maxTicksLimit: 8, maxRotation: 0, precision: 0, includeBounds: false,
            callback: (/** @type {number} */ run) => runs[run]?.label.slice(0, 24),
          },
        },
        y: { ...y, afterFit: (/** @type {{width: number}} */ axis) => (axis.width = 76) },
      },
      plugins: {
        legend: { position: "bottom", labels: { boxWidth: 12, boxHeight: 8, filter: (/** @type {{text: string}} */ item) => item.text } },
        tooltip: {
          filter: (/** @type {any} */ item) => isNamed(item.dataset),
          callbacks: { title: (/** @type {any[]} */ [item]) => item && runTitle(runs[item.parsed.x]), label },
        },
      },
    },
  });
}

/**
 * A Chart.js plugin that shades each drift and puts a flag on each step.
 * @param {Series[]} all
 */
function shiftMarks(all) {
  /** @param {Chart} chart */
  function beforeDatasetsDraw({ ctx, chartArea: area, scales }) {
    /** Where the last label of each row ended. */
    const rowEnds = [-Infinity, -Infinity, -Infinity];
    /** @param {string} text @param {number} x */
    function flag(text, x) {
      const width = ctx.measureText(text).width;
      const left = Math.min(Math.max(x, area.left) + 6, area.right - width - 4);
      const row = rowEnds.findIndex((end) => end < left);
      if (row < 0) return;
      rowEnds[row] = left + width + 8;
      ctx.fillText(text, left, area.top + 15 + 16 * row);
    }
    ctx.save();
    ctx.beginPath();
    ctx.rect(area.left, area.top, area.right - area.left, area.bottom - area.top);
    ctx.clip();
    ctx.font = `600 12px ${Chart.defaults.font.family}`;
    for (const series of all) {
      const runs = runsOf(series);
      const xOf = (/** @type {number} */ at) => scales.x.getPixelForValue(runs[at]);
      if (series.drift && xOf(series.drift.to) > area.left) {
        const { from, to, size } = series.drift;
        ctx.fillStyle = `${colour("warn")}1c`;
        ctx.fillRect(xOf(from), area.top, xOf(to) - xOf(from), area.bottom - area.top);
        ctx.fillStyle = colour("warn");
        flag(`drift ${percent(size)}`, xOf(from));
      }
      for (const { at, size } of series.steps.filter((step) => xOf(step.at) >= area.left)) {
        ctx.fillStyle = colour(toneOf(size));
        ctx.fillRect(xOf(at) - 0.75, area.top, 1.5, area.bottom - area.top);
        flag(`${percent(size)} at ${HISTORY.runs[runs[at]].label}`, xOf(at));
      }
    }
    ctx.restore();
  }
  return { id: "shifts", beforeDatasetsDraw };
}

/**
 * One line for each setup, inside a band of two standard deviations.
 * @param {HTMLCanvasElement} canvas
 * @param {Series[]} all One metric of one benchmark.
 * @param {number} first The first run to show.
 */
function drawTrend(canvas, all, first) {
  const { metric } = all[0];
  const inks = ["accent", "odd", "good", "muted"].map(colour);
  const datasets = all.flatMap((series) => {
    const runs = runsOf(series), levels = levelsOf(series), ink = inks[series.setup % inks.length];
    const points = (/** @type {number[]} */ values, factor = 1) =>
      values.map((y, at) => ({ x: runs[at], y: y * factor })).filter(({ x }) => x >= first);
    const data = points(series.values);
    const edge = { borderWidth: 0, pointRadius: 0, pointHoverRadius: 0, backgroundColor: `${ink}30` };
    return [
      { label: HISTORY.setups[series.setup], data, borderColor: ink, backgroundColor: ink, borderWidth: 1.25, pointRadius: data.length > 120 ? 0 : 2.5 },
      { ...edge, data: points(levels, Math.exp(2 * series.noise)), fill: "+1" },
      { ...edge, data: points(levels, Math.exp(-2 * series.noise)) },
    ];
  });
  // An axis that spans less than 2% would make a count's last digits look like news.
  const latest = all[0].values[all[0].values.length - 1];
  drawChart(canvas, HISTORY.runs, first, {
    type: "line", datasets, marks: shiftMarks(all),
    y: {
      suggestedMin: latest * 0.99, suggestedMax: latest * 1.01, grace: "12%",
      ticks: { maxTicksLimit: 7, callback: (/** @type {number} */ value) => amount(metric, value, 4) },
    },
    label: (item) => (metric === "time" ? amount(metric, item.parsed.y) : NUMBERS.format(item.parsed.y)),
  });
}

/** @param {Series} series */
function sparkline({ values }) {
  const canvas = el("canvas", { class: "spark", width: 280, height: 44, "aria-hidden": "true" });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const low = values.reduce((a, b) => Math.min(a, b)), high = values.reduce((a, b) => Math.max(a, b));
  const span = Math.max(high - low, high * 0.02) || 1;
  values.forEach((value, at) =>
    pen.lineTo((at / (values.length - 1)) * canvas.width, 22 - ((value - (low + high) / 2) / span) * 38));
  pen.strokeStyle = colour("accent");
  pen.lineWidth = 2;
  pen.stroke();
  return canvas;
}

/**
 * The number of cells of each of `statuses` in each run of the gate.
 * @param {HTMLCanvasElement} canvas
 * @param {"line" | "bar"} type
 * @param {Record<string, string>} statuses The colour of each.
 * @param {number} first
 */
function drawStatuses(canvas, type, statuses, first) {
  const datasets = Object.entries(statuses).map(([status, ink]) => ({
    label: status,
    data: HISTORY.gates.map((run, x) => ({ x, y: run.counts[status] })).slice(first),
    borderColor: colour(ink),
    backgroundColor: colour(ink) + (type === "line" ? "38" : ""),
    borderWidth: type === "line" ? 1.25 : 0,
    pointRadius: HISTORY.gates.length - first > 30 ? 0 : 2.5,
    fill: "stack", stepped: "middle", barPercentage: 1, categoryPercentage: 1, maxBarThickness: 28,
  }));
  drawChart(canvas, HISTORY.gates, first, {
    type, datasets,
    y: { stacked: true, beginAtZero: true, suggestedMax: 1, ticks: { precision: 0, maxTicksLimit: 5 } },
    label: ({ dataset, parsed }) =>
      `${dataset.label}: ${NUMBERS.format(parsed.y)}${HISTORY.gates[parsed.x].partial ? " (a partial run)" : ""}`,
  });
}
