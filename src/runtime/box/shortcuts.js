// The ways into a box from its page: keys, and a parameter in the address. Where several boxes
// share one, it belongs to the first that can be seen.

const allBoxes = () => [...document.querySelectorAll("toolmatter-search")];

/** @param {(box: Element) => unknown} shares */
const firstBox = (shares) => allBoxes().find((box) => shares(box) && box.getClientRects()[0]);

/** @type {(box: Element, name: string, usual: string) => string} */
const setting = (box, name, usual) => (box.getAttribute(name) || usual).replace(/^none$/, "");

/** Tells a page's boxes apart from one visit to the next. @param {Element} box */
export const placeOf = (box) => `${allBoxes().indexOf(box)} ${location.href}`;

/**
 * @param {Element} box
 * @param {KeyboardEvent} event
 * @param {boolean} [isWithin] Whether the key was pressed in the box, where the hotkey is text.
 */
export function isShortcutOf(box, event, isWithin) {
  if (event.defaultPrevented || !event.key) return false;
  if (event.ctrlKey || event.metaKey) {
    const isPlainK = /^k$/i.test(event.key) && !event.shiftKey && !event.altKey;
    return isPlainK && firstBox((it) => it.hasAttribute("modal")) === box;
  }
  const [target] = event.composedPath();
  if (isWithin || (target instanceof Element && target.matches(":read-write,select"))) return false;
  return firstBox((it) => setting(it, "hotkey", "/") === event.key) === box;
}

/** The parameter that holds this box's query, if it has one. @param {Element} box */
function parameterOf(box) {
  const name = setting(box, "param", "q");
  return firstBox((it) => setting(it, "param", "q") === name) === box ? name : "";
}

/** @param {Element} box */
export function linkedQuery(box) {
  const name = parameterOf(box);
  return name && new URLSearchParams(location.search).get(name);
}

/**
 * Makes the page's address a link to this search.
 * @param {Element} box
 * @param {string} query
 */
export function linkTo(box, query) {
  const [name, url] = [parameterOf(box), new URL(location.href)];
  if (!name) return;
  if (query) url.searchParams.set(name, query);
  else url.searchParams.delete(name);
  history.replaceState(history.state, "", url);
}
