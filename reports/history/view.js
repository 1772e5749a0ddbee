// What is being looked at, and the controls that the cards share. The view is
// kept in the address's fragment, so that a link shows the same.
"use strict";

function askedView() {
  return new URLSearchParams(location.hash.slice(1));
}

function currentView() {
  const asked = askedView();
  const usual = HISTORY.series[HISTORY.events[0]?.moves[0].series ?? 0];
  const named = HISTORY.series.filter((series) => series.name === asked.get("benchmark"));
  const ofBenchmark = named.length ? named : HISTORY.series.filter((series) => series.name === usual.name);
  const { name = "", metric = "" } = ofBenchmark.find((series) => series.metric === (asked.get("metric") ?? usual.metric)) ?? ofBenchmark[0] ?? {};
  const last = Math.max(0, Math.floor(Number(asked.get("last")))) || Infinity;
  return {
    benchmark: name, metric, last,
    first: Math.max(0, HISTORY.points.length - last),
    absent: named.length ? "" : asked.get("benchmark") ?? "",
    search: asked.get("search") ?? "", stage: asked.get("stage") ?? "", target: asked.get("target") ?? "",
  };
}

/** @typedef {{card: HTMLElement, show: (view: ReturnType<typeof currentView>) => void}} Panel */

/**
 * The address of the present view with `changes`, of which an empty one removes.
 * @param {Record<string, string>} changes
 */
function addressOf(changes) {
  return `#${new URLSearchParams(Object.entries({ ...Object.fromEntries(askedView()), ...changes }).filter(([, value]) => value))}`;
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
  return el("a", { href: addressOf(target), click }, name);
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

/** @param {Phrase} words */
function phrase(words) {
  return words.map((word) => (typeof word === "string" ? word
    : el("code", { title: `${HISTORY.points[word].commit}\n${pointTitle(HISTORY.points[word])}` }, HISTORY.points[word].label)));
}
