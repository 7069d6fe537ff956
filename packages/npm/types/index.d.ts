import type { Options } from "./options.js";

export type { Options, Tool } from "./options.js";

export interface Logger {
  info(message: string): void;
  warn(message: string): void;
}

export interface Injection {
  /** The generator's output, which is changed in place. */
  folder: string;
  /** The project's folder, where `toolmatter.yaml` is looked for after the current folder. */
  root?: string;
  /** The folder of the sources. Default: those of the project around `folder`. */
  content?: string;
  /** Exactly these files are the sources, in place of all that `content` holds. */
  sources?: string[];
  /** Globs naming sources that the generator leaves out. */
  excluded?: string[];
  /** Where the generator says that the site is served. `options.base_url` goes before it. */
  baseUrl?: string;
  /** Keys besides those of `toolmatter.yaml`. */
  options?: Options;
  /** Gets the notes, the warnings and the summary. */
  logger?: Logger;
}

export interface Diagnostic {
  severity: "note" | "warning" | "error";
  message: string;
  help: string | null;
  places: { file: string; line: number | null }[];
  rendered: string;
}

/** What `toolmatter inject --json` prints. */
export interface Report {
  ok: boolean;
  summary: string | null;
  counts: Record<string, number> | null;
  diagnostics: Diagnostic[];
}

/** The path of this platform's binary, or `TOOLMATTER_BINARY` if that is set. */
export function binaryPath(): string;

/** Runs `toolmatter inject`. If that fails, it rejects with the errors as its message. */
export function inject(injection: Injection): Promise<Report>;
