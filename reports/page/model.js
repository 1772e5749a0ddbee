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
 * @property {{topic: string, tone: string, text: string}[]} answers
 * @property {string[]} statuses
 * @property {string[]} inputs
 * @property {string[][]} rows Suite, case, style and variant.
 * @property {Record<string, string>[]} targets A name, and the traits if known.
 * @property {number[][]} causeSets Three numbers for each cause of a cell: its index, its changes and its places.
 * @property {string[]} reaches
 * @property {[id: string, risk: string, kind: string, summary: string, where: string, reach: number, mark: string, part: string][]} causes
 * @property {{name: string, cost: Cost}[]} sizes The totals.
 * @property {Origin[]} origins Those of functions.
 * @property {number[]} cells Five numbers each: row, target, status, set of causes, input.
 */

/** @typedef {(number | null)[]} Figures In the order of FIGURES; null where it is not known. */

/**
 * @typedef {object} Cost
 * @property {Figures | null} before
 * @property {Figures | null} after
 * @property {number} base The bytes from which growth is counted.
 * @property {number} growth
 * @property {string} percent
 * @property {number} [includes] How many inlined functions count with it.
 * @property {boolean} [withCallers] Whether it is such a function.
 * @property {string} [code] How its code differs.
 */

/** @typedef {{cell: string, name: string, part: string, pass: string, reason: string, diff: string}} Origin */
/** @typedef {{suite: string, name: string, flavour: string, cells: Cell[]}} Row */
/** @typedef {{index: number, name: string, label: string, traits: Record<string, string>}} Target */
/** @typedef {{cause: Cause, changes: number, places: number}} Share How much of a cause is in one cell. */

/**
 * @typedef {object} Cell
 * @property {number} index
 * @property {string} id
 * @property {Row} row
 * @property {Target} target
 * @property {string} status
 * @property {string} input
 * @property {Cause[]} causes
 * @property {Share[]} shares
 * @property {ChangedSymbol[]} symbols Those that loadSymbols() has read.
 */

/**
 * @typedef {object} Cause
 * @property {number} index
 * @property {string} id
 * @property {string} risk
 * @property {string} kind
 * @property {string} summary
 * @property {string} where
 * @property {string} mark The worst of its functions, if they were to be proved.
 * @property {string} part Of the compiler, if the cause was traced.
 * @property {number} places
 * @property {string} reach For each target: "x" changed, "=" unchanged, "." absent, "?" not checked.
 * @property {string} words What the search looks in. Where it strikes is left out, as that may name what it spares.
 */

/**
 * A function, variable or type that changed in one cell.
 * @typedef {object} SymbolRecord
 * @property {string} name
 * @property {string} [demangled]
 * @property {"function" | "type"} [kind]
 * @property {string} [mark]
 * @property {string} [reason]
 * @property {string[]} [evidence]
 * @property {string} [programs]
 * @property {string[]} [assumes]
 * @property {Cost} [cost]
 * @property {string} [source] Its file and line.
 */

/** @typedef {SymbolRecord & {index: number, cell: Cell, causes: Cause[], label: string, words: string}} ChangedSymbol */

/**
 * The fields of a change in report.json, without those that are empty. Its
 * lines of IR are in `example`, in the form of a hunk.
 * @typedef {{cause: number | null} & Partial<Record<"kind" | "entity" | "symbol" | "block" | "instruction"
 *   | "property" | "item" | "example", string>>} Change
 */

/**
 * What the packs hold, by the index of a cause, a cell, a symbol, a change or a hunk.
 * @typedef {object} Tables
 * @property {{cell: number, change: number | null, message: string, reproduce: string, accept: string}[]} examples
 * @property {[level: string, stage: string, golden: string, loader: string, reproduce: string][]} facts
 * @property {[message: string, changes: number[], hunks: number[]][]} diffs
 * @property {(SymbolRecord & {cell: number, causes: number[]})[]} symbols
 * @property {{changes: number[], hunks: number[]}[]} bodies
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
  const targets = index.targets.map((traits, at) => (
    { index: at, name: traits.name, label: traits.name.replace(/-(unknown|pc)(?=-|$)/g, "") || "default", traits }));
  /** @type {Cause[]} */
  const causes = index.causes.map(([id, risk, kind, summary, where, reach, mark, part], at) => (
    { index: at, id, risk, kind, summary, where, mark, part, places: 0, reach: index.reaches[reach], words: `${id} ${summary}`.toLowerCase() }));
  const causeSets = index.causeSets.map((set) => {
    /** @type {Share[]} */
    const shares = [];
    for (let at = 0; at < set.length; at += 3) shares.push({ cause: causes[set[at]], changes: set[at + 1], places: set[at + 2] });
    return { shares, causes: shares.map(({ cause }) => cause) };
  });
  /** @type {Cell[]} */
  const cells = [];
  for (let at = 0; at < index.cells.length; at += 5) {
    const row = rows[index.cells[at]];
    const target = targets[index.cells[at + 1]];
    const cell = {
      index: cells.length,
      id: [row.suite, row.name, target.name, row.flavour].filter(Boolean).join("/"),
      row,
      target,
      status: index.statuses[index.cells[at + 2]],
      input: index.inputs[index.cells[at + 4]],
      symbols: [],
      ...causeSets[index.cells[at + 3]],
    };
    for (const { cause, places } of cell.shares) cause.places += places;
    cells.push(cell);
    row.cells.push(cell);
  }
  targets.sort((a, b) => (a.name < b.name ? -1 : 1));
  const { run, answers, sizes, origins } = index;
  return { run, answers, sizes, origins, rows, targets, causes, cells, symbols: /** @type {ChangedSymbol[]} */ ([]) };
}

/** @type {{index: Index | string, symbols: {all: number, kept: number, leading: number}, packs: string[]}} */
const DATA = pageData();

/** @type {ReturnType<typeof readIndex>} Set by loadReport(), before anything is drawn. */
let REPORT;

/** @type {Tables} What the packs opened so far hold. */
const TABLES = { examples: [], facts: [], diffs: [], symbols: [], bodies: [], changes: [], hunks: [] };

/** @param {string} pack Compressed JSON, in base64. */
function unpack(pack) {
  const text = atob(pack);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

async function loadReport() {
  REPORT = readIndex(typeof DATA.index === "string" ? await unpack(DATA.index) : DATA.index);
}

/** @param {string} pack */
async function openPack(pack) {
  /** @type {[keyof Tables, number, any][]} */
  const records = await unpack(pack);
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

/** Brings the first `count` symbols into REPORT and its cells. */
async function loadSymbols(count = DATA.symbols.kept) {
  if (count > REPORT.symbols.length) await lookUp("symbols", count - 1);
  for (let index = REPORT.symbols.length; index < count; index++) {
    const record = TABLES.symbols[index];
    const spelled = (record.kind === "type" ? "%" : "@") + record.name;
    const symbol = {
      ...record,
      index,
      cell: REPORT.cells[record.cell],
      causes: record.causes.map((at) => REPORT.causes[at]),
      mark: record.mark || (record.kind === "function" ? "not tried" : undefined),
      label: record.demangled || spelled,
      words: `${spelled} ${record.demangled || ""}`.toLowerCase(),
    };
    REPORT.symbols.push(symbol);
    symbol.cell.symbols.push(symbol);
  }
}

function hasAllSymbols() {
  return DATA.symbols.kept === DATA.symbols.all;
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
