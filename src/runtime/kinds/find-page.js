// Finds the page that a `read` call means, or says which ones it might.

import { listed, quoted, Refusal } from "../answers/refusal.js";
import { pageKey, pathBelow, splitOrigin, urlOf } from "../text/address.js";
import { editDistance } from "../text/spelling.js";
import { nameKey } from "../text/words.js";

/** @import { Call } from "../site.js" */
/** @import { Card } from "../types.js" */
/** @typedef {{card: Card, page: number}} Listed */

const MAX_CANDIDATES = 6;

/** What a page goes by, the surest first. @type {((card: Card) => string[])[]} */
const NAMES = [
  (card) => [card.title],
  (card) => card.keywords ?? [],
  // "Retrieval-augmented generation (RAG)" goes by either half.
  (card) => (card.title.endsWith(")") ? card.title.split("(") : []),
  (card) => [pageKey(card.url).replace(/.*\//, "")],
];

/**
 * How much of `wanted` is in a page's names, slips forgiven.
 * @param {string[]} wanted
 * @param {Card} card
 */
function likeness(wanted, card) {
  const names = nameKey(NAMES.flatMap((of) => of(card)).join(" "));
  const words = names.split(" ");
  /** @type {(word: string) => number} */
  const worth = (word) => {
    if (words.includes(word)) return word.length;
    const isNear =
      word.length > 3
        ? names.includes(word) || words.some((other) => editDistance(word, other, 1) <= 1)
        : false;
    return isNear ? word.length * 0.7 : 0;
  };
  return wanted.reduce((sum, word) => sum + worth(word), 0) * (1 + 1 / words.length);
}

/**
 * @param {Call} call
 * @param {Listed[]} pages
 */
function candidates({ site }, pages) {
  return listed(
    pages
      .slice(0, MAX_CANDIDATES)
      .map(({ card }) => `${quoted(card.title)} ${urlOf(site.host.root, card)}`),
    1000,
  );
}

/**
 * @param {Call} call
 * @param {string} name
 * @param {boolean} isAddress
 */
async function findByName(call, name, isAddress) {
  const { site, tool, signal, language } = call;
  const all = await site.pages.cardsIn(site.pages.coveredBy(tool), signal);
  const wanted = nameKey(isAddress ? pageKey(splitOrigin(name)[1]) : name);
  for (const namesOf of wanted && !isAddress ? NAMES : []) {
    const named = all.filter(({ card }) =>
      namesOf(card).some((other) => nameKey(other) === wanted),
    );
    const inLanguage = named.filter(({ page }) => site.pages.inLanguage(language)[page]);
    if (named.length === 1 || inLanguage.length === 1) return inLanguage[0] ?? named[0];
    if (named.length)
      throw new Refusal(
        `Several pages are called ${quoted(name)}. Give one's URL: ${candidates(call, named)}`,
      );
  }
  const words = wanted.split(" ").slice(0, 20);
  const scored = all.map((listed) => ({ ...listed, score: likeness(words, listed.card) }));
  const close = scored
    .filter(({ score }) => score > 2)
    .sort((left, right) => right.score - left.score);
  const offer = close.length
    ? `The closest are: ${candidates(call, close)}`
    : all.length
      ? `It reads pages such as: ${candidates(call, all)}`
      : "";
  throw new Refusal(`This tool has no page ${quoted(name)}. ${offer}`.trim());
}

/**
 * @param {Call} call
 * @returns {Promise<Listed>}
 */
export async function findPage(call) {
  const { site, tool, input, signal } = call;
  const name = input[tool.parameter ?? ""]?.trim();
  if (!name && !call.page)
    throw new Refusal(
      `There is no current page. Give ${tool.parameter}: a URL, a path or a title.`,
    );
  const isAddress = !name || /^(\/|https?:\/\/)\S*$/i.test(name);
  // A path may be given with the base path or without it, and both may start alike.
  const paths = !name
    ? [call.page]
    : isAddress || /[/.]/.test(name)
      ? [
          pathBelow(name, site.host.root),
          pathBelow(name, site.head.baseUrl ?? "/"),
          splitOrigin(name)[0] ? undefined : name,
        ]
      : [];
  for (const path of paths) {
    const found = path && (await site.pages.withKey(pageKey(path), signal));
    if (found && site.pages.coveredBy(tool)[found.page]) return found;
  }
  if (name) return findByName(call, name, isAddress);
  const some = candidates(call, await site.pages.cardsIn(site.pages.coveredBy(tool), signal));
  throw new Refusal(
    `This tool does not read the current page. Give ${tool.parameter}, such as: ${some}`,
  );
}
