// The report, as harness/report/writers/Html.cpp stores it in the page.
"use strict";

/**
 * @typedef {object} Run
 * @property {boolean} passed
 * @property {string} verdict
 * @property {string} tally
 * @property {string} tool
 * @property {string} llvm
 * @property {string} commit
 * @property {boolean} dirty
 * @property {string} time
 * @property {string} machine
 * @property {string} level
 * @property {string} options
 * @property {string} filters
 * @property {{name: string, producer: string, relaxations: string[]}[]} suites
 * @property {string[]} notes What limits the verdict on some cells.
 * @property {number} unusedCount
 * @property {string[]} unused The first of them.
 * @property {string} prune
 */

/**
 * @typedef {object} Index
 * @property {Run} run
 * @property {string[]} statuses
 * @property {string[][]} rows Suite, case, style and variant.
 * @property {Record<string, string>[]} targets A name, and the traits if known.
 * @property {number[][]} causeSets
 * @property {string[]} reaches
 * @property {[string, string, string, string, string, number, number, number][]} causes
 * @property {number[]} cells Four numbers each: row, target, status, set of causes.
 */

/** @typedef {{suite: string, name: string, flavour: string, cells: Cell[]}} Row */
/** @typedef {{index: number, name: string, traits: Record<string, string>}} Target */
/** @typedef {{index: number, id: string, row: Row, target: Target, status: string, causes: Cause[]}} Cell */

/**
 * @typedef {object} Cause
 * @property {number} index
 * @property {string} id
 * @property {string} risk
 * @property {string} kind
 * @property {string} summary
 * @property {string} where
 * @property {number} changes
 * @property {number} cells
 * @property {string} reach For each target: "x" changed, "=" unchanged, "." absent.
 */

/**
 * The fields of a change in report.json, without those that are empty. Its
 * lines of IR are in `example`, in the form of a hunk.
 * @typedef {{cause: number | null} & Partial<Record<"kind" | "entity" | "symbol" | "block" | "instruction"
 *   | "property" | "item" | "before" | "after" | "example", string>>} Change
 */

/**
 * What the packs hold, by the index of a cause, a cell, a change or a hunk.
 * @typedef {object} Tables
 * @property {{cell: number, change: number | null, message: string, reproduce: string, accept: string}[]} examples
 * @property {[level: string, stage: string, input: string, golden: string, loader: string, reproduce: string][]} facts
 * @property {[message: string, changes: number[], hunks: number[]][]} diffs
 * @property {Change[]} changes
 * @property {[title: string, text: string][]} hunks
 */

/** @type {Record<string, {mark: string, tone: string, fails?: boolean}>} The worst first. */
const STATUSES = {
  crash: { mark: "✕", tone: "odd", fails: true },
  timeout: { mark: "T", tone: "odd", fails: true },
  invalid: { mark: "!", tone: "warn", fails: true },
  changed: { mark: "≠", tone: "bad", fails: true },
  new: { mark: "+", tone: "info", fails: true },
  "expected-failure": { mark: "E", tone: "plain" },
  pass: { mark: "✓", tone: "good" },
  unsupported: { mark: "–", tone: "plain" },
};

/** @type {Record<string, string>} The tone of each risk, the worst first. */
const RISKS = { abi: "bad", behaviour: "warn", hint: "info", debug: "plain" };

/** @type {Record<string, string>} */
const TRAITS = {
  architecture: "architecture",
  os: "operating system",
  environment: "environment",
  format: "object format",
  width: "pointer width",
  order: "byte order",
};

/** @param {Index} index */
function readIndex(index) {
  /** @type {Row[]} */
  const rows = index.rows.map(([suite, name, style, variant]) => (
    { suite, name, flavour: [style, variant].filter(Boolean).join("/"), cells: [] }));
  /** @type {Target[]} */
  const targets = index.targets.map((traits, at) => ({ index: at, name: traits.name, traits }));
  /** @type {Cause[]} */
  const causes = index.causes.map(([id, risk, kind, summary, where, changes, cells, reach], at) => (
    { index: at, id, risk, kind, summary, where, changes, cells, reach: index.reaches[reach] }));
  const causeSets = index.causeSets.map((set) => [...set].sort((a, b) => a - b).map((at) => causes[at]));
  /** @type {Cell[]} */
  const cells = [];
  for (let at = 0; at < index.cells.length; at += 4) {
    const row = rows[index.cells[at]];
    const target = targets[index.cells[at + 1]];
    const cell = {
      index: cells.length,
      id: [row.suite, row.name, target.name, row.flavour].filter(Boolean).join("/"),
      row,
      target,
      status: index.statuses[index.cells[at + 2]],
      causes: causeSets[index.cells[at + 3]],
    };
    cells.push(cell);
    row.cells.push(cell);
  }
  targets.sort((a, b) => (a.name < b.name ? -1 : 1));
  return { run: index.run, rows, targets, causes, cells };
}

/** @type {{index: Index, packs: string[]}} */
const DATA = pageData();
const REPORT = readIndex(DATA.index);

/** @type {Tables} What the packs opened so far hold. */
const TABLES = { examples: [], facts: [], diffs: [], changes: [], hunks: [] };

/** @param {string} pack */
async function openPack(pack) {
  const text = atob(pack);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  /** @type {[keyof Tables, number, any][]} */
  const records = await new Response(stream).json();
  for (const [table, index, value] of records) TABLES[table][index] = value;
}

/** @type {Promise<void>[]} */
const OPENED = [];

/**
 * Opens packs in order until one has the record.
 * @template {keyof Tables} Table
 * @param {Table} table
 * @param {number} index
 * @returns {Promise<Tables[Table][number] | undefined>} Nothing if the page had no room for it.
 */
async function lookUp(table, index) {
  for (let at = 0; at < DATA.packs.length && !TABLES[table][index]; at++) {
    if (!OPENED[at]) OPENED[at] = openPack(DATA.packs[at]);
    await OPENED[at];
  }
  return TABLES[table][index];
}

/**
 * @template Item, Key
 * @param {Iterable<Item>} items
 * @param {(item: Item) => Key} keyOf
 * @returns {Map<Key, Item[]>}
 */
function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

/**
 * @param {Cell[]} cells
 * @returns {[status: string, cells: Cell[]][]} The worst first.
 */
function byStatus(cells) {
  const order = Object.keys(STATUSES);
  return [...groupBy(cells, (cell) => cell.status)].sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
}
