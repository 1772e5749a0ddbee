// The history as harness/history/PageData.cpp writes it, and its numbers as text.
"use strict";

/**
 * @typedef {{label: string, commit: string, time: string, compiler: string}} Point A commit.
 * @typedef {(string | number)[]} Phrase Words, and the points that they name.
 * @typedef {{x: number, y: number}} Sample A point, and a value.
 * @typedef {"step" | "drift" | "spike" | "rerun"} ShiftKind
 *
 * @typedef {object} Shift One thing that happened in one series.
 * @property {ShiftKind} kind
 * @property {number} first The points that may have made it.
 * @property {number} last
 * @property {number} at For a step, the index of the first value at the new level.
 * @property {string} text
 * @property {string} verdict The speed gate's; empty if the metric does not gate.
 *
 * @typedef {object} Series One metric of one benchmark in one setup.
 * @property {string} name
 * @property {string} stage
 * @property {string} target
 * @property {string} metric
 * @property {number} setup
 * @property {number[]} gaps From one value's point to the next's.
 * @property {number[]} values None if every run had local changes.
 * @property {Sample[]} reruns
 * @property {Sample[]} dirty
 * @property {number} noise A standard deviation, as a fraction.
 * @property {Shift[]} shifts
 *
 * @typedef {{kind: ShiftKind, when: Phrase, first: number, last: number, moves: {series: number, shift: number}[]}} SpeedEvent
 *
 * @typedef {object} Verdict What all the gate runs of one point say.
 * @property {number} point
 * @property {"passed" | "partial" | "failed"} verdict
 * @property {number} runs
 * @property {number} passedRuns
 * @property {Record<string, number>} counts
 *
 * @typedef {{id: string, summary: string, point: number, report: string}} Reason
 * @typedef {{story: Phrase, ended: boolean, causes: number, reasons: Reason[]}} Outage
 */

/**
 * @type {{benchRuns: number, compared: boolean, setups: string[], notices: string[], damaged: string[],
 *   points: Point[], series: Series[], events: SpeedEvent[], gates: Verdict[], outages: Outage[]}}
 */
const HISTORY = pageData();

/** @type {Record<string, {title: string, units: string[], base: number}>} */
const METRICS = {
  instructions: { title: "Instructions", units: ["", " k", " M", " G"], base: 1000 },
  allocations: { title: "Allocations", units: ["", " k", " M", " G"], base: 1000 },
  peak_bytes: { title: "Peak memory", units: [" B", " KiB", " MiB", " GiB"], base: 1024 },
  output_bytes: { title: "Output size", units: [" B", " KiB", " MiB", " GiB"], base: 1024 },
  time: { title: "Time", units: [" ns", " µs", " ms", " s"], base: 1000 },
};

const FAILING = ["changed", "new", "invalid", "crash", "timeout"];

/** @param {string} metric @param {number} value @param {number} [digits] */
function amount(metric, value, digits = 3) {
  const { units, base } = METRICS[metric];
  let scale = 0;
  for (; Math.abs(value) >= base && scale < units.length - 1; ++scale) value /= base;
  return Number(value.toPrecision(digits)) + units[scale];
}

/** @param {number} fraction */
function percent(fraction) {
  const digits = Math.abs(fraction * 100).toFixed(1);
  return `${digits === "0.0" ? "" : fraction > 0 ? "+" : "−"}${digits}%`;
}

/** @param {Series} series */
function noiseText({ noise, values }) {
  if (values.length < 5) return "unknown";
  return noise < 0.00005 ? "none" : `±${Number((noise * 100).toPrecision(2))}%`;
}

/** @param {Series} series @returns {number[]} The point of each value. */
function pointsOf({ gaps }) {
  let point = 0;
  return gaps.map((gap) => (point += gap));
}

/** @param {Series} series @returns {number} -1 if it has no value. */
function lastPoint({ gaps }) {
  return gaps.length ? gaps.reduce((a, b) => a + b) : -1;
}

/**
 * The stretches in which a series was measured at its usual pace. A line across
 * the gap between two would show values that nobody measured.
 * @param {Series} series
 * @param {number[]} values One for each of the series' own.
 */
function stretchesOf(series, values) {
  const pace = series.gaps.slice(1).sort((a, b) => a - b)[(series.gaps.length - 2) >> 1];
  const longest = series.gaps.length > 2 ? 3 * pace : 3;
  /** @type {Sample[][]} */
  const stretches = [];
  pointsOf(series).forEach((x, at) => {
    if (at === 0 || series.gaps[at] > longest) stretches.push([]);
    stretches[stretches.length - 1].push({ x, y: values[at] });
  });
  return stretches;
}

/** @param {Series} series @returns {number[]} Where each new level begins among its values. */
function stepsOf({ shifts }) {
  return shifts.filter((shift) => shift.kind === "step").map((step) => step.at);
}

/**
 * Red and green are for what the speed gate calls a regression and an improvement.
 * @param {Shift} shift
 */
function toneOf({ kind, verdict }) {
  if (kind !== "step") return "warn";
  return verdict === "regressed" ? "bad" : verdict === "improved" ? "good" : "plain";
}

/**
 * The value at each place without its noise: a running median that does not
 * reach across a step.
 * @param {Series} series
 */
function levelsOf(series) {
  const reach = 10, { values } = series;
  const breaks = [0, ...stepsOf(series), values.length];
  return breaks.slice(1).flatMap((end, index) => {
    const stretch = values.slice(breaks[index], end);
    return stretch.map((_, at) => median(stretch.slice(Math.max(0, at - reach), at + reach + 1)));
  });
}

/** @param {number[]} values */
function median(values) {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/**
 * From the first level to the last.
 * @param {Series} series
 */
function overallChange(series) {
  const { metric, values } = series, steps = stepsOf(series);
  if (values.length < 2) return "–";
  const few = Math.min(5, Math.ceil(values.length / 4));
  const first = median(values.slice(0, Math.min(few, steps[0] ?? few)));
  const last = median(values.slice(Math.max(values.length - few, steps[steps.length - 1] ?? 0)));
  if (first === last) return percent(0);
  return first === 0 ? `0 to ${amount(metric, last)}` : percent(last / first - 1);
}

/** @param {Verdict} gate */
function verdictText({ verdict, counts }) {
  if (verdict !== "failed") return verdict === "passed" ? "passes" : "is only partly checked";
  const cells = FAILING.reduce((sum, status) => sum + counts[status], 0), unused = counts["unused golden"];
  return cells ? `fails in ${counted(cells, "cell")}` : unused ? `fails on ${counted(unused, "unused golden")}` : "fails";
}

/** @param {Point} point */
function pointTitle({ label, time, compiler }) {
  return [label, time.slice(0, 10), !label.includes(compiler) && compiler].filter(Boolean).join(" · ");
}
