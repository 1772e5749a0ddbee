// The card on conformance: the verdict on each commit, and why the gate failed.
"use strict";

const MOST_OUTAGES = 4, MOST_REASONS = 3;
const PASSING_INKS = { pass: "good", unsupported: "muted", "expected-failure": "warn" };
const FAILING_INKS = { changed: "bad", new: "accent", invalid: "odd", crash: "text", timeout: "warn", "unused golden": "muted" };

/** @param {Reason} reason */
function reasonLine({ id, summary, point, report }) {
  const view = id && report.endsWith(".html") ? `#${new URLSearchParams({ cause: id })}` : "";
  return el("p", {}, el("a", { href: report.split("/").map(encodeURIComponent).join("/") + view }, summary), " ",
    el("span", { class: "muted" }, `first at ${HISTORY.points[point].label}`));
}

/** @param {Outage} outage */
function outageRow({ story, ended, causes, reasons }) {
  const unlisted = causes > reasons.length ? [el("p", { class: "muted" }, `and ${NUMBERS.format(causes - reasons.length)} in the reports`)] : [];
  return el("div", { class: "outage" },
    el("span", { class: `state ${ended ? "plain" : "bad"}` }, ended ? "over" : "open"),
    el("p", {}, "The gate ", phrase(story)),
    el("div", {}, folded([...reasons.map(reasonLine), ...unlisted], MOST_REASONS)));
}

/** @returns {Panel} */
function conformancePanel() {
  const { gates, outages, points } = HISTORY, latest = gates[gates.length - 1];
  const chart = (/** @type {string} */ what) => el("canvas", { role: "img", "aria-label": `${what} by commit` });
  const passing = chart("Cells that pass the gate"), failing = chart("Cells that fail the gate");
  const withLegend = (/** @type {HTMLCanvasElement} */ canvas, /** @type {Record<string, string>} */ inks) =>
    el("div", {}, el("div", { class: "chart" }, canvas), el("ul", { class: "legend" }, legendItems(Object.entries(inks))));
  const number = (/** @type {string} */ verdict) => NUMBERS.format(gates.filter((gate) => gate.verdict === verdict).length);
  const card = el("section", { class: "card", id: "conformance" },
    el("header", {}, el("h2", {}, "Conformance"),
      el("span", { class: `badge ${{ passed: "good", partial: "warn", failed: "bad" }[latest.verdict]}` }, `${points[latest.point].label} ${verdictText(latest)}`),
      el("span", { class: "muted" }, `${number("passed")} of ${counted(gates.length, "commit")} passed`,
        number("failed") !== "0" && `; ${number("failed")} failed in some run (on red)`,
        number("partial") !== "0" && `; a filter or a missing shard left cells out of ${number("partial")} (on amber)`)),
    el("div", { class: "pair" }, withLegend(passing, PASSING_INKS), withLegend(failing, FAILING_INKS)),
    folded(outages.map(outageRow), MOST_OUTAGES));
  return {
    card,
    show({ first }) {
      drawStatuses(passing, PASSING_INKS, first);
      drawStatuses(failing, FAILING_INKS, first);
    },
  };
}
