// Stands in for the panel of results while that panel's own code is slow to load, or cannot.

import { part } from "./part.js";

export class Notice {
  #text = Object.assign(part("p", "summary"), { dir: "auto" });
  button = part("button", "more");
  element = Object.assign(part("div", "panel", this.#text, this.button), { popover: "manual" });

  /**
   * @param {HTMLElement} field
   * @param {string} text
   * @param {string} [retry] The button's label.
   */
  show(field, text, retry) {
    this.#text.textContent = text;
    Object.assign(this.button, { textContent: retry, hidden: !retry });
    this.element.style.inset = `${field.getBoundingClientRect().bottom + 6}px 8px auto`;
    if (!this.element.isConnected) field.after(this.element);
    this.element.togglePopover?.(true);
  }
}
