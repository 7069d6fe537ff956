// What a visitor sees of a page. This runs in the browser, and shares no code with toolmatter.

/**
 * @typedef {object} Piece A line of text, or a link.
 * @property {string} value
 * @property {string[]} teases The paths of the pages that its card links to and names.
 * @property {boolean} isFurniture
 *
 * @typedef {object} Seen
 * @property {Piece[]} lines
 * @property {Piece[]} links
 * @property {string} shown The visible text of the whole page.
 * @property {string} source All its text and attributes, visible or not.
 * @property {string[]} targets All its addresses, visible or not.
 */

/**
 * `titles` has the title of each page by its path, without `index.html`, `.html` and a last slash.
 * @param {{selector: string, furniture: string, titles: Record<string, string>}} site
 * @returns {Seen | undefined} Nothing where the selector matches nothing.
 */
export function look({ selector, furniture, titles }) {
  const EXCLUDED = `nav, [role=navigation], form, select, button:not(a *), svg, math, .katex,
    mjx-container`;
  const CARD_CHARS = 1500;
  const letters = (/** @type {string} */ text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const roots = [...document.querySelectorAll(selector)];
  if (roots.length === 0) return undefined;

  /** @param {Element} element */
  const isVisible = (element) => {
    const style = getComputedStyle(element);
    if (style.display === "contents") return true;
    const { width, height } = element.getBoundingClientRect();
    const isClipped = style.overflow !== "visible" && (width <= 1 || height <= 1);
    return element.checkVisibility() && !isClipped;
  };
  /** @param {Element} element */
  const isLineNumber = (element) =>
    /^[\d\s]+$/.test(element.textContent) &&
    element.closest("pre") &&
    getComputedStyle(element).userSelect === "none";

  /** @type {Map<Element, string[]>} */
  const cards = new Map();
  /** @type {(element: Element | null) => string[]} */
  const teases = (element) => {
    if (!element || element.textContent.replace(/\s+/g, " ").length > CARD_CHARS) return [];
    if (!cards.has(element)) {
      const text = letters(element.textContent);
      const links = [element, ...element.querySelectorAll("a")];
      const paths = links
        .filter((link) => link instanceof HTMLAnchorElement)
        .filter((link) => link.origin === location.origin && link.pathname !== location.pathname)
        .map((link) => link.pathname.replace(/(\/index)?\.html$|\/$/, ""));
      const named = paths.filter((path) => titles[path] && text.includes(letters(titles[path])));
      cards.set(element, named.length > 0 ? named : teases(element.parentElement));
    }
    return cards.get(element) ?? [];
  };

  /** @type {Seen} */
  const seen = { lines: [], links: [], shown: "", source: "", targets: [] };
  /** @type {Piece | undefined} */
  let line;
  /** @type {(element: Element, value: string) => Piece} */
  const piece = (element, value) => {
    return { value, teases: teases(element), isFurniture: element.closest(furniture) !== null };
  };
  /** @type {(element: Element, isContent: boolean) => void} */
  const visit = (element, isContent) => {
    if (!isVisible(element) || isLineNumber(element)) return;
    const counts = (isContent || roots.includes(element)) && !element.matches(EXCLUDED);
    const { display, visibility } = getComputedStyle(element);
    const partsWords = display !== "inline" || element.matches(`br, sup, ${furniture}`);
    const part = () => {
      if (partsWords) [line, seen.shown] = [undefined, `${seen.shown} `];
    };
    part();
    if (counts && element instanceof HTMLAnchorElement && visibility === "visible") {
      const isHere = element.href.split("#")[0] === location.href.split("#")[0];
      const leadsAway = /^(https?|mailto|tel):/.test(element.href) && !isHere;
      if (leadsAway) seen.links.push(piece(element, element.href));
    }
    for (const child of element.childNodes) {
      if (child instanceof Element) visit(child, counts);
      if (!(child instanceof Text) || visibility !== "visible") continue;
      seen.shown += child.data;
      if (!counts) continue;
      line ??= piece(element, "");
      if (seen.lines.at(-1) !== line) seen.lines.push(line);
      line.value += child.data;
    }
    part();
  };
  for (const details of document.querySelectorAll("details")) details.open = true;
  visit(document.body, false);

  const elements = [...document.querySelectorAll("*")];
  const attributes = elements.flatMap((element) => [...element.attributes]);
  const texts = elements.flatMap((it) => [...it.childNodes].filter((node) => node instanceof Text));
  const pieces = [...texts, ...attributes].map((node) => node.nodeValue);
  seen.source = [seen.shown, document.body.textContent, ...pieces].join(" ");
  seen.targets = attributes
    .filter(({ name, value }) => /^(href|(data-)?src|data)$/.test(name) && URL.canParse(value, document.baseURI))
    .map(({ value }) => new URL(value, document.baseURI).href);
  return seen;
}
