// The shapes that the pass writes and the runtime reads.

/** `toolmatter/index.json`. Numbers in a string are encoded as `index/numbers.js` reads them. */
export interface Head {
  format: number;
  /** The runtime module and the index folder, below `toolmatter/`. */
  runtime: string;
  index: string;
  /** The version of the `tools.js` that belongs to this head. */
  entry: string;
  baseUrl: string | null;
  /** The home page's language. */
  language: string;
  tools: Tool[];
  pageCount: number;
  /** How many parts each page has, and how many parts each text file holds. */
  parts?: string;
  packs?: string;
  /** The first key of every file but the first. */
  cardRanges?: string[];
  wordRanges?: string[];
  backwardRanges?: string[];
  cardCounts?: string;
  endings?: string;
  hasNeighbours?: boolean;
  languages?: Record<string, Language>;
}

export interface Language {
  /** The set of pages that are in it. */
  pages: string;
  functionWords: string;
  framingWords: string;
  compounds: boolean;
}

export interface Tool {
  name: string;
  kind: "search" | "list" | "read" | "data" | "script" | "form";
  schema?: Schema;
  /** The name of its main parameter. */
  parameter?: string;
  /** The set of pages that it covers; absent for all. */
  pages?: string;
  filters?: Filter[];
  /** Each result's names, with the field behind each. */
  returns?: [string, string][];
  maxChars?: number;
  pagefind?: boolean;
  run?: SiteFunction;
  /** The index file with its data, or with its `Table`. */
  table?: string;
  /** For a list: the file with its total and its first cards. */
  first?: string;
}

export interface Filter {
  field: string;
  type: "text" | "boolean" | "number" | "date";
}

export type Scalar = string | number | boolean;

export interface Table {
  /** The covered pages, in the tool's order. */
  pages: number[];
  /** For each filter: its distinct values, and for each of `pages` the indices of its own. */
  columns: { values: Scalar[]; rows: number[][] }[];
  /** For an engine: the hashes of the pages that it must not return. */
  uncovered?: number[];
}

export type SiteFunction = { module: string; export: string } | { global: string[] };

/** Whatever JSON holds; the runtime checks it where it comes from a caller. */
// biome-ignore lint/suspicious/noExplicitAny: see above
export type Json = any;
export type Schema = Record<string, Json>;
export type Answer = Record<string, Json>;

/** A page's published fields. `url` is percent-encoded and lies below the site root. */
export type Card = { url: string; title: string } & Record<string, Json>;

/** A heading's level, or 0 in mid-section and -1 in mid-code; the anchor; the Markdown. */
export type Segment = [number, string, string];

/** What the runtime needs of its surroundings. */
export interface Host {
  /** The site root for answers' URLs, ending in a slash. */
  root: string;
  /** The text of a file below `toolmatter/`. `again` is set once an earlier try has failed. */
  load(path: string, signal?: AbortSignal, again?: boolean): Promise<string>;
  /** Imports a module below `toolmatter/`. */
  importModule(path: string): Promise<Json>;
  /** Only a browser can reach the site's own scripts. */
  findFunction?(name: SiteFunction): Promise<(...values: Json[]) => Json>;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** The current page's path below the site root, and its language. */
  page?: string;
  language?: string;
  /** Gives each result its title, URL and excerpt, with the places of the matches. */
  highlight?: boolean;
}

export interface SearchOptions extends CallOptions {
  tool?: string;
  limit?: number;
  offset?: number;
  filters?: Record<string, Json>;
}

/** Entry scripts outlive deploys in caches, so this interface only ever grows. */
export interface OpenSite {
  call(name: string, input: unknown, options?: CallOptions): Promise<Answer>;
  search(query: unknown, options?: SearchOptions): Promise<Answer>;
}

export interface Registration {
  name: string;
  exposedTo?: string[];
  /** Regular expressions for the pages to include, and for those to exclude. */
  offerOn?: [string[], string[]];
  /** Whether `kinds.js` answers it. */
  needsKinds?: boolean;
  [other: string]: Json;
}

declare global {
  const SETTINGS_OF_THE_SITE: {
    scripts: string;
    version: string;
    tools: Registration[];
    answeredForms: string[];
  };
}
