// The peers that rank in Node, set up for each language as a careful user would.

import MiniSearch from "minisearch";
import snowball from "snowball-stemmers";
import { deu, eng, zho } from "stopword";

/** @typedef {import("../inputs/judged.js").Document} Document */
/** @typedef {(query: string) => Promise<string[]> | string[]} Ranker Gives documents' ids. */

/** @type {Record<string, {stemmer?: string, stopWords: string[]}>} */
const LANGUAGES = {
  de: { stemmer: "german", stopWords: deu },
  en: { stemmer: "english", stopWords: eng },
  zh: { stopWords: zho },
};

/** BM25's textbook constants. */
const K1 = 1.2;
const B = 0.75;
const FUZZY = { fuzzy: 0.2 };

/**
 * @param {Document[]} documents
 * @param {string} language
 * @returns {Record<string, Ranker>}
 */
export function nodeRankers(documents, language) {
  const { split, normalize } = analyzer(language);
  const fields = ["title", "text"];
  const bare = new MiniSearch({ fields });
  const setUp = new MiniSearch({ fields, tokenize: split, processTerm: normalize });
  bare.addAll(documents);
  setUp.addAll(documents);
  const words = language === "zh" ? characterPairs : split;
  return {
    BM25: bm25(documents, (text) => words(text).flatMap((word) => normalize(word) ?? [])),
    MiniSearch: (query) => setUp.search(query).map(({ id }) => id),
    "MiniSearch, fuzzy": (query) => setUp.search(query, FUZZY).map(({ id }) => id),
    "MiniSearch, defaults": (query) => bare.search(query).map(({ id }) => id),
    "MiniSearch, defaults, fuzzy": (query) => bare.search(query, FUZZY).map(({ id }) => id),
  };
}

/** @param {string} language */
function analyzer(language) {
  if (!(language in LANGUAGES)) throw new Error(`Add "${language}" to LANGUAGES in rankers.js`);
  const { stemmer, stopWords } = LANGUAGES[language];
  const segmenter = new Intl.Segmenter(language, { granularity: "word" });
  const snowballStemmer = stemmer ? snowball.newStemmer(stemmer) : undefined;
  const stopped = new Set(stopWords);
  return {
    /** @param {string} text */
    split: (text) =>
      [...segmenter.segment(text)]
        .filter((piece) => piece.isWordLike)
        .map(({ segment }) => segment),
    /** @param {string} word */
    normalize(word) {
      const lower = word.toLowerCase();
      return stopped.has(lower) ? null : (snowballStemmer?.stem(lower) ?? lower);
    },
  };
}

/**
 * Every two neighbouring Chinese characters, and other words whole.
 * @param {string} text
 */
function characterPairs(text) {
  const runs = text.match(/\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu) ?? [];
  return runs.flatMap((run) => {
    const characters = [...run];
    if (characters.length < 2 || !/\p{Script=Han}/u.test(run)) return run;
    return characters.slice(1).map((character, at) => characters[at] + character);
  });
}

/**
 * Plain BM25, with the title and the text as one field.
 * @param {Document[]} documents
 * @param {(text: string) => string[]} termsOf
 * @returns {Ranker}
 */
function bm25(documents, termsOf) {
  /** @type {Map<string, Map<number, number>>} Each term's count in each document. */
  const postings = new Map();
  const lengths = documents.map(({ title, text }, number) => {
    const terms = termsOf(`${title}\n${text}`);
    for (const term of terms) {
      const counts = postings.getOrInsertComputed(term, () => new Map());
      counts.set(number, (counts.get(number) ?? 0) + 1);
    }
    return terms.length;
  });
  const averageLength = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
  return (query) => {
    /** @type {Map<number, number>} */
    const scores = new Map();
    for (const counts of termsOf(query).flatMap((term) => postings.get(term) ?? [])) {
      const rarity = Math.log(1 + (documents.length - counts.size + 0.5) / (counts.size + 0.5));
      for (const [number, count] of counts) {
        const damping = K1 * (1 - B + (B * lengths[number]) / averageLength);
        scores.set(number, (scores.get(number) ?? 0) + (rarity * count) / (count + damping));
      }
    }
    return [...scores].sort((a, b) => b[1] - a[1]).map(([number]) => documents[number].id);
  };
}
