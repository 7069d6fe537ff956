// Every use of WebMCP, which is a draft. Some hosts offer only `registerTool`, so the rest is optional.

/** @import { Json, Reply } from "../types.js" */

/** @returns {Json} */
export function modelContext() {
  return /** @type {Json} */ (document).modelContext;
}

/**
 * If the browser refuses the tool, this only warns, so that the other tools still register.
 * @param {import("../types.js").Registration} tool
 * @param {(input: unknown, signal?: AbortSignal) => Promise<Reply>} run
 * @param {AbortSignal} signal Unregisters the tool.
 */
export async function registerTool({ exposedTo, offerOn, needsKinds, ...tool }, run, signal) {
  /** @type {(input: unknown, client?: {signal?: AbortSignal}) => Promise<Reply>} */
  const execute = (input, client) =>
    run(input, client?.signal).catch(() => ({ error: "The call was cancelled." }));
  try {
    await modelContext().registerTool({ ...tool, execute }, { signal, exposedTo });
  } catch (error) {
    if (!signal.aborted) console.warn(`toolmatter: cannot register ${tool.name}:`, error);
  }
}

/**
 * Tells `listener` when an agent has filled in a form, or has given up on one.
 * @param {(name: string, state: "activated" | "cancelled") => void} listener
 */
export function onFormActivity(listener) {
  const context = modelContext();
  context.addEventListener?.("toolactivated", (/** @type {Json} */ event) =>
    listener(event.toolName, "activated"),
  );
  context.addEventListener?.("toolcancel", (/** @type {Json} */ event) =>
    listener(event.toolName, "cancelled"),
  );
}

/**
 * Answers a submission in place of the next page, if an agent started it.
 * @param {Json} event
 * @param {() => Promise<Reply>} answer
 */
export function answerAgent(event, answer) {
  if (!event.agentInvoked) return;
  event.preventDefault();
  event.respondWith(answer());
}
