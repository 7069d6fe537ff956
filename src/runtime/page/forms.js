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

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const name = form.getAttribute("toolname") ?? "";
  showStatus(form, "sent");
  if (!BUILT.answeredForms.includes(name)) return;
  answerAgent(event, () => {
    const data = new FormData(form, event.submitter);
    const fields = [...data.keys()].map((key) => {
      const values = data.getAll(key);
      return [key, values.length > 1 ? values : values[0]];
    });
    return withSite((site) => site.call(name, Object.fromEntries(fields)));
  });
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
