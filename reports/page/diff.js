// Two texts side by side, with the words that differ marked.
"use strict";

/**
 * Pairs items of two sequences, in order, for the greatest total score. Past a
 * million candidates it pairs nothing, which shows everything as changed.
 * @param {number} lefts
 * @param {number} rights
 * @param {(left: number, right: number) => number} score 0 forbids a pair.
 * @returns {Map<number, number>}
 */
function align(lefts, rights, score) {
  const pairs = new Map();
  if (lefts * rights > 1e6) return pairs;
  const width = rights + 1;
  const best = new Float64Array((lefts + 1) * width);
  for (let left = lefts - 1; left >= 0; left--)
    for (let right = rights - 1; right >= 0; right--) {
      const at = left * width + right;
      best[at] = Math.max(best[at + width], best[at + 1], best[at + width + 1] + score(left, right));
    }
  for (let left = 0, right = 0; left < lefts && right < rights; ) {
    const at = left * width + right;
    const gain = score(left, right);
    if (gain && best[at] === best[at + width + 1] + gain) pairs.set(left++, right++);
    else if (best[at] === best[at + width]) left++;
    else right++;
  }
  return pairs;
}

/** @param {string} line @returns {string[]} Its words, each with the space before it. */
function wordsOf(line) {
  return line.match(/\s*(?:[%@!#]?[\w.$]+|\S)|\s+$/gu) || [];
}

/**
 * A long stretch that is the same on both sides shows only its ends until asked.
 * @param {string} text
 * @returns {Child[]}
 */
function sameText(text) {
  if (text.length < 240) return [text];
  const middle = text.slice(70, -70);
  /** @type {HTMLElement} */
  const button = el("button", { class: "elided", click: () => button.replaceWith(middle) },
    `… ${NUMBERS.format(middle.length)} unchanged …`);
  return [text.slice(0, 70), button, text.slice(-70)];
}

/**
 * @param {string[]} words
 * @param {Set<number>} kept
 * @param {"del" | "ins"} tag
 */
function markWords(words, kept, tag) {
  /** @type {Child[]} */
  const parts = [];
  for (let from = 0, to = 0; from < words.length; from = to) {
    while (to < words.length && kept.has(to) === kept.has(from)) to++;
    const text = words.slice(from, to).join("");
    const solid = text.trimStart();
    if (kept.has(from)) parts.push(...sameText(text));
    else parts.push(text.slice(0, text.length - solid.length), el(tag, {}, solid));
  }
  return parts;
}

/**
 * @param {"same" | "removed" | "added"} kind
 * @param {Child[] | undefined} parts Nothing if only the other side has a line.
 */
function diffSide(kind, parts) {
  if (!parts) return [el("td", { class: "sign absent" }), el("td", { class: "absent" })];
  const sign = { same: "", removed: "−", added: "+" }[kind];
  return [el("td", { class: `sign ${kind}` }, sign), el("td", { class: kind }, parts)];
}

/** @param {string[] | undefined} before @param {string[] | undefined} after */
function changedRow(before, after) {
  if (!before || !after)
    return el("tr", {}, diffSide("removed", before && [before.join("")]), diffSide("added", after && [after.join("")]));
  const pairs = align(before.length, after.length, (left, right) => Number(before[left] === after[right]));
  return el("tr", {},
    diffSide("removed", markWords(before, new Set(pairs.keys()), "del")),
    diffSide("added", markWords(after, new Set(pairs.values()), "ins")));
}

/** @param {string} line */
function sameRow(line) {
  if (line === "...") return el("tr", {}, el("td", { class: "gap", colspan: 4, title: "Unchanged lines" }, "⋯"));
  return el("tr", {}, diffSide("same", sameText(line)), diffSide("same", sameText(line)));
}

/**
 * Rows for lines that went and lines that came, each beside the one most like it.
 * @param {string[]} removed
 * @param {string[]} added
 * @returns {(() => Node)[]}
 */
function changedRows(removed, added) {
  const before = removed.map(wordsOf);
  const after = added.map(wordsOf);
  const afterSets = after.map((words) => new Set(words));
  const pairs = align(before.length, after.length, (left, right) => {
    const shared = before[left].filter((word) => afterSets[right].has(word)).length;
    const likeness = shared / Math.max(before[left].length, after[right].length, 1);
    return likeness >= 0.3 ? likeness : 0;
  });
  /** @type {(() => Node)[]} */
  const rows = [];
  let left = 0;
  let right = 0;
  for (const [nextLeft, nextRight] of [...pairs, [before.length, after.length]]) {
    while (left < nextLeft || right < nextRight) {
      const went = left < nextLeft ? before[left++] : undefined;
      const came = right < nextRight ? after[right++] : undefined;
      rows.push(() => changedRow(went, came));
    }
    if (left === before.length) break;
    const same = removed[left] === added[right];
    const [went, came] = [before[left++], after[right++]];
    rows.push(() => (same ? sameRow(went.join("")) : changedRow(went, came)));
  }
  return rows;
}

/** @param {Child | Child[]} title @param {(() => Node)[]} rows */
function diffFigure(title, rows) {
  const body = el("tbody");
  const table = el("table", { "aria-label": "Before on the left, after on the right" },
    el("colgroup", {}, el("col", { class: "sign" }), el("col"), el("col", { class: "sign" }), el("col")), body);
  return el("figure", { class: "diff" }, el("figcaption", {}, title), table, paged(body, rows, 300, (row) => row()));
}

/** @param {string} text */
function linesOf(text) {
  return text ? text.replace(/\n$/, "").split("\n") : [];
}

/** @param {string} text Its lines begin with " ", "-" or "+". */
function hunkRows(text) {
  const lines = linesOf(text);
  const rows = [];
  for (let at = 0; at < lines.length; ) {
    const from = at;
    while (at < lines.length && /^[-+]/.test(lines[at])) at++;
    if (at === from) {
      at++;
      rows.push([() => sameRow(lines[from].slice(1))]);
      continue;
    }
    const [removed, added] = ["-", "+"].map((sign) => (
      lines.slice(from, at).filter((line) => line[0] === sign).map((line) => line.slice(1))));
    rows.push(changedRows(removed, added));
  }
  return rows.flat();
}

/** @param {[title: string, text: string]} hunk */
function hunkFigure([title, text]) {
  return diffFigure(el("code", {}, title), hunkRows(text));
}

/** @param {Change} change */
function changeFigure(change) {
  const place = [change.symbol && (change.entity === "type" ? "%" : "@") + change.symbol, change.block, change.instruction]
    .filter(Boolean).join(" › ");
  const what = [change.entity, change.property !== change.entity && change.property, change.item, change.kind];
  return diffFigure(
    [place && el("code", {}, place), el("span", { class: "muted" }, what.filter(Boolean).join(" "))],
    hunkRows(change.example || ""));
}
