/** What a search may look at. */
export interface Scope {
  words: import("../index/words.js").Words;
  pages: import("../index/pages.js").Pages;
  covered: Uint8Array;
  signal?: AbortSignal;
}
