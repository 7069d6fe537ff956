/**
 * BM25's inverse document frequency.
 * @param {number} holders How many texts hold a word.
 * @param {number} all
 */
export function rarity(holders, all) {
  return Math.log(1 + (all - holders + 0.5) / (holders + 0.5));
}
