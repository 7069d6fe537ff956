// The pass writes this module's one value into each entry script.

import type { Json } from "../types.js";

export interface Registration {
  name: string;
  exposedTo?: string[];
  /** Regular expressions for the pages to include, and for those to exclude. */
  offerOn?: [string[], string[]];
  /** Whether `kinds.js` answers it. */
  needsKinds?: boolean;
  [other: string]: Json;
}

export const BUILT: {
  /** The folder of the runtime and the search box, below `toolmatter/`. */
  scripts: string;
  /** The rest is only in `tools.js`. */
  version: string;
  tools: Registration[];
  answeredForms: string[];
};
