// The wire format's types, and those of the runtime's own interface.

import type * as wire from "./generated/wire.js";

export * from "./generated/wire.js";

/** Whatever JSON holds; the runtime checks it where it comes from a caller. */
export type Json = wire.JsonValue;
export type Card = wire.Card & Record<string, Json>;
export type Schema = Record<string, Json>;
export type Answer = Record<string, Json>;
/** What an agent gets: an answer, or a `FailureReply`. Only an `Outcome` tells which. */
export type Reply = Record<string, Json>;

declare global {
  const SETTINGS_OF_THE_SITE: wire.EntrySettings;
  const LANGUAGES_OF_THE_BOX: string[];
}

/** What the runtime needs of its surroundings. */
export interface Host {
  /** The site root for answers' URLs, ending in a slash. */
  root: string;
  /** The text of a file below `toolmatter/`. `again` is set once an earlier try has failed. */
  load(path: string, signal?: AbortSignal, again?: boolean): Promise<string>;
  /** Imports a module below `toolmatter/`. */
  importModule(path: string): Promise<Json>;
  /** Only a browser can reach the site's own scripts. */
  findFunction?(name: wire.SiteFunction): Promise<(...values: Json[]) => Json>;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** The current page's path below the site root, and its language. */
  page?: string;
  language?: string;
  /** Gives each result its title, URL and excerpt, with the places of the matches. */
  highlight?: boolean;
  /** For people: applies every guess, and takes the last word as possibly unfinished. */
  typing?: boolean;
  /** Puts the pages in `language` first. With `highlight`, the rest are marked `isOtherLanguage`. */
  languageFirst?: boolean;
}

export interface SearchOptions extends CallOptions {
  tool?: string;
  limit?: number;
  offset?: number;
  filters?: Record<string, Json>;
}

/** Resolves to answers, and rejects with failures. */
export interface Answerer {
  call(name: string, input: unknown, options?: CallOptions): Promise<Answer>;
  search(query: unknown, options?: SearchOptions): Promise<Answer>;
}

/** Rejects only when cancelled. Entry scripts outlive deploys in caches, so this only ever grows. */
export interface OpenSite {
  attempt(name: string, input: unknown, options?: CallOptions): Promise<wire.Outcome>;
  call(name: string, input: unknown, options?: CallOptions): Promise<Reply>;
  search(query: unknown, options?: SearchOptions): Promise<wire.ResultsAnswer | wire.FailureReply>;
  /** Only in a browser. Rejects if the values cannot be loaded. */
  filters?(name: string): Promise<Filter[]>;
}

export type Filter = Pick<wire.FilterSettings, "field" | "type"> &
  Pick<wire.StoredColumn, "values">;

/** The `tools.js` that the page has loaded. */
export interface EntryScript {
  built: wire.EntrySettings;
  renew(latest: wire.EntrySettings): void;
}
