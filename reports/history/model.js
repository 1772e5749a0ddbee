// The history as harness/history/History.cpp writes it, and its numbers as text.
"use strict";

/**
 * @typedef {{label: string, commit: string, dirty: boolean, time: string, file: string}} Run
 * @typedef {Run & {passed: boolean, partial: boolean, counts: Record<string, number>}} GateRun
 *
 * @typedef {object} Series One metric of one benchmark in one setup.
 * @property {string} name
 * @property {string} stage
 * @property {string} target
 * @property {string} metric
 * @property {number} setup
 * @property {number[]} gaps From one value's run to the next's.
 * @property {number[]} values
 * @property {number} noise A standard deviation, as a fraction.
 * @property {{at: number, size: number}[]} steps Places are indexes into values.
 * @property {{from: number, to: number, size: number}} [drift]
 *
 * @typedef {object} Shift The steps at one commit, or drifts over the same ones.
 * @property {"step" | "drift"} kind
 * @property {number} from A run.
 * @property {number} to
 * @property {{series: number, size: number}[]} moves
 */

/** @type {{runs: Run[], setups: string[], series: Series[], events: Shift[], gates: GateRun[]}} */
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

/** @param {Series} series @returns {number[]} The run of each value. */
function runsOf({ gaps }) {
  let run = 0;
  return gaps.map((gap) => (run += gap));
}

/**
 * The value at each place without its noise: a running median that does not
 * reach across a step.
 * @param {Series} series
 */
function levelsOf({ values, steps }) {
  const reach = 10;
  const breaks = [0, ...steps.map((step) => step.at), values.length];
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
function overallChange({ values, steps }) {
  const few = Math.min(5, Math.ceil(values.length / 4));
  const first = median(values.slice(0, Math.min(few, steps[0]?.at ?? few)));
  const last = median(values.slice(Math.max(values.length - few, steps[steps.length - 1]?.at ?? 0)));
  return first === last ? 0 : last / first - 1;
}

/** @param {GateRun} run */
function failingCells(run) {
  return FAILING.reduce((sum, status) => sum + run.counts[status], 0);
}

/** @param {Run} run */
function runTitle(run) {
  return [run.label + (run.dirty ? " with local changes" : ""), run.time.slice(0, 10)].filter(Boolean).join(" · ");
}
