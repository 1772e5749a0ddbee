// The filters: what they let through, and their controls.
"use strict";

const FILTERS = ["q", "risk", "status", "suite", "variant", "target"];

/** @typedef {{cells: number, changes: number, places: number, targets: Set<Target>}} Extent */

/**
 * @typedef {object} Shown
 * @property {Cell[]} cells
 * @property {Map<Cause, Extent>} causes With their extent in those cells, in the report's order.
 * @property {Column[]} columns
 * @property {string} fold
 * @property {(symbol: ChangedSymbol) => boolean} admits
 */

/** @type {Map<Cell, string[]>} */
const CELL_NAMES = new Map();

/**
 * Every name by which the page calls `cell`, in lower case.
 * @param {Cell} cell
 */
function namesOf(cell) {
  let names = CELL_NAMES.get(cell);
  if (!names) {
    const { row, target, input } = cell;
    names = [cell.id, row.suite, row.name, ...row.flavour.split("/"), input, input.replace(/.*\//s, ""),
      target.name, target.label].filter(Boolean).map((name) => name.toLowerCase());
    CELL_NAMES.set(cell, names);
  }
  return names;
}

/**
 * A function that gives the words of `query` that a cell's names leave for its causes and symbols to match, or
 * nothing if the cell is ruled out. A word that is a whole name means just that name: `O2` is the variant, and not
 * a part of some symbol.
 * @param {string} query
 * @returns {(cell: Cell) => string[] | undefined}
 */
function cellSearch(query) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const whole = words.filter((word) => REPORT.cells.some((cell) => namesOf(cell).includes(word)));
  const parts = words.filter((word) => !whole.includes(word));
  return (cell) => (whole.every((word) => namesOf(cell).includes(word))
    ? parts.filter((word) => !namesOf(cell).some((name) => name.includes(word))
      && !Object.values(cell.target.traits).includes(word))
    : undefined);
}

/** @param {{words: string}} item @param {string} word */
function mentions(item, word) {
  return item.words.includes(word);
}

/**
 * Each word of the search must be in a cell's names, or in one and the same of its causes, or in a symbol that this
 * cause changes there.
 * @returns {Shown}
 */
function applyFilters() {
  const [query, risk, status, suite, variant, place] = FILTERS.map(setting);
  const [, trait, value] = /^(\w+):(.*)$/s.exec(place) || [];
  const targets = REPORT.targets.filter((target) => !place || traitOf(target, trait) === value);
  const wanted = new Set(targets);
  const search = cellSearch(query);
  /** @param {Cell} cell */
  const isPlaced = (cell) => wanted.has(cell.target) && (!suite || cell.row.suite === suite)
    && (!variant || cell.row.flavour === variant);
  /** @param {Cell} cell */
  const hasStatus = (cell) => !status || (status === "failing" ? STATUSES[cell.status].fails : cell.status === status);
  /** @param {Cause} cause */
  const hasRisk = (cause) => !risk || cause.risk === risk;

  /** @type {Extent[]} */
  const extents = [];
  const placed = REPORT.cells.filter(isPlaced);
  const cells = placed.filter((cell) => {
    const rest = hasStatus(cell) && search(cell);
    if (!rest) return false;
    const bySymbol = rest.map((word) => new Set(
      cell.symbols.filter((symbol) => mentions(symbol, word)).flatMap((symbol) => symbol.causes)));
    const shares = cell.shares.filter(({ cause }) => (
      hasRisk(cause) && rest.every((word, at) => mentions(cause, word) || bySymbol[at].has(cause))));
    for (const { cause, changes, places } of shares) {
      const extent = extents[cause.index] || (extents[cause.index] = { cells: 0, changes: 0, places: 0, targets: new Set() });
      extent.cells++;
      extent.changes += changes;
      extent.places += places;
      extent.targets.add(cell.target);
    }
    return shares.length > 0 || (!risk && !rest.length);
  });

  /** @param {ChangedSymbol} symbol */
  function admits(symbol) {
    const rest = isPlaced(symbol.cell) && hasStatus(symbol.cell) && search(symbol.cell);
    return !!rest && (!risk || symbol.causes.some(hasRisk))
      && rest.every((word) => mentions(symbol, word) || symbol.causes.some((cause) => mentions(cause, word)));
  }
  const used = new Set(placed.map((cell) => cell.target));
  const present = targets.filter((target) => used.has(target));
  const fold = setting("fold") || bestFold(present);
  const causes = new Map(REPORT.causes.filter((cause) => extents[cause.index]).map((cause) => [cause, extents[cause.index]]));
  return { cells, causes, columns: columnsOf(present, fold), fold, admits };
}

/** @param {string} value @param {string} [label] */
function option(value, label = value) {
  return el("option", { value }, label);
}

/** The controls, and a function that sets them from the address. */
function filterBar() {
  /** @param {string} name @param {string} label @param {(Child | Child[])[]} options */
  const choice = (name, label, ...options) => el("select", { name, "aria-label": label }, ...options);
  const search = el("input", { type: "search", name: "q", placeholder: "Search causes, cells and symbols", "aria-label": "Search" });
  /** @param {string} name @param {string} label @param {string} all @param {string[]} values */
  const choiceIfAny = (name, label, all, values) => (new Set(values).size < 2 ? [] : [
    choice(name, label, option("", all), [...new Set(values)].filter(Boolean).sort().map((value) => option(value)))]);
  const traitGroups = Object.entries(TRAITS).map(([trait, label]) => (
    el("optgroup", { label }, columnsOf(REPORT.targets, trait).map((column) => option(column.filter, column.label)))));
  const targetControls = [
    choice("target", "Targets", option("", "All targets"), traitGroups,
      el("optgroup", { label: "target" }, REPORT.targets.map(({ name }) => option(`name:${name}`, name)))),
    choice("fold", "Fold targets", option("none", "Not folded"),
      Object.entries(TRAITS).map(([trait, label]) => option(trait, `Fold by ${label}`))),
  ];
  const controls = [
    search,
    choice("risk", "Risk", option("", "Any risk"), Object.keys(RISKS).map((risk) => option(risk))),
    choice("status", "Status", option("", "Any status"), option("failing"), byStatus(REPORT.cells).map(([status]) => option(status))),
    ...choiceIfAny("suite", "Suite", "All suites", REPORT.rows.map((row) => row.suite)),
    ...choiceIfAny("variant", "Style or variant", "All variants", REPORT.rows.map((row) => row.flavour)),
    ...(REPORT.targets.length > 1 ? targetControls : []),
  ];
  for (const control of controls)
    control.addEventListener("input", () => changeView({ [control.name]: control.value }, control === search));
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === search) return;
    event.preventDefault();
    search.focus();
  });
  const clear = el("button", { class: "link" }, "Clear filters");
  clear.addEventListener("click", () => {
    changeView(NO_FILTERS);
    search.focus();
  });
  /** @param {Shown} shown */
  function update(shown) {
    for (const control of controls) {
      const value = control.name === "fold" ? shown.fold : setting(control.name);
      if (control.value !== value) control.value = value;
    }
    clear.hidden = !FILTERS.some(setting);
  }
  return { bar: el("div", { class: "filters", role: "search" }, controls, clear), update };
}

const NO_FILTERS = Object.fromEntries(FILTERS.map((key) => [key, ""]));

/** A sentence for each setting in the address that names something this report does not have. */
function absentees() {
  const places = ["name", ...Object.keys(TRAITS)].flatMap((trait) => (
    REPORT.targets.map((target) => `${trait}:${traitOf(target, trait)}`)));
  /** @type {Record<string, (value: string) => boolean>} */
  const exists = {
    q: () => true,
    function: (name) => !!openSymbol(name) || !hasAllSymbols(),
    cause: (id) => REPORT.causes.some((cause) => cause.id === id),
    cell: (id) => REPORT.cells.some((cell) => cell.id === id),
    risk: (risk) => Object.keys(RISKS).includes(risk),
    status: (status) => status === "failing" || REPORT.cells.some((cell) => cell.status === status),
    suite: (name) => REPORT.rows.some((row) => row.suite === name),
    variant: (name) => REPORT.rows.some((row) => row.flavour === name),
    target: (place) => places.includes(place),
    fold: (trait) => ["none", ...Object.keys(TRAITS)].includes(trait),
    answer: (key) => QUESTIONS.some((question) => question.key === key),
    mark: (mark) => Object.keys(MARKS).includes(mark),
    order: (order) => [...CAUSE_ORDERS, ...COST_ORDERS].includes(order),
  };
  return [...new URLSearchParams(location.hash.slice(1))].flatMap(([key, value]) => {
    if (!Object.keys(exists).includes(key)) return [`This page has no setting called ${key}.`];
    return !value || exists[key](value) ? [] : [`This report has no ${key} called ${value}.`];
  });
}
