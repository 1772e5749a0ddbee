// What is on show. All of it is in the address after the "#", so that any view
// can be linked to: #cause=ID, #cell=ID, #risk=abi&fold=os.
"use strict";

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
 * Each change is an entry in the browser's history, so that Back undoes it.
 * @param {Record<string, string>} changes
 * @param {boolean} [typed] What is typed without a break is one entry.
 */
function changeView(changes, typed = false) {
  const address = linkTo(changes);
  if (address === linkTo({})) return;
  if (typed && history.state?.typed) history.replaceState({ typed }, "", address);
  else history.pushState({ typed }, "", address);
  dispatchEvent(new Event("hashchange"));
}

/** @type {WeakMap<Element, () => Record<string, string>>} */
const LINKS = new WeakMap();

/**
 * A link that changes the view as it is when the link is followed.
 * @param {Record<string, string> | (() => Record<string, string>)} changes
 * @param {Record<string, Attribute>} attributes
 * @param {...(Child | Child[])} children
 */
function viewLink(changes, attributes, ...children) {
  const current = typeof changes === "function" ? changes : () => changes;
  /** @param {MouseEvent} event */
  const click = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    changeView(current());
  };
  const link = el("a", { href: linkTo(current()), click, ...attributes }, ...children);
  LINKS.set(link, current);
  return link;
}

/** Makes each link's address, which can be copied or opened in a new tab, say where a click on it now leads. */
function renewLinks() {
  for (const link of document.querySelectorAll("a")) {
    const current = LINKS.get(link);
    if (current) link.setAttribute("href", linkTo(current()));
  }
}

/**
 * Marks `element` as unfinished until `work` is done.
 * @param {Element} element
 * @param {Promise<unknown>} work
 */
async function busy(element, work) {
  element.setAttribute("aria-busy", "true");
  await work;
  element.removeAttribute("aria-busy");
}

/**
 * A fold whose content is made when it is first opened.
 * @param {string} summary
 * @param {() => Promise<Child[]>} content
 */
function lazyFold(summary, content) {
  const details = el("details", {}, el("summary", {}, summary));
  const fill = async () => details.append(el("div", { class: "stack" }, await content()));
  details.firstChild?.addEventListener("click", () => busy(details, fill()), { once: true });
  return details;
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
      label: target.label,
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

/**
 * The heading of a column by which a table can be sorted.
 * @param {string} word
 * @param {string} order Its value in the address.
 * @param {boolean} sorts Whether the table is sorted by it now.
 */
function sortingHeading(word, order, sorts) {
  return el("th", { scope: "col", class: `sorting ${word.toLowerCase()}`, "aria-sort": sorts && "descending" },
    viewLink({ order }, { title: `Sort by ${word.toLowerCase()}`, id: `sort-${word.toLowerCase()}` }, word));
}

/** @param {string} risk */
function riskBadge(risk) {
  return el("span", { class: `badge risk ${RISKS[risk]}` }, risk);
}

/**
 * Opens `cause` in its list, whatever else is on show.
 * @param {Cause} cause
 */
function causeLink(cause) {
  return viewLink({ ...NO_FILTERS, answer: "", cell: "", function: "", cause: cause.id }, {}, prose(cause.summary));
}

/** @param {string} status */
function statusMark(status) {
  const { mark, tone, fails } = STATUSES[status];
  return el("span", { class: `mark ${tone}${fails ? " fails" : ""}`, "aria-hidden": "true" }, mark);
}
