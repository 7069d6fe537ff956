import { posix } from "node:path";
import { inject } from "./index.js";

/** @type {typeof import("./types/eleventy.js").default} */
export default function toolmatter(eleventy, options) {
  /** @param {"log" | "warn"} type */
  const say = (type) => (/** @type {string} */ message) =>
    eleventy.logger.logWithOptions({
      message,
      type,
      prefix: "[toolmatter]",
      force: type === "warn",
    });

  eleventy.on("eleventy.after", async ({ directories, outputMode }) => {
    if (outputMode !== "fs") return;
    const prefix = posix.join("/", eleventy.pathPrefix ?? "");
    await inject({
      folder: directories.output,
      content: directories.input,
      // Many sites on a sub-path set no prefix, so the default says nothing.
      baseUrl: prefix === "/" ? undefined : prefix,
      options,
      logger: { info: say("log"), warn: say("warn") },
    });
  });
}
