// Compares what a visitor sees of a page with the Markdown that the tools give.

/** @import { Piece } from "./visitor.js" */

/**
 * @typedef {object} Given
 * @property {string[]} words Those of its Markdown and its title.
 * @property {string[]} card Those of its description and its date in `list_pages`.
 * @property {string[]} links
 *
 * @typedef {object} Tally
 * @property {number} seen Without the furniture.
 * @property {string[]} lost
 * @property {number} furniture
 * @property {number} lostFurniture
 * @property {string[]} added Given, but nowhere in the page.
 */

const LINK_END = /(?<!\\)\]\(([^)\s]*)\)/g;

/**
 * Runs of letters and digits, and single characters of scripts without spaces.
 * @param {string} text
 */
export function words(text) {
  const spaced = text.replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu, " $& ");
  return spaced.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/**
 * The words and link targets of Markdown, without those of its syntax.
 * @param {string} markdown
 */
export function readMarkdown(markdown) {
  /** @type {string[]} */
  const links = [];
  let fence = "";
  const lines = markdown.split("\n").map((line) => {
    const [, text = ""] = /^(?:[> ]|- |\d+\. |\[[ x]\] )*(.*)/s.exec(line) ?? [];
    const ticks = /^`{3,}(?=[^`]*$)/.exec(text)?.[0];
    if (ticks && (!fence || (ticks === text && ticks.length >= fence.length))) {
      fence = fence ? "" : ticks;
      return text;
    }
    if (fence) return line;
    return text.replace(
      RegExp(`(\`+).*?[^\`]\\1(?!\`)|${LINK_END.source}`, "g"),
      (all, code, target) => {
        if (!code) links.push(target);
        return code ? all : " ";
      },
    );
  });
  return { words: words(lines.join("\n")), links };
}

/**
 * One spelling of an address. The site's own are paths, whichever host they name.
 * @param {string} address
 * @param {string[]} origins
 */
export function addressKey(address, origins) {
  if (!URL.canParse(address, origins[0])) return address;
  const url = new URL(address, origins[0]);
  const rest = origins.includes(url.origin) ? url.href.slice(url.origin.length) : url.href;
  const decoded = rest.replace(/(%[\da-f]{2})+/gi, (bytes) => {
    return Buffer.from(bytes.replaceAll("%", ""), "hex").toString();
  });
  return decoded.replace(/((\/index)?\.html|\/)(?=$|[#?])/, "");
}

/**
 * Counts each occurrence, so a word that the page shows twice must be given twice.
 * @param {Piece[]} pieces
 * @param {string[]} given
 * @param {{split: (value: string) => string[], isElsewhere: (item: string, piece: Piece) => boolean}} rules
 * @returns {Omit<Tally, "added">}
 */
export function tally(pieces, given, { split, isElsewhere }) {
  /** @type {Map<string, number>} */
  const left = new Map();
  for (const item of given) left.set(item, (left.get(item) ?? 0) + 1);
  const counts = { seen: 0, lost: /** @type {string[]} */ ([]), furniture: 0, lostFurniture: 0 };
  // Teasers and furniture come last, so that they use up no word of the page's own text.
  const rank = (/** @type {Piece} */ it) => 2 * +it.isFurniture + +(it.teases.length > 0);
  for (const piece of pieces.toSorted((a, b) => rank(a) - rank(b))) {
    for (const item of split(piece.value)) {
      const count = left.get(item) ?? 0;
      left.set(item, count - 1);
      const isLost = count <= 0 && !isElsewhere(item, piece);
      if (piece.isFurniture) {
        counts.furniture++;
        counts.lostFurniture += +isLost;
      } else {
        counts.seen++;
        if (isLost) counts.lost.push(item);
      }
    }
  }
  return counts;
}
