// Finds the page or item that a `read` call means, or says which ones it might.

import { listed, quoted, Refusal } from "../answers/refusal.js";
import {
  caselessKey,
  namedBy,
  pageKey,
  pathBelow,
  percentDecoded,
  splitOrigin,
  urlOf,
} from "../text/address.js";
import { editDistance } from "../text/spelling.js";
import { nameKey } from "../text/words.js";

/** @import { Call } from "../answers/call.js" */
/** @import { Card } from "../types.js" */
/** @typedef {{card: Card, page: number}} Listed */

const MAX_CANDIDATES = 6;
const MAX_COMPARED_WORDS = 12;

/** A page's names, the most reliable first. @type {((card: Card) => string[])[]} */
const NAMES = [
  (card) => [card.title],
  (card) => [...(card.keywords ?? []), card.otherTitle ?? ""],
  // "Retrieval-augmented generation (RAG)" goes by either half.
  (card) => (card.title.endsWith(")") ? card.title.split("(") : []),
  (card) => (card.url.includes("#") ? [] : [pageKey(card.url).replace(/.*\//, "")]),
];

/**
 * The pages whose names hold words of `wanted`, slips forgiven; those with the rarest words first.
 * @param {string} wanted
 * @param {Listed[]} pages
 */
function closestPages(wanted, pages) {
  const names = pages.map(({ card }) =>
    nameKey(NAMES.flatMap((of) => of(card)).join(" ")).split(" "),
  );
  const scores = pages.map(() => 0);
  for (const word of wanted.split(" ", MAX_COMPARED_WORDS)) {
    const isNear = (/** @type {string} */ other) =>
      word.length > 3 && (other.includes(word) || editDistance(word, other, 1) <= 1);
    const worths = names.map((words) => (words.includes(word) ? 1 : words.some(isNear) ? 0.7 : 0));
    const rarity = Math.log(1 + pages.length / worths.filter(Boolean).length);
    worths.forEach((worth, index) => {
      if (worth) scores[index] += worth * rarity * (1 + 1 / names[index].length);
    });
  }
  const scored = pages.map((page, index) => ({ ...page, score: scores[index] }));
  return scored.filter(({ score }) => score).sort((left, right) => right.score - left.score);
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
    const alike = all.filter(({ card }) =>
      namesOf(card).some((other) => nameKey(other) === wanted),
    );
    // A page wins over an item of the same name, such as a link to the CV that it presents.
    const pages = alike.filter(({ card }) => !card.itemOf);
    const named = pages.length ? pages : alike;
    const inLanguage = named.filter(({ page }) => site.pages.inLanguage(language)[page]);
    if (named.length === 1 || inLanguage.length === 1) return inLanguage[0] ?? named[0];
    if (named.length)
      throw new Refusal(
        `Several pages are called ${quoted(name)}. Give one's URL: ${candidates(call, named)}`,
      );
  }
  const close = closestPages(wanted, all);
  const offer = close.length
    ? `The closest are: ${candidates(call, close)}`
    : all.length
      ? `It reads pages such as: ${candidates(call, all)}`
      : "";
  throw new Refusal(`This tool has no page ${quoted(name)}. ${offer}`.trim());
}

/**
 * The covered page at one of `paths`. Letter case counts only where a page is spelt that way.
 * @param {Call} call
 * @param {string[]} paths
 */
async function findByPath({ site: { pages }, tool, signal }, paths) {
  const covered = pages.coveredBy(tool);
  const unknown = [];
  for (const path of paths) {
    const found = await pages.at(path, signal);
    if (found && covered[found.page]) return found;
    if (!found) unknown.push(path);
  }
  for (const path of unknown) {
    const all = await pages.cardsIn(covered, signal);
    const key = caselessKey(path);
    const found = namedBy(
      all.filter(({ card }) => !card.itemOf && caselessKey(card.url) === key),
      path,
    );
    if (found) return found;
  }
}

/**
 * The covered item whose address is `name`, or one of `paths`. A PDF's has no page number.
 * @param {Call} call
 * @param {string} name
 * @param {string[]} paths
 */
async function findItem(call, name, paths) {
  const { site, tool, signal } = call;
  const fragment = (/** @type {string} */ url) =>
    percentDecoded(url.replace(/^[^#]*(#page=\d+$)?/, ""));
  /** @type {(url: string, other: string) => boolean} */
  const isSame = (url, other) =>
    caselessKey(url) === caselessKey(other) && fragment(url) === fragment(other);
  const all = await site.pages.cardsIn(site.pages.coveredBy(tool), signal);
  const found = all.filter(
    ({ card: { url, itemOf } }) =>
      itemOf && (url === name || (url[0] === "/" && paths.some((path) => isSame(url, path)))),
  );
  if (found.length < 2) return found[0];
  throw new Refusal(
    `Several items are at ${quoted(name)}. Give one's title: ${candidates(call, found)}`,
  );
}

/**
 * @param {Call} call
 * @returns {Promise<Listed>}
 */
export async function findPage(call) {
  const { site, tool, asked, signal } = call;
  const name = asked.trim();
  if (!name && !call.page)
    throw new Refusal(
      `There is no current page. Give ${tool.parameter}: a URL, a path or a title.`,
    );
  const isAddress = !name || /^(\/|https?:\/\/)\S*$/i.test(name);
  // A path may be given with the base path or without it, so both readings are tried.
  const paths = !name
    ? [call.page]
    : isAddress || /[/.]/.test(name)
      ? [
          pathBelow(name, site.host.root),
          pathBelow(name, site.head.baseUrl ?? "/"),
          splitOrigin(name)[0] ? undefined : name,
        ]
      : [];
  const known = paths.flatMap((path) => path?.replace(/\.md$/, ".html") ?? []);
  const page = await findByPath(call, known);
  const mayBeItem = name && (!page || (page.card.hasItems && name.includes("#")));
  const found = (mayBeItem && (await findItem(call, name, known))) || page;
  if (found) return found;
  if (name) return findByName(call, name, isAddress);
  const some = candidates(call, await site.pages.cardsIn(site.pages.coveredBy(tool), signal));
  throw new Refusal(
    `This tool does not read the current page. Give ${tool.parameter}, such as: ${some}`,
  );
}
