// One tool: what an agent is told about it, a form to call it, and the answer.

import { make } from "./dom.js";
import { fieldsFor, parsedOrText } from "./fields.js";

/**
 * @typedef {import("./agent.js").Tool} Tool
 * @typedef {(input: object, signal: AbortSignal) => Promise<string>} Call
 */

const HINTS = {
  readOnlyHint: "read-only",
  consequentialHint: "consequential",
  untrustedContentHint: "untrusted content",
};

const NEEDS_WEBMCP =
  "The browser makes this tool from the page's form, so only a browser with WebMCP can call it.";

/**
 * @param {Tool} tool
 * @param {Call} call
 */
export function toolCard(tool, call) {
  const hints = Object.entries(HINTS).filter(([hint]) => tool.annotations?.[hint]);
  const labels = [tool.kind ?? "the site's own", ...hints.map(([, label]) => label)];
  const badges = labels.flatMap((label) => [" ", make("span", { className: "badge" }, label)]);
  const callable = tool.inputSchema || tool.kind !== "form";
  return make(
    "details",
    { className: "tool", id: `tool-${tool.name}` },
    make("summary", {}, make("code", {}, tool.name), ...badges),
    make("p", {}, tool.title ? make("strong", {}, tool.title) : "", tool.description),
    callable ? callForm(tool, call) : make("p", { className: "note" }, NEEDS_WEBMCP),
    schemaView("Input schema", tool.inputSchema),
    schemaView("Output schema", tool.outputSchema),
  );
}

/**
 * @param {string} title
 * @param {object} [schema]
 */
function schemaView(title, schema) {
  return schema ? make("details", {}, make("summary", {}, title), jsonView(schema)) : "";
}

/** @param {unknown} value */
function jsonView(value) {
  const text = typeof value === "string" ? value : JSON.stringify(value, null, 2);
  return make("pre", { tabIndex: 0 }, text);
}

/**
 * @param {Tool} tool
 * @param {Call} call
 */
function callForm(tool, call) {
  const fields = fieldsFor(tool.inputSchema ?? {});
  const cancel = make("button", { type: "button", hidden: true }, "Cancel");
  const status = make("output", {});
  const answer = make("div", { className: "answer" });
  const submit = make("button", { className: "primary" }, "Call");
  const actions = make("div", { className: "actions" }, submit, cancel, status);
  const form = make(
    "form",
    {},
    make("div", { className: "fields" }, ...fields.rows),
    actions,
    answer,
  );
  let running = new AbortController();

  cancel.onclick = () => running.abort(new Error("You cancelled it."));
  form.onsubmit = async (event) => {
    event.preventDefault();
    running.abort();
    const thisCall = new AbortController();
    running = thisCall;
    cancel.hidden = false;
    status.value = tool.kind === "form" ? "Waiting for you to send the page's form…" : "Calling…";
    answer.replaceChildren();
    const outcome = await timed(() => call(fields.read(), thisCall.signal));
    if (running !== thisCall) return;
    cancel.hidden = true;
    status.value = outcome.status;
    answer.classList.toggle("failed", outcome.failed);
    answer.replaceChildren(jsonView(outcome.value));
  };
  return form;
}

/**
 * WebMCP hands the inspector only what an agent gets, so a failure is known by its whole shape.
 * @param {import("../../runtime/types.js").Json} reply
 */
function isFailureReply(reply) {
  return typeof reply?.error === "string" && Object.keys(reply).length === 1;
}

/** @param {() => Promise<string | null>} call */
async function timed(call) {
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
