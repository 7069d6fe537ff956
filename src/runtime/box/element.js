// <toolmatter-search>, as far as a page needs it before it is used: the field and the ways into it.
// `results/` does the rest.

import { leaveNote, takeNote } from "../page/handover.js";
import { Dialog } from "./dialog.js";
import { FIELD_PHRASES } from "./english.js";
import { Notice } from "./notice.js";
import { part } from "./part.js";
import { loadPhrases, speakerFor } from "./phrases.js";
import { loadScripts, PATIENCE_MS } from "./request.js";
import { isShortcutOf, linkedQuery, linkTo, placeOf } from "./shortcuts.js";
import { boxStyle } from "./style.js";

/** @import { Search } from "./results/search.js" */

class SearchBox extends HTMLElement {
  static observedAttributes = ["placeholder", "lang"];

  #root = this.attachShadow({ mode: "open", delegatesFocus: true });
  #input = part("input", "input");
  // Always there, because a live region that has only just appeared is not announced.
  #status = part("div", "status");
  #frame = part("div", "box", this.#input, this.#status);
  #dialog = new Dialog();
  #notice = new Notice();
  #say = speakerFor(this, FIELD_PHRASES);
  #connection = new AbortController();
  /** @type {Search | undefined} */
  #search;

  constructor() {
    super();
    const input = this.#input;
    this.#frame.role = "search";
    this.#status.role = "status";
    Object.assign(input, { type: "search", autocomplete: "off", spellcheck: false });
    this.#root.adoptedStyleSheets = [boxStyle];

    input.onfocus = () => this.#use((search) => search.offerFilters());
    input.onclick = () => this.#use((search) => search.reopen());
    input.addEventListener("input", (event) => this.#typed(event.isComposing));
    input.addEventListener("compositionend", () => this.#typed(false));
    this.#frame.onkeydown = (event) => {
      // The site's own shortcuts cannot see that a field has the focus, so keys are kept from them.
      if (event.key !== "Escape" && !(event.ctrlKey || event.metaKey)) event.stopPropagation();
      if (isShortcutOf(this, event, true)) {
        event.preventDefault();
        this.#dialog.element.close();
      } else this.#use((search) => search.pressed(event));
    };
    this.#dialog.opener.onclick = () => this.#enter();
    this.#notice.button.onclick = () => {
      input.focus();
      this.#typed(false);
    };
  }

  async attributeChangedCallback() {
    await loadPhrases(this);
    const label = this.getAttribute("placeholder") || this.#say("search");
    Object.assign(this.#input, { placeholder: label, ariaLabel: label });
    this.#dialog.name(label, this.#say("close"));
  }

  connectedCallback() {
    const { opener, closer, element: dialog } = this.#dialog;
    if (this.hasAttribute("modal")) {
      this.#input.after(closer);
      dialog.append(this.#frame);
      this.#root.append(opener, dialog);
    } else this.#root.append(this.#frame);
    this.attributeChangedCallback();

    this.#connection = new AbortController();
    /** @type {(types: string, listener: (event: import("../types.js").Json) => unknown, capture?: boolean) => void} */
    const on = (types, listener, capture) => {
      const { signal } = this.#connection;
      for (const type of types.split(" ")) addEventListener(type, listener, { signal, capture });
    };
    on("keydown", (event) => {
      if (!isShortcutOf(this, event)) return;
      event.preventDefault();
      this.#enter();
    });
    on("scroll resize", () => this.#search?.panel.place(), true);
    on("pointerdown focusin", (event) => event.composedPath().includes(this) || this.#close());
    on("online", () =>
      this.#notice.element.isConnected ? this.#typed() : this.#search?.recover(),
    );
    on("pageshow popstate", () => this.#resume(true));

    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const query = linkedQuery(this);
    if (this.#resume(arrival?.type === "back_forward") || !query) return;
    this.#input.value = query;
    this.#dialog.open();
    this.#input.focus();
    this.#use((search) => search.run());
  }

  disconnectedCallback() {
    this.#connection.abort();
    this.#dialog.element.close();
    this.#close();
  }

  #enter() {
    this.#dialog.open();
    this.#input.focus();
    this.#input.select();
  }

  #close() {
    this.#notice.element.remove();
    this.#search?.close();
  }

  /** @param {boolean} [composing] */
  #typed(composing) {
    if (linkedQuery(this)) linkTo(this, this.#input.value);
    this.#use((search) => search.runSoon(composing));
  }

  /**
   * Shows the list that the visitor left this page from. Returns whether there is one.
   * @param {boolean} hasComeBack
   */
  #resume(hasComeBack) {
    const visit = takeNote(placeOf(this));
    if (!visit || !hasComeBack) return false;
    this.#input.value = visit.query;
    this.#dialog.open();
    this.#use((search) => search.restore(visit), true);
    return true;
  }

  /**
   * Acts at once if the search is loaded. Otherwise it acts later, unless the visitor has left.
   * @param {(search: Search) => unknown} act
   * @param {boolean} [evenIfLeft]
   */
  async #use(act, evenIfLeft) {
    if (this.#search) return act(this.#search);
    const [input, status, say] = [this.#input, this.#status, this.#say];
    const isWanted = () => evenIfLeft || this.#root.activeElement;
    /** @type {(text: string, retry?: string) => void} */
    const notify = (text, retry) => {
      if (!input.value || !isWanted()) return this.#close();
      status.textContent = text;
      this.#notice.show(input, text, retry);
    };
    const timer = setTimeout(() => notify(say("searching")), PATIENCE_MS);
    const loaded = await Promise.all([loadScripts(), loadPhrases(this)]).catch(() => {});
    clearTimeout(timer);
    if (!loaded) return notify(say(navigator.onLine ? "failed" : "offline"), say("retry"));
    const [[api, { Search }]] = loaded;
    this.#notice.element.remove();
    this.#search ??= new Search(api, {
      element: this,
      input,
      status,
      speaker: (english) => speakerFor(this, { ...FIELD_PHRASES, ...english }),
      dialog: this.#dialog.element,
      link: () => linkTo(this, input.value),
      remember: (visit) => leaveNote(placeOf(this), visit),
    });
    if (isWanted()) act(this.#search);
  }
}

// A deploy under an open tab can bring a second copy of this module.
if (!customElements.get("toolmatter-search")) customElements.define("toolmatter-search", SearchBox);
