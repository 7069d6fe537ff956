// The keys within a box. Results are ordinary links that take the focus, so they can be opened in a
// new tab, and a screen reader reads them as what they are.

/** @import { Search } from "./search.js" */

/** The `keyCode` of a key that an input method has taken. Safari gives no other sign of it. */
const TAKEN_BY_INPUT_METHOD = 229;

/**
 * Closes the dialog or the results, or else clears the field. Returns whether there was any to do.
 * @param {Search} search
 */
function backOut(search) {
  const { box, panel } = search;
  if (box.dialog.open) {
    box.dialog.close();
  } else if (panel.isFloating && panel.isOpen) {
    box.input.focus();
    search.close();
  } else if (box.input.value) {
    box.input.focus();
    box.input.value = "";
    box.input.dispatchEvent(new InputEvent("input"));
  } else return false;
  return true;
}

/**
 * Returns whether the key is dealt with.
 * @param {Search} search
 * @param {KeyboardEvent} event
 */
export function handleKey(search, { key, keyCode, isComposing, ctrlKey, metaKey }) {
  const { box, panel } = search;
  const focused = /** @type {HTMLElement} */ (box.element.shadowRoot?.activeElement);
  const typing = focused === box.input;
  if (isComposing || (typing && keyCode === TAKEN_BY_INPUT_METHOD)) return false;
  if (key === "Escape") return backOut(search);
  if (panel.filters.contains(focused)) return false;
  if (key === "Enter" && typing) {
    box.link();
    search.advance(0);
    return true;
  }
  if (key === "ArrowDown" || key === "ArrowUp") {
    const stops = [box.input, ...panel.links, panel.button].filter((stop) => !stop.hidden);
    const next =
      stops.indexOf(/** @type {HTMLInputElement} */ (focused)) + (key === "ArrowUp" ? -1 : 1);
    if (panel.isOpen) stops.at(next % stops.length)?.focus();
    else search.run();
    return true;
  }
  // Typing goes on in the field, wherever in the results the focus is. A space presses a button.
  const isText = /^(.|Backspace|Dead|Process)$/u.test(key) && !(ctrlKey || metaKey);
  if (isText && !(key === " " && focused?.matches("button"))) box.input.focus();
  return false;
}
