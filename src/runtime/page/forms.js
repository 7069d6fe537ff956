// Shows the status of declared forms, and answers those that have a `run`.

import { announced } from "./announce.js";
import { BUILT } from "./built.js";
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
  // Taken now, since the site's own listener may reset the form.
  const submitted = { data: new FormData(form), controls: [...form.elements] };
  const input = Object.fromEntries(submitted.data);
  answerAgent(event, () =>
    announced({ tool: name, source: "agent", input }, (site) => site.call(name, submitted)),
  );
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
