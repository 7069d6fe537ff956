import type { Files } from "../index/files.js";
import type { Pages } from "../index/pages.js";
import type { Words } from "../index/words.js";
import type { CallOptions, Head, Host, Json, ToolSettings } from "../types.js";

/** One call, with its input checked. */
export interface Call extends CallOptions {
  site: {
    head: Head;
    host: Host;
    files: Files;
    pages: Pages;
    words: Words;
    module(script: string): Promise<Json>;
  };
  tool: ToolSettings;
  input: Record<string, Json>;
  /** The value of the tool's main parameter, which is a query or a page. Empty if there is none. */
  asked: string;
  language: string;
}
