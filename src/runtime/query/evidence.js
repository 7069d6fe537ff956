// Decides which pages are results at all, and which of a query's words no page holds.

/** @import { Run, Query, Term } from "./parse.js" */
/** @typedef {Map<Term, Map<number, unknown>>} Holders The covered pages that hold each term. */

/** Up to this many pairs are one word, which a page should hold whole. */
const WORD_PAIRS = 5;
const KOREAN_PARTICLES = "은는이가을를의에도로과와";

/**
 * How many pairs in a row a page must hold. One pair of ideographs is mostly a word, but a query of
 * three is taken for one word. Other scripts spell sounds, so one pair of theirs means little.
 * @param {Run} run
 */
function pairsNeeded({ script, pairs, characters }) {
  const isOneWord =
    pairs.length === 2 && [...pairs, ...characters].every((term) => term.role === "piece");
  if (script === "han") return isOneWord ? 2 : 1;
  return Math.max(1, Math.min(3, pairs.length - (script === "hangul" ? 2 : 0)));
}

/**
 * The pages that hold enough of a run, and the stretches of it that none holds.
 * @param {Run} run
 * @param {Holders} holders
 */
function weighRun(run, holders) {
  const { script, characters, pairs } = run;
  /** @type {(terms: Term[]) => number[]} */
  const holdingAll = (terms) =>
    [...(holders.get(terms[0])?.keys() ?? [])].filter((page) =>
      terms.every((term) => holders.get(term)?.has(page)),
    );
  const whole = pairs.length <= WORD_PAIRS ? holdingAll(pairs.length ? pairs : characters) : [];
  const hasParticle =
    script === "hangul" && pairs.length === 1 && KOREAN_PARTICLES.includes(characters[1].word);
  const pages = whole.length || !hasParticle ? whole : holdingAll([characters[0]]);
  if (pages.length) return { pages, unmatched: [] };

  const needed = pairsNeeded(run);
  const isHeld = characters.map((character) => character.role === "function");
  for (let first = 0; first + needed <= pairs.length; first++) {
    // A Korean word's last syllables may be only its particle.
    if (script === "hangul" && first > 0 && needed === 1) break;
    const holding = holdingAll(pairs.slice(first, first + needed));
    if (holding.length || pairs[first].role === "function")
      isHeld.fill(true, first, first + needed + 1);
    for (const page of holding) pages.push(page);
  }
  if (!isHeld.includes(false) || (script === "hangul" && pages.length && isHeld[0]))
    return { pages, unmatched: [] };

  const isOneWord =
    pairs.length <= WORD_PAIRS && (pairs.length < 3 || !pages.length || script === "katakana");
  const lacking = characters.map(({ word }, at) => (isHeld[at] && !isOneWord ? " " : word));
  const gaps = lacking.join("").split(" ");
  // In a sentence, a single character left over is mostly a particle.
  return { pages, unmatched: gaps.filter((gap) => isOneWord || gap.length > 1) };
}

/**
 * @param {Query} query
 * @param {Holders} holders
 * @param {import("../index/pages.js").Pages} site
 */
export function weighEvidence({ terms, runs }, holders, site) {
  /** @type {Set<number>} */
  const pages = new Set();
  /** @type {string[]} */
  const unmatched = [];
  const subjects = terms.filter((term) => term.role === "subject");
  // A firm subject neither frames a question nor is a function word in any of the site's languages.
  const isFirm = (/** @type {Term} */ term) => !term.isFraming && !term.functionIn.length;
  const hasFirm = subjects.some(isFirm);
  for (const term of subjects.filter((term) => !(term.isFraming && hasFirm))) {
    // `die` is a subject in an English page, and none in a German one.
    const isSubjectIn = (/** @type {number} */ page) =>
      !hasFirm || !term.functionIn.some((code) => site.inLanguage(code)[page]);
    if (!holders.get(term)?.size && (isFirm(term) || !hasFirm)) unmatched.push(term.typed);
    for (const page of holders.get(term)?.keys() ?? []) {
      if (isSubjectIn(page)) pages.add(page);
    }
  }
  // Japanese writes its particles and endings in hiragana.
  const meaningful = runs.filter(
    (run) =>
      run.script !== "hiragana" &&
      (run.pairs.length ? run.pairs : run.characters).some((term) => term.role === "piece"),
  );
  for (const run of meaningful.length || subjects.length ? meaningful : runs) {
    const evidence = weighRun(run, holders);
    for (const page of evidence.pages) pages.add(page);
    unmatched.push(...evidence.unmatched);
  }
  return { pages, unmatched: [...new Set(unmatched)] };
}
