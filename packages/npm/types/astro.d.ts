import type { AstroIntegration } from "astro";
import type { Options } from "./options.js";

/** Put it last among the integrations, so that it sees what the others have written. */
export default function toolmatter(options?: Options): AstroIntegration;
