// Turns a query into terms. Only quotation marks are syntax.

import { fold, normalise } from "../text/spelling.js";
import { splitWords, takesPosition } from "../text/words.js";

/** @import { Form } from "../index/words.js" */
/** @import { Token } from "../text/words.js" */

/**
 * A `subject` makes a page a result. A `function` word, and a `piece` of text without spaces,
 * only add to the score.
 * @typedef {object} Term
 * @property {"subject" | "function" | "piece"} role
 * @property {string} word As the index stores it.
 * @property {string} typed As the answer reports it.
 * @property {string} written As the query has it, from `start` on.
 * @property {number} start
 * @property {number} count
 * @property {string[]} functionIn The languages in which it is a function word.
 * @property {string[]} joined Words of which it is a part, as `bike` is of `ebike`, and other
 *   ways to write a number.
 * @property {Form[]} equivalents The phrases with synonyms of which it is a part.
 * @property {string[]} [spelledOut] What a name such as `node.js` or `.net` consists of.
 * @property {boolean} [isLast]
 * @property {boolean} [mayBeUnfinished]
 * @property {boolean} [isName] Whether it has a capital in mid-sentence, and so was typed with care.
 * @property {boolean} [isFraming] Whether it is a subject only for want of others, as `worked` is.
 *
 * Characters of one script, in a language that does not mark its words.
 * @typedef {{script: string, characters: Term[], pairs: Term[]}} Run
 *
 * @typedef {object} Query
 * @property {Term[]} terms
 * @property {{word: string, terms: Term[]}[]} sequence Each word in turn, with the terms that hold it.
 * @property {Run[]} runs
 * @property {string[][]} phrases
 * @property {boolean} isPhrase
 */

const QUOTED = /"([^"]+)"|[“„]([^“”"]+)[”“"]|«([^»]+)»|「([^」]+)」/g;
const SCRIPTS =
  /([\u3041-\u309f])|([\u30a0-\u30ff])|([\uac00-\ud7af])|([\u3005-\u9fff\uf900-\ufaff\u{20000}-\u{3ffff}])/u;
const SCRIPT_NAMES = ["hiragana", "katakana", "hangul", "han"];
/** Up to this many words are keywords, whose function words are worth a fetch. */
const KEYWORD_COUNT = 3;

/**
 * The languages whose function words count as such in every page: the current page's, English, and
 * any that the query is plainly in.
 * @param {Token[]} tokens
 * @param {Map<string, Set<string>>} lists
 * @param {string} language
 */
function queryLanguages(tokens, lists, language) {
  const counts = [...lists.values()].map(
    (list) => tokens.filter(({ word }) => list.has(fold(word))).length,
  );
  const most = Math.max(2, ...counts);
  return [...lists.keys()].filter(
    (code, index) => code === language || code === "en" || counts[index] === most,
  );
}

/** @param {string} character */
function scriptOf(character) {
  const groups = SCRIPTS.exec(character)?.slice(1) ?? [];
  return SCRIPT_NAMES[groups.findIndex(Boolean)] ?? "other";
}

/**
 * @param {string} text
 * @param {Token[]} tokens
 * @param {(word: string) => Pick<Term, "role" | "functionIn">} classify
 */
function readTerms(text, tokens, classify) {
  /** @type {Term[]} */
  let terms = [];
  /** @type {Run[]} */
  const runs = [];
  tokens.forEach(({ kind, word, start, end }, index) => {
    const written = text.slice(start, end);
    /** @type {Term} */
    const term = {
      role: "subject",
      functionIn: [],
      word,
      typed: word,
      written,
      start,
      count: 1,
      joined: [],
      equivalents: [],
    };
    const parts = () => terms.filter((part) => part.start >= start);
    if (kind === "word") {
      // `IT` and `US` are names, unless the whole query shouts.
      const isName = /^[A-Z]{2,}$/.test(written) && /[a-z]/.test(text);
      const spelledOut = /^([\d.]+)([a-z]{1,4})$/.exec(word)?.slice(1);
      terms.push({ ...term, spelledOut, ...(!isName && classify(word)) });
    } else if (kind === "number") {
      // `1.50.2` must not find `1.50.1` by way of `1.50`.
      if (!written.toLowerCase().includes(`${word}.`)) terms.at(-1)?.joined.push(word);
    } else if (kind === "character" || kind === "pair") {
      term.role = classify(word).role === "function" ? "function" : "piece";
      terms.push(term);
      addToRun(runs, term, kind, tokens[index + 1]?.kind === "pair");
    } else if (kind === "joined" && /[-‐‑'’]/.test(written) && !/^\p{L}+.[\d.]+$/u.test(written)) {
      // Each half of `boundary-layer` is a subject, but `gpt-5` is one name.
      // A single letter, as in `e-bike`, is no subject, and the answer reports the whole word.
      const hasLetter = parts().some((part) => part.word.length === 1);
      for (const part of parts()) {
        part.joined.push(word);
        if (part.word.length === 1) part.role = "function";
        else if (hasLetter && !/['’]/.test(written)) part.typed = normalise(written);
      }
    } else if (
      kind === "joined" ||
      (kind === "dotted" && !/[\p{L}\p{N}]/u.test(text[start - 1] ?? ""))
    ) {
      // A name such as `node.js` or `.net` takes the place of its parts.
      const spelledOut = parts().flatMap((part) => part.spelledOut ?? part.word);
      terms = terms.filter((part) => part.start < start - 1);
      terms.push({ ...term, typed: normalise(written), spelledOut });
    }
  });
  return { terms, runs };
}

/**
 * @param {string} text
 * @param {import("../index/words.js").Words} words
 * @param {string} language
 * @returns {Query}
 */
export function parseQuery(text, { functionWords, framingWords }, language) {
  const tokens = splitWords(text);
  const languages = queryLanguages(tokens, functionWords, language);
  const { terms, runs } = readTerms(text, tokens, (word) => {
    const functionIn = [...functionWords]
      .filter(([, list]) => list.has(fold(word)))
      .map(([code]) => code);
    return {
      functionIn,
      role: functionIn.some((code) => languages.includes(code)) ? "function" : "subject",
    };
  });
  const words = terms.filter((term) => term.role !== "piece");
  const isKeywords = words.length <= KEYWORD_COUNT && !text.includes("?");
  const isSentence = text.includes("?") || words.some((term) => term.functionIn.length);
  words.forEach((term, index) => {
    const next = words[index + 1];
    // Pages may write two neighbours as one word: `web site` finds `website`.
    if (next && term.role === "subject" && next.role === "subject") {
      for (const part of [term, next]) part.joined.push(term.word + next.word);
    }
    term.isName = isSentence && index > 0 && /^[A-Z]/.test(term.written) && /[a-z]/.test(text);
    term.isFraming = isSentence && framingWords.has(fold(term.word));
    term.isLast = !next;
    term.mayBeUnfinished = !next || (isKeywords && !isSentence && !/^[A-Z]+$/.test(term.written));
  });
  if (terms.every((term) => term.role === "function")) {
    for (const term of terms) term.role = "subject";
  }
  const quoted = [...text.matchAll(QUOTED)];
  const phrases = quoted
    .map(([phrase]) =>
      splitWords(phrase)
        .filter(takesPosition)
        .map(({ word }) => word),
    )
    .filter((phrase) => phrase.length);
  const distinct = countRepeats(
    terms.filter((term) => term.role !== "function" || (isKeywords && !runs.length)),
    runs,
  );
  const byWord = new Map(distinct.map((term) => [term.word, term]));
  /** @type {Query["sequence"]} */
  const sequence = [];
  for (const token of tokens) {
    if (takesPosition(token)) sequence.push({ word: fold(token.word), terms: [] });
    const term = byWord.get(token.word);
    if (term) sequence.at(-1)?.terms.push(term);
  }
  return {
    terms: distinct,
    sequence,
    runs,
    phrases,
    isPhrase: phrases.length === 1 && phrases[0].length === sequence.length,
  };
}

/**
 * Adds a character or a pair to the last run. A gap or another script starts a new run.
 * @param {Run[]} runs
 * @param {Term} term
 * @param {"character" | "pair"} kind
 * @param {boolean} followsCharacter
 */
function addToRun(runs, term, kind, followsCharacter) {
  const run = runs[runs.length - 1];
  const script = scriptOf(term.word);
  if (kind === "pair") {
    if (run.characters.length > 1) run.pairs.push(term);
  } else if (followsCharacter && run.script === script) {
    run.characters.push(term);
  } else {
    runs.push({ script, characters: [term], pairs: [] });
  }
}

/**
 * Merges the terms of a repeated word into one, and points the runs at the merged terms.
 * @param {Term[]} terms
 * @param {Run[]} runs
 */
function countRepeats(terms, runs) {
  /** @type {Map<string, Term>} */
  const distinct = new Map();
  for (const term of terms) {
    const first = distinct.get(term.word);
    if (!first) distinct.set(term.word, term);
    else {
      first.count++;
      first.joined.push(...term.joined);
      if (term.role === "subject") first.role = "subject";
    }
  }
  const same = (/** @type {Term} */ term) => distinct.get(term.word) ?? term;
  for (const run of runs)
    Object.assign(run, { characters: run.characters.map(same), pairs: run.pairs.map(same) });
  return [...distinct.values()];
}
