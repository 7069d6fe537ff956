// <toolmatter-search>. Results are ordinary links that take the focus, so they can be opened in a
// new tab, and a screen reader reads them as what they are.

import { phrasesFor } from "./phrases.js";
import { requestResults, warmSearch } from "./request.js";
import { part, resultItem, summarise } from "./results.js";
import { boxStyle, placePanel } from "./style.js";

const TYPING_PAUSE_MS = 80;
const PATIENCE_MS = 400;

/** The box that `/` and `?q=` belong to: the first that can be seen. */
function mainBox() {
  return [...document.querySelectorAll("toolmatter-search")].find((box) => box.getClientRects()[0]);
}

class SearchBox extends HTMLElement {
  static observedAttributes = ["placeholder"];

  #root = this.attachShadow({ mode: "open", delegatesFocus: true });
  #input = part("input", "input");
  #summary = part("p", "summary");
  #detail = part("p", "detail");
  #list = part("ol", "results");
  #button = part("button", "more");
  #panel = part("div", "panel", this.#summary, this.#detail, this.#list, this.#button);
  // Outside the panel, because a live region that has only just appeared is not announced.
  #status = part("div", "status");
  #connection = new AbortController();
  #request = new AbortController();
  #nextOffset = 0;

  constructor() {
    super();
    const input = this.#input;
    const frame = part("div", "box", input, this.#panel, this.#status);
    frame.role = "search";
    this.#status.role = "status";
    Object.assign(input, { type: "search", autocomplete: "off", spellcheck: false });
    Object.assign(this.#panel, { id: "panel", hidden: true, tabIndex: -1 });
    this.#root.adoptedStyleSheets = [boxStyle()];
    this.#root.append(frame);

    input.onfocus = warmSearch;
    input.addEventListener("click", () => this.#panel.hidden && this.#search());
    input.addEventListener("input", (event) => this.#typed(event.isComposing));
    input.addEventListener("compositionend", () => this.#typed(false));
    frame.onkeydown = (event) => this.#pressed(event);
    this.#button.onclick = () => this.#advance(this.#nextOffset);
    // A link to a heading on this page loads no new page, so the panel must be closed here.
    this.#list.onclick = (event) => {
      if (!(event.ctrlKey || event.metaKey || event.shiftKey)) this.#show(false);
    };
  }

  attributeChangedCallback() {
    const label = this.getAttribute("placeholder") || phrasesFor(this).search;
    Object.assign(this.#input, { placeholder: label, ariaLabel: label });
  }

  connectedCallback() {
    this.attributeChangedCallback();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    addEventListener("keydown", (event) => this.#shortcut(event), { signal });
    for (const type of ["scroll", "resize"]) {
      addEventListener(type, () => this.#place(), { signal, capture: true });
    }
    for (const type of ["pointerdown", "focusin"]) {
      addEventListener(type, (event) => this.#leave(event), { signal });
    }
    const query = new URLSearchParams(location.search).get("q");
    if (query && mainBox() === this) {
      this.#input.value = query;
      this.#input.focus();
      this.#search();
    }
  }

  disconnectedCallback() {
    this.#connection.abort();
    this.#show(false);
  }

  /** @param {Event} event */
  #leave(event) {
    if (!event.composedPath().includes(this)) this.#show(false);
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    const [target] = event.composedPath();
    if (target instanceof Element && target.matches(":read-write,select")) return;
    if (mainBox() !== this) return;
    event.preventDefault();
    this.#input.focus();
    this.#input.select();
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const { key } = event;
    const input = this.#input;
    const typing = event.target === input;
    // The site's own shortcuts cannot see that a field has the focus, so keys are kept from them.
    if (typing && key !== "Escape") event.stopPropagation();
    if (event.isComposing || !input.value) return;
    if (key === "Escape") {
      input.focus();
      if (this.#panel.hidden || this.hasAttribute("inline")) {
        input.value = "";
        this.#typed(false);
      }
      this.#show(false);
    } else if (key === "Enter" && typing) {
      this.#link();
      this.#advance(0);
    } else if (key === "ArrowDown" || key === "ArrowUp") {
      if (this.#panel.hidden) this.#search();
      else this.#step(key === "ArrowUp" ? -1 : 1);
    } else {
      // Typing goes on in the field, wherever in the results the focus is.
      if (/^(\S|Backspace)$/.test(key) && !(event.ctrlKey || event.metaKey)) input.focus();
      return;
    }
    event.preventDefault();
  }

  /** @param {number} by */
  #step(by) {
    /** @type {HTMLElement[]} */
    const stops = [this.#input, ...this.#list.querySelectorAll("a")];
    if (!this.#button.hidden) stops.push(this.#button);
    const at = stops.indexOf(/** @type {HTMLElement} */ (this.#root.activeElement));
    stops.at((at + by) % stops.length)?.focus();
  }

  /** Makes the page's address a link to this search. */
  #link() {
    if (mainBox() !== this) return;
    const url = new URL(location.href);
    if (this.#input.value) url.searchParams.set("q", this.#input.value);
    else url.searchParams.delete("q");
    history.replaceState(history.state, "", url);
  }

  /** @param {boolean} composing */
  #typed(composing) {
    if (new URLSearchParams(location.search).has("q")) this.#link();
    this.#nextOffset = 0;
    const signal = this.#restart();
    setTimeout(() => signal.aborted || this.#search(0, composing), TYPING_PAUSE_MS);
  }

  /** Calls off whatever is under way, so that no late answer replaces a newer one. */
  #restart() {
    this.#request.abort();
    this.#request = new AbortController();
    return this.#request.signal;
  }

  /**
   * Searches, and moves on to the first of the new results.
   * @param {number} offset
   */
  async #advance(offset) {
    if (!(await this.#search(offset))) return;
    (this.#list.querySelectorAll("a")[offset] ?? this.#input).focus();
  }

  /** Resolves to whether its answer is shown. */
  async #search(offset = 0, composing = false) {
    const signal = this.#restart();
    const query = this.#input.value.trim();
    const phrases = phrasesFor(this);
    if (!query) return this.#render("");
    const slow = () => signal.aborted || this.#render(phrases.searching);
    const timer = offset || composing ? 0 : setTimeout(slow, PATIENCE_MS);
    const tool = this.getAttribute("tool") || undefined;
    const outcome = await requestResults(query, { tool, offset, signal });
    clearTimeout(timer);
    if (signal.aborted) return false;
    // Phone keyboards compose every word. Results are shown meanwhile, but a lack of them is not.
    if (composing && !("answer" in outcome && outcome.answer.total)) return this.#render("");
    if ("failure" in outcome) return this.#render(phrases.failed, outcome, offset);
    return this.#render(summarise(outcome.answer, query, phrases), outcome, offset);
  }

  /**
   * @param {string} summary
   * @param {{answer?: import("../types.js").ResultsAnswer, failure?: string}} outcome
   */
  #render(summary, { answer, failure = "" } = {}, offset = 0) {
    const { results = [], next_offset } = answer ?? {};
    const phrases = phrasesFor(this);
    if (!offset) {
      if (this.#list.contains(this.#root.activeElement)) this.#input.focus();
      this.#list.replaceChildren();
      this.#panel.scrollTop = 0;
    }
    this.#list.append(...results.map(resultItem));
    this.#summary.textContent = this.#status.textContent = summary;
    this.#detail.textContent = failure;
    this.#button.textContent = failure ? phrases.retry : phrases.more;
    this.#button.hidden = !(failure || next_offset);
    this.#nextOffset = next_offset ?? offset;
    this.#show(true);
    return true;
  }

  /** @param {boolean} wanted */
  #show(wanted) {
    const panel = this.#panel;
    const inline = this.hasAttribute("inline");
    if (!(wanted || inline)) this.#request.abort();
    panel.hidden = !((wanted || inline) && this.#summary.textContent);
    // In the top layer, no header of the site's can clip or cover it.
    panel.popover = inline || panel.hidden ? null : "manual";
    if (panel.popover && this.isConnected) panel.togglePopover?.(true);
    this.#place();
  }

  #place() {
    if (this.#panel.popover) placePanel(this.#panel, this.#input);
  }
}

// A deploy under an open tab can bring a second copy of this module.
if (!customElements.get("toolmatter-search")) customElements.define("toolmatter-search", SearchBox);
