// What appears below the field: over the page, in its flow, or in the dialog.

import { part } from "../part.js";
import { resultsStyle } from "./style.js";

export class Panel {
  filters = part("div", "filters");
  #summary = part("p", "summary");
  #detail = part("p", "detail");
  list = part("ol", "results");
  button = part("button", "more");
  element = part("div", "panel", this.filters, this.#summary, this.#detail, this.list, this.button);
  #box;

  /** @param {import("./search.js").Box} box */
  constructor(box) {
    this.#box = box;
    this.#summary.dir = this.#detail.dir = "auto";
    Object.assign(this.element, { id: "panel", hidden: true, tabIndex: -1 });
    box.element.shadowRoot?.adoptedStyleSheets.push(resultsStyle);
    box.status.before(this.element);
  }

  get isOpen() {
    return !this.element.hidden;
  }

  get links() {
    return [...this.list.querySelectorAll("a")];
  }

  get isFloating() {
    return !this.#box.element.matches("[inline],[modal]");
  }

  clear() {
    if (this.list.matches(":focus-within")) this.#box.input.focus();
    this.list.replaceChildren();
    this.element.scrollTop = 0;
  }

  /** @param {{summary?: string, detail?: string, button?: string}} texts */
  tell({ summary = "", detail = "", button = "" }) {
    this.#summary.textContent = this.#box.status.textContent = summary;
    this.#detail.textContent = detail;
    if (!button && this.button.matches(":focus")) this.#box.input.focus();
    Object.assign(this.button, { textContent: button, hidden: !button });
    this.show(true);
  }

  /** Only a floating panel can be put away. @param {boolean} wanted */
  show(wanted) {
    const { element, isFloating } = this;
    element.hidden = !element.textContent || (isFloating && !wanted);
    // In the top layer, no header of the site's can clip or cover it.
    element.popover = isFloating && !element.hidden ? "manual" : null;
    if (element.popover && element.isConnected) element.togglePopover?.(true);
    this.place();
  }

  /** Puts it below the field, or above it where there is little room, and inside the window. */
  place() {
    const { style, popover } = this.element;
    if (!popover) return;
    const { left, right, top, bottom, width } = this.#box.input.getBoundingClientRect();
    const below = innerHeight - bottom;
    const up = below < 200 && top > below;
    const margin = Math.min(Math.max(left, 8), 24);
    const size = `min(max(var(--toolmatter-panel-width,30em),${width}px),100% - ${2 * margin}px)`;
    // It grows from the field towards the middle of the window.
    const start = left + right > innerWidth ? `${right}px - ${size}` : `${left}px`;
    style.width = size;
    style.left = `clamp(${margin}px,${start},100% - ${margin}px - ${size})`;
    style.top = up ? "" : `${bottom + 6}px`;
    style.bottom = up ? `${innerHeight - top + 6}px` : "";
    style.maxHeight = `${(up ? top : below) - 22}px`;
  }
}
