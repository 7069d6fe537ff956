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
 * @param {{selector: string, furniture: string, origin: string, titles: Record<string, string>}} site
 * @returns {Seen | undefined} Nothing where the selector matches nothing.
 */
export function look({ selector, furniture, origin, titles }) {
  // The tools give a formula as TeX, which has other words than its picture.
  const FORMULAS = "math, .katex, mjx-container";
  const notContent = `${furniture}, nav, [role=navigation], form, [data-toolmatter-ignore],
    [data-pagefind-ignore], [data-search-exclude]`;
  const [CARD_LETTERS, TITLE_LETTERS] = [1000, 100];
  const letters = (/** @type {string} */ text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const roots = [...document.querySelectorAll(selector)];
  if (roots.length === 0) return undefined;

  /** @param {Element} element */
  const isVisible = (element) => {
    const style = getComputedStyle(element);
    if (style.display === "contents") return true;
    const { width, height } = element.getBoundingClientRect();
    const isTiny = style.overflow !== "visible" && (width <= 1 || height <= 1);
    const isClipped = isTiny || (style.clip !== "auto" && style.position === "absolute");
    return element.checkVisibility() && !isClipped;
  };
  /** @param {Element} element */
  const isLineNumber = (element) =>
    /^[\d\s]+$/.test(element.textContent) &&
    element.closest("pre") &&
    getComputedStyle(element).userSelect === "none";

  /** @type {(element: Element, text: string) => string[]} */
  const pagesNamed = (element, text) =>
    [element, ...element.querySelectorAll("a")]
      .filter((link) => link instanceof HTMLAnchorElement)
      .filter((link) => [origin, location.origin].includes(link.origin))
      .filter((link) => link.pathname !== location.pathname)
      .map((link) => decodeURI(link.pathname).replace(/(\/index)?\.html$|\/$/, ""))
      // A card's date may link to the archive of its year, which is not what the card announces.
      .filter((path) => /\p{L}/u.test(titles[path] ?? "") && text.includes(letters(titles[path])));
  /** @type {Map<Element, string[]>} */
  const cards = new Map();
  /** @type {(element: Element | null) => string[]} */
  const teases = (element) => {
    if (!element || roots.includes(element)) return [];
    if (!cards.has(element)) {
      // A long card must start with the title, or a whole article would pass for one.
      const text = letters(element.textContent);
      const opening = text.length > CARD_LETTERS ? text.slice(0, TITLE_LETTERS) : text;
      // A card's title may also be the heading just before it.
      const before = element.previousElementSibling;
      const heading = before?.matches("h2, h3")
        ? pagesNamed(before, letters(before.textContent))
        : [];
      const named = [...pagesNamed(element, opening), ...heading];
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
    return { value, teases: teases(element), isFurniture: element.closest(notContent) !== null };
  };
  /** @type {(element: Element, isContent: boolean) => void} */
  const visit = (element, isContent) => {
    if (!isVisible(element) || isLineNumber(element)) return;
    const counts = (isContent || roots.includes(element)) && !element.matches(FORMULAS);
    const { display, visibility } = getComputedStyle(element);
    const partsWords = display !== "inline" || element.matches(`br, sup, ${notContent}`);
    const part = () => {
      if (partsWords) [line, seen.shown] = [undefined, `${seen.shown} `];
    };
    part();
    if (counts && element instanceof HTMLAnchorElement && visibility === "visible") {
      const isHere = element.href.split("#")[0] === location.href.split("#")[0];
      const leadsAway = /^(https?|mailto|tel):/.test(element.href) && !isHere;
      // An icon has no width while its font is blocked, so only a link with nothing in it is unseen.
      const isEmpty = !element.innerHTML.trim() && !element.className && !element.offsetWidth;
      if (leadsAway && !isEmpty) seen.links.push(piece(element, element.href));
    }
    // The children of these are for browsers that cannot show them.
    const isReplaced = element.matches("video, audio, iframe, object, noscript");
    for (const child of isReplaced ? [] : element.childNodes) {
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
    .filter(
      ({ name, value }) =>
        /^(href|(data-)?src|data)$/.test(name) && URL.canParse(value, document.baseURI),
    )
    .map(({ value }) => new URL(value, document.baseURI).href);
  return seen;
}
