// The word shards: which spellings exist, which share a stem, and where each occurs.

import {
  BACKWARDS_SERIES,
  EQUIVALENTS_MARK,
  PART_MARK,
  PHRASE_JOINER,
  POSITIONS_SERIES,
  SHARDS_PER_POSITIONS,
  WORDS_SERIES,
} from "../generated/constants.js";
import { fold, transliterate } from "../text/spelling.js";
import { loadAhead } from "./files.js";
import { decodeNumbers, decodeSorted, decodeWeight } from "./numbers.js";
import { rangeOf, rangesWith } from "./ranges.js";

/**
 * The spellings that share a stem, or words and phrases that mean the same.
 * @typedef {object} Group
 * @property {string} stem
 * @property {boolean} hasEquivalents
 * @property {Form[]} forms
 * @property {number} shard
 * @property {number} line
 *
 * One spelling. The empty spelling stands for the compounds that hold the stem. A spelling that no
 * page has may be stored too, so that a query finds its group.
 * @typedef {object} Form
 * @property {string} word
 * @property {string} key The word, folded. The words of a phrase are run together.
 * @property {boolean} isPart Whether it stands for the longer words that hold it.
 * @property {string[]} [phrase] Its words, folded, if they are several.
 * @property {string} [joints] The signs that pages write in it, each after its offset.
 * @property {Group} group
 * @property {string} parts
 * @property {string} titles
 * @property {{parts: number[], weights: number[], titles: Map<number, number>}} [postings]
 *
 * The forms of each key, in one file. A phrase is also under its first word and `PHRASE_JOINER`.
 * @typedef {Map<string, Form[]>} Shard
 */

const MAX_FILES_FOR_A_GUESS = 6;

/**
 * @param {string[]} lines
 * @param {number} shard
 * @returns {Shard}
 */
function parseShard(lines, shard) {
  const byKey = new Map();
  /** @type {(key: string, form: Form) => void} */
  const add = (key, form) => byKey.get(key)?.push(form) ?? byKey.set(key, [form]);
  lines.forEach((text, line) => {
    const [stem, ...fields] = text.split(" ");
    /** @type {Group} */
    const group = { stem, hasEquivalents: stem[0] === EQUIVALENTS_MARK, forms: [], shard, line };
    for (const field of fields) {
      const [spelling, parts, titles, joints] = field.split("!");
      const marked = spelling[0] === "=" ? spelling.slice(1) : stem + spelling;
      const word = marked.replace(PART_MARK, "");
      /** @type {Form} */
      const form = {
        word,
        key: fold(word),
        isPart: !word || word !== marked,
        group,
        parts,
        titles,
        joints,
      };
      if (word.includes(PHRASE_JOINER)) {
        form.phrase = form.key.split(PHRASE_JOINER);
        form.key = form.phrase.join("");
        add(form.phrase[0] + PHRASE_JOINER, form);
      }
      group.forms.push(form);
      if (word) add(form.key, form);
      if (form.key !== word && transliterate(word) !== form.key) add(transliterate(word), form);
    }
  });
  return byKey;
}

/**
 * The parts that hold a form, its weight in each, and the length of each title that holds it.
 * @param {Form} form
 */
export function postingsOf(form) {
  if (form.postings) return form.postings;
  form.postings = { parts: [], weights: [], titles: new Map() };
  const inParts = decodeNumbers(form.parts);
  for (let at = 0, part = 0; at < inParts.length; at += 2) {
    part += inParts[at];
    form.postings.parts.push(part);
    form.postings.weights.push(decodeWeight(inParts[at + 1]));
  }
  const inTitles = decodeNumbers(form.titles);
  for (let at = 0, page = 0; at < inTitles.length; at += 2) {
    page += inTitles[at];
    form.postings.titles.set(page, inTitles[at + 1]);
  }
  return form.postings;
}

/**
 * Whether a form is among those of its own stem, and not among its equivalents.
 * @param {Form} form
 */
export const isWord = (form) => !form.group.hasEquivalents;

/**
 * Whether the first page that holds a form is in a language.
 * @param {Form} form
 * @param {string} language
 * @param {import("./pages.js").Pages} pages
 */
export const isIn = (form, language, pages) =>
  pages.inLanguage(language)[pages.ofPart[postingsOf(form).parts[0]]];

/**
 * A form as pages write it, in lower case.
 * @param {Form} form
 */
export function spellingOf({ word, joints = "" }) {
  return [...joints.matchAll(/(\d+)(.)/g)].reduceRight(
    (spelled, [, at, sign]) => spelled.slice(0, +at) + sign + spelled.slice(+at),
    word.replaceAll(PHRASE_JOINER, " "),
  );
}

/** @param {string} word */
function backwards(word) {
  return [...word].reverse().join("");
}

export class Words {
  /**
   * @param {import("../types.js").Head} head
   * @param {import("./files.js").Files} files
   */
  constructor(head, files) {
    this.files = files;
    this.ranges = decodeSorted(head.wordRanges ?? []);
    this.backwardRanges = decodeSorted(head.backwardRanges);
    this.inflections = new Set(head.inflections.split(" "));
    this.endings = new Set([...this.inflections, ...head.endings.split(" ")]);
    const languages = Object.entries(head.languages);
    this.functionWords = new Map(
      languages.map(([code, { functionWords }]) => [code, new Set(functionWords.split(" "))]),
    );
    this.framingWords = new Set(
      languages.flatMap(([, { framingWords }]) => framingWords.split(" ")),
    );
    /** The languages that write compounds. */
    this.compounding = languages.filter(([, language]) => language.compounds).map(([code]) => code);
  }

  /**
   * @param {number} number
   * @param {AbortSignal} [signal]
   * @returns {Promise<Shard>}
   */
  #shard(number, signal) {
    return this.files.json(`${WORDS_SERIES}${number}.json`, signal, (lines) =>
      parseShard(lines, number),
    );
  }

  /**
   * @param {string} key
   * @param {AbortSignal} [signal]
   */
  shardOf(key, signal) {
    return this.#shard(rangeOf(this.ranges, key), signal);
  }

  /**
   * @param {string} key
   * @param {AbortSignal} [signal]
   */
  async forms(key, signal) {
    return (await this.shardOf(key, signal)).get(key) ?? [];
  }

  /**
   * The forms spelled like `word`, accents aside.
   * @param {string} word
   * @param {AbortSignal} [signal]
   */
  async spelledLike(word, signal) {
    const keys = [...new Set([fold(word), transliterate(word)])];
    return (await Promise.all(keys.map((key) => this.forms(key, signal)))).flat();
  }

  /**
   * The forms that start with `prefix`.
   * @param {string} prefix
   * @param {AbortSignal} [signal]
   */
  async startingWith(prefix, signal) {
    const numbers = rangesWith(this.ranges, prefix, MAX_FILES_FOR_A_GUESS);
    const shards = await Promise.all(numbers.map((number) => this.#shard(number, signal)));
    // A shard also holds forms from outside its range, as members of its groups.
    /** @type {(key: string, step: number) => boolean} */
    const isWanted = (key, step) =>
      key.startsWith(prefix) && rangeOf(this.ranges, key) === numbers[step];
    return shards.flatMap((shard, step) =>
      [...shard.keys()].filter((key) => isWanted(key, step)).flatMap((key) => shard.get(key) ?? []),
    );
  }

  /**
   * The entries of the files that list the words ending in `ending`.
   * @param {string} ending
   * @param {AbortSignal} [signal]
   * @returns {Promise<string[][]>}
   */
  loadBackwards(ending, signal) {
    const numbers = rangesWith(this.backwardRanges, backwards(ending), MAX_FILES_FOR_A_GUESS);
    return Promise.all(
      numbers.map((number) =>
        this.files.json(`${BACKWARDS_SERIES}${number}.json`, signal, (text) => text.split(" ")),
      ),
    );
  }

  /**
   * The keys that end in `ending`, each with its sign and what follows that. `index/spellings.rs`
   * says what these mean.
   * @param {string} ending
   * @param {AbortSignal} [signal]
   */
  async endingIn(ending, signal) {
    const prefix = backwards(ending);
    const lists = await this.loadBackwards(ending, signal);
    const found = lists.flatMap((list) => list.filter((entry) => entry.startsWith(prefix)));
    return found.map((entry) => {
      const [key, sign, rest] = entry.split(/(\+|=\??)/);
      return { key: backwards(key), sign, rest };
    });
  }

  /**
   * @param {number} shard
   * @param {AbortSignal} [signal]
   * @returns {Promise<string[]>}
   */
  async #positionLines(shard, signal) {
    const file = `${POSITIONS_SERIES}${Math.floor(shard / SHARDS_PER_POSITIONS)}.json`;
    return (await this.files.json(file, signal))[shard % SHARDS_PER_POSITIONS];
  }

  /**
   * Asks for the positions of a word without waiting for its shard.
   * @param {string} key
   * @param {AbortSignal} [signal]
   */
  expectPositions(key, signal) {
    loadAhead(this.#positionLines(rangeOf(this.ranges, key), signal));
  }

  /**
   * The positions of a form in each part that holds it.
   * @param {Form} form
   * @param {AbortSignal} [signal]
   */
  async positions(form, signal) {
    const { shard, line, forms } = form.group;
    const lines = await this.#positionLines(shard, signal);
    const numbers = decodeNumbers(lines[line].split(" ")[forms.indexOf(form)]);
    let at = 0;
    return postingsOf(form).parts.map((part) => {
      const steps = numbers.slice(at + 1, at + 1 + numbers[at]);
      at += 1 + steps.length;
      let position = 0;
      return { part, positions: steps.map((step) => (position += step)) };
    });
  }
}
