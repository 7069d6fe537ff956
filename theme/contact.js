// Sends the contact form once, however often Send is pressed while a slow service answers.

/** A visitor may stop the loading, which no event tells, so the form opens again after this. */
const PATIENCE_MS = 30_000;

const form = document.querySelector("form#contact");
const button = form?.querySelector("[type=submit]");
const reopen = () => button?.removeAttribute("aria-disabled");

addEventListener("submit", (event) => {
  if (event.target !== form || event.defaultPrevented) return;
  if (button?.hasAttribute("aria-disabled")) return event.preventDefault();
  button?.setAttribute("aria-disabled", "true");
  setTimeout(reopen, PATIENCE_MS);
});
addEventListener("pageshow", reopen);
