// Splits text into words, as `words/split.rs` splits pages. The two must agree.

import { MAX_JOINED_PARTS, MAX_WORD_LENGTH, PART_MARK } from "../generated/constants.js";
import { fold, NON_ASCII, normalise } from "./spelling.js";
import { camelParts, otherNumbers, withoutPrefixes } from "./variants.js";

/**
 * `word` and `character` take a position in the text. The others are further ways to find what
 * precedes them: `joined` words, a `dotted` name, another way to write a `number`, a `part` of a
 * word, a `pair` of characters.
 * @typedef {object} Token
 * @property {"word" | "character" | "joined" | "dotted" | "number" | "part" | "pair"} kind
 * @property {string} word
 * @property {number} start
 * @property {number} end
 */

// Thai, Lao, Myanmar, Khmer, Chinese and Japanese use no spaces, and Korean attaches particles.
const UNSPACED = String.raw`[\u0e00-\u0eff\u1000-\u109f\u1100-\u11ff\u1780-\u17ff\u3005-\u3007\u3040-\u30ff\u3130-\u318f\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\uff66-\uff9f\u{20000}-\u{3ffff}]`;
const FIRST = String.raw`(?!${UNSPACED})[\p{Alphabetic}\p{N}]`;
const LATER = String.raw`(?!${UNSPACED})[\p{Alphabetic}\p{N}\p{M}\xad\u200c\u200d\u2060]`;
const SIGN = String.raw`(?:(?<=[a-zA-Z])\+\+|(?<=(?<!${LATER})[a-zA-Z])(?<!n['’]t)#)(?![a-zA-Z])`;
const WORD = String.raw`${FIRST}(?:[a-zA-Z0-9]+|${LATER}|(?<=\d)\.(?=\d)|(?<=n)['’]t(?!${LATER}))*(?:${SIGN})?`;
const EMOJI = String.raw`[\u2600-\u27bf\u2b50\u{1f300}-\u{1f3fa}\u{1f400}-\u{1faff}]`;
const NEXT = RegExp(
  String.raw`(${WORD})|(${EMOJI})|(?:(?=${UNSPACED})[\p{Alphabetic}\p{N}\p{M}])+`,
  "gu",
);
const NOT_IN_WORD = RegExp(`(?!${LATER}|[.+#])[^]`, "gu");

/** @param {string} word */
function fitsIndex(word) {
  return word !== "" && word.length <= MAX_WORD_LENGTH;
}

/**
 * Adds a word and its own variants, and returns it as it is stored.
 * @param {Token[]} tokens
 * @param {string} text
 * @param {number} start
 * @param {string} written
 * @param {boolean} isFirst Whether it starts its chain.
 */
function addWord(tokens, text, start, written, isFirst) {
  const isAscii = !NON_ASCII.test(written);
  const word = isAscii
    ? written.toLowerCase().replaceAll("'", "")
    : normalise(written).replace(NOT_IN_WORD, "");
  const end = start + written.length;
  if (!fitsIndex(word)) return word;
  tokens.push({ kind: "word", word, start, end });
  if (text[start - 1] === ".") {
    const standsAlone =
      isFirst && !".)]`".includes(text[start - 2] ?? " ") && /^[a-zA-Z]/.test(written);
    if (standsAlone || /^[A-Z]{2,}$/.test(written))
      tokens.push({ kind: "dotted", word: `.${word}`, start: start - 1, end });
  }
  for (const number of otherNumbers(word))
    tokens.push({ kind: "number", word: number, start, end });
  /** @type {(part: string, from: number, to: number) => void} */
  const addPart = (part, from, to) =>
    tokens.push({ kind: "part", word: PART_MARK + part.toLowerCase(), start: from, end: to });
  for (const { 0: hump, index } of camelParts(written))
    addPart(hump, start + index, start + index + hump.length);
  for (const root of isAscii ? [] : withoutPrefixes(fold(word))) addPart(root, start, end);
  return word;
}

/**
 * Adds each character, with its marks, and each pair of neighbours.
 * @param {Token[]} tokens
 * @param {string} run
 * @param {number} offset
 */
function addUnspaced(tokens, run, offset) {
  /** @type {Token | undefined} */
  let previous;
  for (const { 0: word, index } of normalise(run).matchAll(/.\p{M}*/gu)) {
    const end = offset + Math.min(index + word.length, run.length);
    /** @type {Token} */
    const token = { kind: "character", word, start: Math.min(offset + index, end), end };
    tokens.push(token);
    if (previous)
      tokens.push({ kind: "pair", word: previous.word + word, start: previous.start, end });
    previous = token;
  }
}

/** @param {string} text */
export function splitWords(text) {
  /** @type {Token[]} */
  const tokens = [];
  /** The words that `-`, `_`, `.`, an apostrophe or a sign for thousands have tied together so far. */
  let chain = { joined: "", parts: 0, start: 0, end: 0 };
  const endChain = () => {
    const { joined, parts, start, end } = chain;
    if (parts > 1 && parts <= MAX_JOINED_PARTS && fitsIndex(joined))
      tokens.push({ kind: "joined", word: joined, start, end });
    chain = { joined: "", parts: 0, start: 0, end: 0 };
  };
  NEXT.lastIndex = 0;
  for (let match = NEXT.exec(text); match; match = NEXT.exec(text)) {
    const { 0: written, index: start } = match;
    const isTied =
      match[1] &&
      chain.parts &&
      start === chain.end + 1 &&
      ("-_.'’‐‑".includes(text[chain.end]) ||
        /^\d[,\xa0\u202f]\d{3}(?!\d)/.test(text.slice(chain.end - 1, start + 4))) &&
      !"+#".includes(text[chain.end - 1]);
    const isPossessive = isTied && "'’".includes(text[chain.end]) && /^s[+#]*$/i.test(written);
    if (!isTied || isPossessive) endChain();
    if (isPossessive) continue;
    if (!match[1]) {
      if (match[2])
        tokens.push({ kind: "word", word: written, start, end: start + written.length });
      else addUnspaced(tokens, written, start);
      continue;
    }
    if (!chain.parts) chain.start = start;
    chain.joined += addWord(tokens, text, start, written, chain.parts++ === 0);
    chain.end = start + written.length;
  }
  endChain();
  return tokens;
}

/** @param {Token} token */
export function takesPosition(token) {
  return token.kind === "word" || token.kind === "character";
}

/**
 * The folded words of a title or a heading, so that case, accents and punctuation do not count.
 * @param {string} text
 */
export function nameKey(text) {
  return fold(normalise(text))
    .replace(/[^\p{Alphabetic}\p{N}\p{M}+#]+/gu, " ")
    .trim();
}
