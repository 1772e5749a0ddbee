// The five questions that the page opens with, each leading to its evidence.
"use strict";

/** @typedef {{card: HTMLElement, symbols?: ChangedSymbol[]}} Evidence A card, and the functions that it lists. */

/**
 * @typedef {object} Question
 * @property {string} key Its name in the address.
 * @property {string} text
 * @property {string[]} topics Those of the report's answers that belong to it.
 * @property {string} [how] How to ask it, for a run that did not.
 * @property {() => Child[]} leads Links to the worst that was found.
 * @property {(shown: Shown) => Evidence} [evidence] Without one, it is the causes and the grid.
 */

/** @type {Record<string, {sign: string, tone: string, word: string}>} The worst first. */
const TONES = {
  bad: { sign: "✕", tone: "bad", word: "Needs action" },
  "not-checked": { sign: "?", tone: "plain", word: "Not fully checked" },
  notice: { sign: "!", tone: "warn", word: "Worth a look" },
  good: { sign: "✓", tone: "good", word: "Checked" },
};

const MOST_LEADS = 3;

/** @param {ChangedSymbol[]} symbols @param {(symbol: ChangedSymbol) => Child} remark */
function symbolLeads(symbols, remark) {
  return [...groupBy(symbols, (symbol) => symbol.name).values()].slice(0, MOST_LEADS)
    .map(([symbol]) => el("li", {}, remark(symbol), symbolLink(symbol)));
}

/** @param {Cause} cause @param {Child} remark */
function causeLead(cause, remark) {
  return el("li", {}, remark, causeLink(cause));
}

/** @type {Question[]} */
const QUESTIONS = [
  {
    key: "abi",
    text: "Can old and new objects be mixed?",
    topics: ["ABI"],
    how: "irgate qualify checks the ABI.",
    leads: () => abiBreaks().slice(1, MOST_LEADS).map((cause) => causeLead(cause, el("span", { class: "muted" }, "Also:"))),
    evidence: breaksCard,
  },
  {
    key: "behaviour",
    text: "Does the code do the same?",
    topics: ["Behaviour"],
    leads: () => symbolLeads(REPORT.symbols.filter(({ mark }) => mark === "refuted" || mark === "suspect"),
      ({ mark }) => markBadge(mark || "")),
    evidence: behaviourCard,
  },
  {
    key: "changes",
    text: "What changed?",
    topics: ["Changes"],
    leads: () => [...REPORT.causes].sort((a, b) => b.places - a.places).slice(0, 1).filter((cause) => cause.places > 1)
      .map((cause) => causeLead(cause, el("span", { class: "muted" }, `Most frequent, in ${counted(cause.places, "place")}:`))),
  },
  {
    key: "cost",
    text: "What does it cost?",
    topics: ["Size", "Compiling"],
    how: "irgate qualify measures the code.",
    leads: () => symbolLeads(measuredSymbols().filter(({ cost }) => cost.growth > 0), ({ cost }) => cost && growthBadge(cost)),
    evidence: costCard,
  },
  {
    key: "origin",
    text: "Who did it?",
    topics: ["Origin"],
    how: "irgate qualify and irgate blame name the pass.",
    leads: () => [],
    evidence: originsCard,
  },
];

/** The question whose evidence is on show. */
function openQuestion() {
  return QUESTIONS.find(({ key }) => key === setting("answer")) || QUESTIONS[2];
}

/** @param {Question} question */
function answersTo({ key, topics }) {
  return REPORT.answers.filter(({ topic }) => topics.includes(topic)
    || (key === "changes" && !QUESTIONS.some((other) => other.topics.includes(topic))));
}

/** @param {Question} question */
function answerRow(question) {
  const answers = answersTo(question);
  const { sign, tone, word } = TONES[Object.keys(TONES).find((name) => answers.some((each) => each.tone === name)) || "not-checked"];
  return el("li", { class: `answer ${tone}`, "data-answer": question.key },
    el("span", { class: "sign", role: "img", "aria-label": word, title: word }, sign),
    answers.length
      ? viewLink({ answer: question.key, order: "", mark: "", cause: "" }, { class: "question" }, question.text)
      : el("span", { class: "question" }, question.text),
    el("div", {},
      answers.map(({ topic, text }) => el("p", {}, answers.length > 1 && el("span", { class: "topic" }, `${topic} `), topic === "ABI" && "ABI ", prose(text))),
      !answers.length && el("p", { class: "muted" }, "Not checked. ", question.how),
      el("ul", { class: "leads" })));
}

/** The card, and a function that marks the open question in it. */
function answersCard() {
  const rows = QUESTIONS.map(answerRow);
  const card = el("section", { class: "card", id: "answers", "aria-label": "Answers" }, el("ol", {}, rows));
  busy(card, loadSymbols(DATA.symbols.leading).then(() => QUESTIONS.forEach((question, at) => (
    rows[at].querySelector(".leads")?.replaceWith(el("ul", { class: "leads" }, question.leads()))))));
  const update = () => QUESTIONS.forEach((question, at) => rows[at].setAttribute("aria-current", String(question === openQuestion())));
  return { card, update };
}

/**
 * The evidence for the open question, unless that is the causes and the grid.
 * @param {Shown} shown
 */
function openEvidence(shown) {
  const question = openQuestion();
  if (answersTo(question).length) return question.evidence?.(shown);
  return { card: el("section", { class: "card" }, el("p", { class: "body muted" }, "This run did not ask that question. ", question.how)) };
}
