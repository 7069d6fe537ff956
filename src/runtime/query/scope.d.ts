/** What a search may look at. */
export interface Scope {
  words: import("../index/words.js").Words;
  pages: import("../index/pages.js").Pages;
  /** A flag for each page. */
  covered: Uint8Array;
  coversPart(part: number): unknown;
  /** Whether a person is typing, who sees what was guessed and can tell a wrong guess. */
  typing?: boolean;
  /** Whether nothing follows the last word that the person has typed. */
  isMidWord?: boolean;
  loadMisses(): Promise<typeof import("../entries/misses.js")>;
  signal?: AbortSignal;
}
