import type { Options } from "./options.js";

/** What the plugin uses of Eleventy's configuration, which has no types of its own. */
interface Eleventy {
  pathPrefix?: string;
  logger: {
    logWithOptions(entry: { message: string; type: string; prefix: string; force: boolean }): void;
  };
  on(event: "eleventy.after", listener: (build: Build) => Promise<void>): void;
}

interface Build {
  directories: { input: string; output: string };
  outputMode: string;
}

export default function toolmatter(eleventy: Eleventy, options?: Options): void;
