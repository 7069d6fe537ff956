// Finds the stored forms that stand for a term: itself, its stem's other forms, its equivalents, or
// a guess.

import { PHRASE_JOINER } from "../generated/constants.js";
import { fold } from "../text/spelling.js";
import { expectGuess } from "./guess/ahead.js";
import { completions } from "./guess/pick.js";
import { guessWord } from "./guess/word.js";
import { findPhrase } from "./phrase.js";

/** @import { Form } from "../index/words.js" */
/** @import { Guess } from "./guess/pick.js" */
/** @import { Query, Term } from "./parse.js" */
/** @import { Scope } from "./scope.js" */

/**
 * @typedef {object} Found
 * @property {Term} term
 * @property {Map<Form, number>} forms Each with how well it stands for the term, up to 1.
 * @property {Set<number>} [onlyParts] The forms count only in these parts.
 * @property {string} [corrected] The word used, where it is a guess.
 * @property {() => Promise<Guess[]>} [loadDoubtful] Gives the guesses that were not applied.
 */

const OTHER_ACCENTS = 0.9;
const OTHER_FORM = 0.65;
const IN_COMPOUND = 0.5;
const GUESSED = 0.7;
/** A typed word that pages have may still be unfinished. Its completions count this much. */
const UNFINISHED = 0.3;
const UNFINISHED_LETTERS = 3;
/** A name of this length is found without its dot, as `.gitignore` is. `.NET` would become a word. */
const DOTLESS_LETTERS = 6;

/**
 * The forms that share a group with `matches`.
 * @param {Form[]} matches
 * @param {string} word
 * @param {number} [scale]
 */
function withStems(matches, word, scale = 1) {
  /** @type {(form: Form) => number} */
  const closeness = (form) => {
    if (form.isPart) return IN_COMPOUND;
    return form.word === word ? 1 : matches.includes(form) ? OTHER_ACCENTS : OTHER_FORM;
  };
  // Several shards may hold one group.
  const groups = new Map(matches.map(({ group }) => [group.stem, group]));
  const forms = [...groups.values()].flatMap((group) => group.forms);
  // Equivalents repeat the word's own forms, which must count once.
  const own = new Set(forms.map((form) => !form.group.hasEquivalents && form.word));
  return new Map(
    forms
      .filter((form) => !(form.group.hasEquivalents && own.has(form.word)))
      .map((form) => [form, closeness(form) * scale]),
  );
}

/**
 * The forms that an unfinished word may become. `ra` leads to `ran`, but not on to `run`.
 * @param {Term} term
 * @param {Guess | undefined} completions
 * @param {number} scale
 */
function continuing({ word }, completions, scale) {
  const forms = completions?.forms ?? [];
  const all = [...withStems(forms, forms[0]?.word, scale)];
  return new Map(all.filter(([form]) => forms.includes(form) || form.key.startsWith(fold(word))));
}

/**
 * Tells each term which phrases with equivalents it is a part of. A phrase is in the shard of its
 * first word, so this fetches nothing more.
 * @param {Query} query
 * @param {Scope} scope
 */
export function findEquivalents({ sequence }, { words, signal }) {
  /** @type {(first: Query["sequence"][number], at: number) => Promise<void>} */
  const startingAt = async ({ word, terms }, at) => {
    const shard = terms.length ? await words.shardOf(word, signal) : undefined;
    for (const form of shard?.get(word + PHRASE_JOINER) ?? []) {
      const { phrase = [] } = form;
      if (phrase.some((next, step) => sequence[at + step]?.word !== next)) continue;
      for (const term of sequence.slice(at, at + phrase.length).flatMap(({ terms }) => terms))
        term.equivalents.push(form);
    }
  };
  return Promise.all(sequence.map(startingAt));
}

/**
 * Finds a name such as `node.js` or `250mm` where pages write its parts one after the other.
 * @param {Term} term
 * @param {Scope} scope
 * @returns {Promise<Found | undefined>}
 */
async function findSpelledOut(term, scope) {
  const { spelledOut, word } = term;
  if (!spelledOut || (spelledOut.length === 1 && word.length < DOTLESS_LETTERS)) return undefined;
  const { forms, onlyParts } = await findPhrase(spelledOut, scope);
  const weighed = new Map(forms.map((form) => [form, OTHER_FORM]));
  return onlyParts.size ? { term, forms: weighed, onlyParts } : undefined;
}

/**
 * @param {Term} term
 * @param {Scope} scope
 * @param {boolean} mayGuess
 * @param {Promise<unknown>} equivalentsFound
 * @returns {Promise<Found>}
 */
export async function lookUp(term, scope, mayGuess, equivalentsFound) {
  const spelledLike = (/** @type {string} */ word) => scope.words.spelledLike(word, scope.signal);
  const isWorthCompleting = term.role === "subject" || term.word.length >= UNFINISHED_LETTERS;
  const mayGoOn = mayGuess && scope.isMidWord && term.isLast && isWorthCompleting;
  const isGuessable = mayGuess && term.role === "subject";
  if (isGuessable) expectGuess(term, scope);
  const [own, joined, [longer]] = await Promise.all([
    spelledLike(term.word),
    Promise.all([...new Set(term.joined)].map(spelledLike)),
    mayGoOn ? completions(term, scope) : [],
    equivalentsFound,
  ]);
  const others = [...joined.flat(), ...term.equivalents];
  if (own.length || others.length) {
    const unfinished = continuing(term, longer, UNFINISHED);
    const whole = withStems([...others, ...own], term.word);
    // A group that the word has anyway must not count again, even if it came from another shard.
    const stems = new Set([...whole.keys()].map(({ group }) => group.stem));
    const further = [...unfinished].filter(([{ group }]) => !stems.has(group.stem));
    return { term, forms: new Map([...further, ...whole]) };
  }
  const [inParts, guesses] = await Promise.all([
    findSpelledOut(term, scope),
    isGuessable && !longer ? guessWord(term, scope, scope.typing) : undefined,
  ]);
  if (inParts) return inParts;
  // An unfinished word stands for all that it may become, so it is no correction.
  if (!guesses) return { term, forms: continuing(term, longer, GUESSED) };
  const guess = guesses.find(({ isSure }) => isSure || scope.typing);
  if (!guess) return { term, forms: new Map(), loadDoubtful: () => guessWord(term, scope, true) };
  return {
    term,
    forms: withStems(guess.forms, guess.forms[0].word, GUESSED),
    corrected: guess.word,
    onlyParts: guess.onlyParts,
  };
}
