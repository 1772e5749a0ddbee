// What is on show. All of it is in the address after the "#", so that any view
// can be linked to: #cause=ID, #cell=ID, #risk=abi&fold=os.
"use strict";

const FILTERS = ["q", "risk", "status", "suite", "variant", "target"];

/** About as many columns as a screen has room for. */
const MOST_COLUMNS = 24;

/** @param {string} key */
function setting(key) {
  return new URLSearchParams(location.hash.slice(1)).get(key) || "";
}

/**
 * The address of this view with `changes`; an empty value removes a setting.
 * @param {Record<string, string>} changes
 */
function linkTo(changes) {
  const settings = new URLSearchParams(location.hash.slice(1));
  for (const [key, value] of Object.entries(changes)) {
    if (value) settings.set(key, value);
    else settings.delete(key);
  }
  return "#" + settings.toString().replace(/%2F/g, "/");
}

/**
 * Unlike following a link, this makes no entry in the browser's history.
 * @param {Record<string, string>} changes
 */
function changeView(changes) {
  history.replaceState(null, "", linkTo(changes));
  dispatchEvent(new Event("hashchange"));
}

/**
 * A link that changes the view as it is when the link is followed.
 * @param {Record<string, string> | (() => Record<string, string>)} changes
 * @param {Record<string, Attribute>} attributes
 * @param {...(Child | Child[])} children
 */
function viewLink(changes, attributes, ...children) {
  const address = () => linkTo(typeof changes === "function" ? changes() : changes);
  /** @param {MouseEvent} event */
  const click = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.pushState(null, "", address());
    dispatchEvent(new Event("hashchange"));
  };
  return el("a", { href: address(), click, ...attributes }, ...children);
}

/** @param {Target} target @param {string} trait */
function traitOf(target, trait) {
  return target.traits[trait] || "unknown";
}

/**
 * A column of the two matrices: one target, or all those that share a trait.
 * @typedef {{label: string, title: string, filter: string, targets: Target[]}} Column
 */

/** @param {Target[]} targets @param {string} fold @returns {Column[]} */
function columnsOf(targets, fold) {
  if (!TRAITS[fold])
    return targets.map((target) => ({
      label: target.name.replace(/-(unknown|pc)(?=-|$)/g, "") || "default",
      title: target.name,
      filter: `name:${target.name}`,
      targets: [target],
    }));
  return [...groupBy(targets, (target) => traitOf(target, fold))]
    .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
    .map(([value, members]) => ({
      label: members.length > 1 ? `${value} (${members.length})` : value,
      title: `${value}: ${counted(members.length, "target")}`,
      filter: `${fold}:${value}`,
      targets: members,
    }));
}

/**
 * The trait to fold by until one is chosen. Of those that fit the screen, it is
 * the one whose columns the most causes strike whole or not at all.
 * @param {Target[]} targets
 */
function bestFold(targets) {
  if (targets.length <= MOST_COLUMNS) return "none";
  const reaches = [...groupBy(REPORT.causes, (cause) => cause.reach)];
  const folds = Object.keys(TRAITS).map((trait) => {
    const columns = columnsOf(targets, trait);
    const explained = reaches.filter(([reach]) => columns.every((column) => (
      new Set(column.targets.map((target) => reach[target.index] === "x")).size === 1)));
    return {
      trait,
      explained: explained.flatMap(([, causes]) => causes).length,
      fits: Number(columns.length > 1 && columns.length <= MOST_COLUMNS),
    };
  });
  return folds.sort((a, b) => b.fits - a.fits || b.explained - a.explained || Number(b.trait === "format") - Number(a.trait === "format"))[0].trait;
}

/** @typedef {{cells: Cell[], causes: Cause[], columns: Column[], fold: string}} Shown */

/**
 * What the filters let through. Each word of the search must be in a cell's id
 * or in one and the same of its causes.
 * @returns {Shown}
 */
function applyFilters() {
  const [query, risk, status, suite, variant, place] = FILTERS.map(setting);
  const [, trait, value] = /^(\w+):(.*)$/s.exec(place) || [];
  const targets = REPORT.targets.filter((target) => !trait || traitOf(target, trait) === value);
  const wanted = new Set(targets);
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const texts = REPORT.causes.map((cause) => `${cause.id} ${cause.summary} ${cause.where}`.toLowerCase());
  /** @type {boolean[]} */
  const seen = REPORT.causes.map(() => false);
  /** @type {Set<Target>} */
  const used = new Set();
  const cells = REPORT.cells.filter((cell) => {
    if (!wanted.has(cell.target) || (suite && cell.row.suite !== suite)) return false;
    used.add(cell.target);
    if (variant && cell.row.flavour !== variant) return false;
    if (status && (status === "failing" ? !STATUSES[cell.status].fails : cell.status !== status)) return false;
    const rest = words.filter((word) => !cell.id.toLowerCase().includes(word));
    let matches = !risk && !rest.length;
    for (const cause of cell.causes)
      if ((!risk || cause.risk === risk) && rest.every((word) => texts[cause.index].includes(word)))
        matches = seen[cause.index] = true;
    return matches;
  });
  const present = targets.filter((target) => used.has(target));
  const fold = setting("fold") || bestFold(present);
  return {
    cells,
    causes: REPORT.causes.filter((cause) => seen[cause.index]),
    columns: columnsOf(present, fold),
    fold,
  };
}

/**
 * Appends `step` items to `parent`, and gives a button that appends more.
 * @template Item
 * @param {HTMLElement} parent
 * @param {Item[]} items
 * @param {number} step
 * @param {(item: Item) => Node} draw
 */
function paged(parent, items, step, draw) {
  let drawn = 0;
  const button = el("button", { class: "more", click: more });
  function more() {
    parent.append(...items.slice(drawn, (drawn += step)).map(draw));
    button.hidden = drawn >= items.length;
    button.textContent = `Show more (${NUMBERS.format(items.length - drawn)} left)`;
  }
  more();
  return button;
}

/** @param {string} text It has IR between backticks, and MSVC's names have them inside. */
function prose(text) {
  return text.split(/(?<=^| )`(.+?)`(?=$|[ ,.:;)])/).map((part, at) => (at % 2 ? el("code", {}, part) : part));
}

/** @param {string} risk */
function riskBadge(risk) {
  return el("span", { class: `badge risk ${RISKS[risk]}` }, risk);
}

/** @param {string} status */
function statusMark(status) {
  const { mark, tone, fails } = STATUSES[status];
  return el("span", { class: `mark ${tone}${fails ? " fails" : ""}`, "aria-hidden": "true" }, mark);
}
