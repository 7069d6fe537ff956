// Shows an answer, or a schema.

import { make } from "./dom.js";
import { parsedOrText } from "./fields.js";

/** @typedef {import("../../runtime/types.js").Json} Json */

/** @param {unknown} value */
export function jsonView(value) {
  const text = typeof value === "string" ? value : JSON.stringify(value, null, 2);
  return make("pre", { tabIndex: 0 }, text);
}

/**
 * A page's Markdown is shown with its lines, and the answer as an agent gets it is one click away.
 * @param {Json} value
 */
export function answerView(value) {
  if (typeof value?.markdown !== "string") return [jsonView(value)];
  const text = make("div", { className: "markdown", tabIndex: 0 });
  text.append(make("strong", {}, `${value.title ?? ""}`), value.markdown);
  return [text, make("details", {}, make("summary", {}, "As JSON"), jsonView(value))];
}

/**
 * WebMCP hands the inspector only what an agent gets, so a failure is known by its whole shape.
 * @param {Json} reply
 */
function isFailureReply(reply) {
  return typeof reply?.error === "string" && Object.keys(reply).length === 1;
}

/** @param {() => Promise<string | null>} call */
export async function timed(call) {
  const start = performance.now();
  try {
    const text = (await call()) ?? "";
    const time = Math.round(performance.now() - start);
    const value = parsedOrText(text);
    const status = `${text.length.toLocaleString("en")} characters in ${time} ms`;
    return { status, value, failed: isFailureReply(value) };
  } catch (error) {
    return { status: "The call failed", value: `${error}`, failed: true };
  }
}
