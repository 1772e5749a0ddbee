// The dashboard: its headline, its notices, and its cards in order.
"use strict";

function speedHeadline() {
  const { benchRuns, compared, events } = HISTORY, runs = counted(benchRuns, "run");
  const found = Object.entries({ step: "step", drift: "drift", spike: "spike", rerun: "unsteady commit" })
    .map(([kind, noun]) => ({ noun, count: events.filter((event) => event.kind === kind).length }))
    .filter(({ count }) => count).map(({ noun, count }) => counted(count, noun));
  if (found.length) return `${found.join(", ").replace(/, (?!.*, )/, " and ")} in ${runs}`;
  return compared ? `No step or drift in ${runs}` : `Nothing to compare yet: ${runs}, and no benchmark at two commits`;
}

function headline() {
  const { benchRuns, gates, outages } = HISTORY, fails = outages[0]?.ended === false;
  if (benchRuns) return `${fails ? "The gate fails. " : ""}${speedHeadline()}`;
  return fails ? "The gate fails" : `The gate at ${counted(gates.length, "commit")}`;
}

function damageNotice() {
  const { damaged } = HISTORY;
  return el("div", { class: "notice bad", id: "damaged" },
    el("p", {}, `This page leaves out ${counted(damaged.length, "damaged file")}, which may hide a failure or a regression.`),
    folded(damaged.map((why) => el("pre", {}, why)), 3));
}

function buildPage() {
  const { points, gates, setups, series, events, notices, damaged, outages } = HISTORY;
  const speed = series.length ? [trendPanel(), tablePanel()] : [], gate = gates.length ? [conformancePanel()] : [];
  const gateCards = gate.map(({ card }) => card), fails = outages[0]?.ended === false;
  const span = menu("Commits shown", [["", "All commits"], ["100", "Last 100"], ["30", "Last 30"]], (last) => (location.hash = addressOf({ last })));
  const absent = el("p", { class: "notice warn", id: "absent" });
  document.body.append(
    masthead("history", [`Latest: ${pointTitle(points[points.length - 1])}`, setups.length === 1 ? setups[0] : ""]),
    el("main", {},
      el("div", { class: "headline" }, el("h1", {}, headline()), span),
      damaged.length > 0 && damageNotice(),
      notices.length > 0 && el("div", { class: "notice warn" }, notices.map((notice) => el("p", {}, `${notice}.`))),
      absent,
      fails && gateCards,
      events.length > 0 && eventsCard(),
      speed.map(({ card }) => card),
      !fails && gateCards));
  function show() {
    const view = currentView();
    span.value = view.last === Infinity ? "" : String(view.last);
    absent.hidden = !view.absent;
    absent.textContent = `This history has no benchmark ${view.absent}.`;
    for (const panel of [...speed, ...gate]) panel.show(view);
  }
  addEventListener("hashchange", show);
  document.documentElement.addEventListener("themechange", show);
  show();
}

buildPage();
