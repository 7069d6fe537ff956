// Linked into `tools.js` on a site that declares a form.

import { BUILT } from "./built.js";
import { withSite } from "./connect.js";
import { answerAgent, modelContext, onFormActivity } from "./webmcp.js";

/**
 * Shows the visitor the text that the form's status element holds for this state.
 * @param {Element | undefined} form
 * @param {string} state
 */
function showStatus(form, state) {
  const status = form?.querySelector("[data-toolmatter-status]");
  if (status) status.textContent = status.getAttribute(`data-${state}`) ?? "";
}

/**
 * The form's values, typed as the browser's schema shows them to the agent.
 * @param {HTMLFormElement} form
 */
function formInput(form) {
  const data = new FormData(form);
  const controls = /** @type {HTMLInputElement[]} */ ([...form.elements]);
  const entries = controls.map(({ name, type }) => {
    const values = data.getAll(name);
    const isGroup =
      controls.filter((other) => other.name === name && other.type === type).length > 1;
    if (type === "select-multiple" || (type === "checkbox" && isGroup)) return [name, values];
    if (type === "checkbox") return [name, values.length > 0];
    return [
      name,
      type === "number" || type === "range" ? (values[0] ? +values[0] : null) : values[0],
    ];
  });
  return Object.fromEntries(entries.filter(([name]) => name));
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const name = form.getAttribute("toolname") ?? "";
  showStatus(form, "sent");
  if (!BUILT.answeredForms.includes(name)) return;
  answerAgent(event, () => withSite((site) => site.call(name, formInput(form))));
}

if (modelContext()) {
  // On the document, so that forms which a router swaps in work too.
  document.addEventListener("submit", onSubmit, true);
  onFormActivity((name, state) => {
    showStatus(
      [...document.forms].find((form) => form.getAttribute("toolname") === name),
      state,
    );
  });
}
