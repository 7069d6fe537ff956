// One tool: what an agent is told about it, a form to call it, and the answer.

import { answerView, jsonView, timed } from "./answer.js";
import { make } from "./dom.js";
import { fieldsFor } from "./fields.js";

/**
 * @typedef {import("./agent.js").Tool} Tool
 * @typedef {(input: object, signal: AbortSignal) => Promise<string>} Call
 * @typedef {ReturnType<typeof toolCard>} Card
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
 * @param {{input: Record<string, unknown>, isAnswered: boolean, isOpen: boolean}} [earlier] The
 *   state of this tool's card before its definition changed.
 */
export function toolCard(tool, call, earlier) {
  const hints = Object.entries(HINTS).filter(([hint]) => tool.annotations?.[hint]);
  const labels = [tool.kind ?? "the site's own", ...hints.map(([, label]) => label)];
  const badges = labels.flatMap((label) => [" ", make("span", { className: "badge" }, label)]);
  const callable = tool.inputSchema || tool.kind !== "form";
  const { form, state, outdate, refresh } = callForm(tool, call, earlier);
  const element = make(
    "details",
    { className: "tool", id: `tool-${tool.name}`, open: earlier?.isOpen ?? false },
    make("summary", {}, make("code", {}, tool.name), ...badges),
    make("p", {}, tool.title ? make("strong", {}, tool.title) : "", tool.description),
    callable ? form : make("p", { className: "note" }, NEEDS_WEBMCP),
    schemaView("Input schema", tool.inputSchema),
    schemaView("Output schema", tool.outputSchema),
  );
  const definition = JSON.stringify(tool);
  const stateOfCard = () => ({ ...state(), isOpen: element.open });
  return { element, definition, outdate, refresh, state: stateOfCard };
}

/**
 * @param {string} title
 * @param {object} [schema]
 */
function schemaView(title, schema) {
  return schema ? make("details", {}, make("summary", {}, title), jsonView(schema)) : "";
}

/**
 * @param {Tool} tool
 * @param {Call} call
 * @param {{input: Record<string, unknown>, isAnswered: boolean}} [earlier]
 */
function callForm(tool, call, earlier) {
  const isReadOnly = Boolean(tool.annotations?.readOnlyHint);
  const fields = fieldsFor(tool.inputSchema ?? {}, earlier?.input ?? {});
  const submit = make("button", { className: "primary" }, "Call");
  const cancel = make("button", { type: "button", hidden: true }, "Cancel");
  const next = make("button", { type: "button", hidden: true }, "Next page");
  const status = make("output", {});
  const answer = make("div", { className: "answer" });
  const actions = make("div", { className: "actions" }, submit, cancel, next, status);
  const result = make("div", { className: "result" }, actions, answer);
  const form = make("form", {}, make("div", { className: "fields" }, ...fields.rows), result);

  /** @type {AbortController | undefined} */
  let running;
  /** @type {object | undefined} The input of the latest call. */
  let asked = earlier?.isAnswered && isReadOnly ? fields.read() : undefined;
  let isStale = Boolean(asked);

  /** @param {object} input */
  async function run(input) {
    running?.abort();
    const thisCall = new AbortController();
    [running, asked, isStale] = [thisCall, input, false];
    [cancel.hidden, next.hidden] = [false, true];
    status.value = tool.kind === "form" ? "Waiting for you to send the page's form…" : "Calling…";
    const { value, ...outcome } = await timed(() => call(input, thisCall.signal));
    if (running !== thisCall) return;
    running = undefined;
    [cancel.hidden, next.hidden] = [true, !isReadOnly || !Number.isInteger(value?.next_offset)];
    next.onclick = () => ask({ ...input, offset: value.next_offset });
    status.value = outcome.status;
    answer.className = outcome.failed ? "answer failed" : "answer";
    answer.replaceChildren(...answerView(value));
  }

  /** @param {object} input */
  async function ask(input) {
    answer.replaceChildren();
    await run(input);
    result.scrollIntoView({ block: "nearest" });
  }

  /** The site has changed, so what is on screen is no longer its answer. */
  function outdate() {
    if (!asked) return;
    running?.abort();
    [running, isStale] = [undefined, true];
    [cancel.hidden, next.hidden] = [true, true];
    answer.classList.add("stale");
    status.value = "The site has changed since this call. Call again.";
  }

  cancel.onclick = () => running?.abort(new Error("You cancelled it."));
  form.onsubmit = (event) => {
    event.preventDefault();
    const input = fields.read();
    const isRepeated = running && JSON.stringify(input) === JSON.stringify(asked);
    if (!isRepeated) ask(input);
  };
  return {
    form,
    outdate,
    state: () => ({ input: fields.read(), isAnswered: Boolean(asked) }),
    /** Makes an outdated call again, if that changes nothing. */
    refresh: () => isStale && isReadOnly && asked && run(asked),
  };
}
