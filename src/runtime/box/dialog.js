// For `modal`: the button in the page, and the dialog that it opens.

import { part } from "./part.js";

export class Dialog {
  #label = part("span", "label");
  #keys = part("kbd", "keys");
  opener = part("button", "opener", this.#label, this.#keys);
  closer = part("button", "close");
  element = part("dialog", "dialog");

  constructor() {
    const { element } = this;
    // The style shows these keys, so that they are no part of the button's text.
    this.#keys.dataset.keys = /Mac|iP/.test(navigator.platform) ? "⌘K" : "Ctrl K";
    Object.assign(this.opener, { ariaHasPopup: "dialog", ariaKeyShortcuts: "Control+K Meta+K" });
    this.closer.onclick = () => element.close();
    // The contents fill the dialog, so only a click on the backdrop has it as its target. A
    // selection that is dragged out of the field ends in such a click too.
    element.onpointerdown = ({ target }) => {
      element.onclick = target === element ? () => element.close() : null;
    };
  }

  /**
   * @param {string} label
   * @param {string} close
   */
  name(label, close) {
    this.#label.textContent = this.opener.ariaLabel = this.element.ariaLabel = label;
    this.closer.textContent = close;
  }

  open() {
    if (this.element.isConnected && !this.element.open) this.element.showModal();
  }
}
