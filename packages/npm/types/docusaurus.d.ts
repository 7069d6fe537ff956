import type { LoadContext, Plugin } from "@docusaurus/types";
import type { Options } from "./options.js";

export default function toolmatter(
  context: LoadContext,
  options?: Options & { id?: string },
): Plugin;
