// One box's search: asks for what the field holds, and fills the panel with the answer.

import { RESULT_PHRASES } from "../english.js";
import { PATIENCE_MS } from "../request.js";
import { filterControls } from "./filters.js";
import { handleKey } from "./keys.js";
import { addResults } from "./list.js";
import { Panel } from "./panel.js";
import { summarise } from "./summary.js";

/** @import { Json } from "../../types.js" */

/**
 * A list as the visitor left it.
 * @typedef {{query: string, filters: Record<string, Json>, count: number, focus: number, scroll: number}} Visit
 *
 * What the element hands over. It may be of an earlier deploy, so this only ever grows.
 * @typedef {object} Box
 * @property {HTMLElement} element
 * @property {HTMLInputElement} input
 * @property {HTMLElement} status
 * @property {HTMLDialogElement} dialog
 * @property {(english: Record<string, string>) => import("../phrases.js").Say} speaker
 * @property {() => void} link Makes the page's address a link to this search.
 * @property {(visit: Visit) => void} remember
 */

const TYPING_PAUSE_MS = 80;
const PAGE_SIZE = 6;
const LOAD_FAILURE = /failed to load/;

export class Search {
  #request = new AbortController();
  /** What the filter controls are set to. @type {Record<string, Json>} */
  #filters = {};
  /** Where the panel's button goes on from. */
  #nextOffset = 0;
  #hasFailed = false;
  #api;
  #say;

  /**
   * @param {typeof import("../../entries/search.js")} api
   * @param {Box} box
   */
  constructor(api, box) {
    this.#api = api;
    this.#say = box.speaker(RESULT_PHRASES);
    this.box = box;
    this.panel = new Panel(box);
    this.panel.filters.oninput = () => this.runSoon();
    this.panel.button.onclick = () => this.advance(this.#nextOffset);
    this.panel.list.onclick = (event) => this.#follow(event);
  }

  get #tool() {
    return this.box.element.getAttribute("tool") || undefined;
  }

  /** A cached `search.js` may be older than the box, and unable to list filters. */
  get #hasFilters() {
    return this.box.element.hasAttribute("filters") && "filtersOf" in this.#api;
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    if (handleKey(this, event)) event.preventDefault();
  }

  offerFilters() {
    if (this.#hasFilters && !this.box.input.value) this.reopen();
  }

  reopen() {
    if (!this.panel.isOpen) this.run();
  }

  recover() {
    if (this.#hasFailed && this.panel.isOpen) this.run(this.#nextOffset);
  }

  close() {
    if (this.panel.isFloating) this.#cancel();
    this.panel.show(false);
  }

  runSoon(composing = false) {
    this.#nextOffset = 0;
    const signal = this.#cancel();
    setTimeout(() => signal.aborted || this.run(0, composing), TYPING_PAUSE_MS);
  }

  /** Searches, and moves on to the first of the new results. @param {number} offset */
  async advance(offset) {
    if (await this.run(offset)) (this.panel.links[offset] ?? this.box.input).focus();
  }

  /** Resolves to whether its answer is shown. */
  async run(offset = 0, composing = false) {
    const signal = this.#cancel();
    const { panel, box } = this;
    const say = this.#say;
    /** @type {Panel["tell"]} */
    const tell = (texts) => {
      if (!offset) panel.clear();
      panel.tell(texts);
    };
    const slow = () => signal.aborted || tell({ summary: say("searching") });
    const timer = offset || composing ? 0 : setTimeout(slow, PATIENCE_MS);
    const reply = await this.#ask(offset, signal).catch(() => ({ error: "" }));
    clearTimeout(timer);
    if (signal.aborted) return false;
    this.#nextOffset = reply?.next_offset ?? offset;
    this.#hasFailed = reply && !reply.results;
    // Phone keyboards compose every word. Results are shown meanwhile, but a lack of them is not.
    if (!reply || (composing && !reply.total)) {
      tell({});
    } else if (this.#hasFailed) {
      const { onLine } = navigator;
      // Why a file did not come is of no use to a visitor, whereas a refusal says what to change.
      const detail = onLine && !LOAD_FAILURE.test(reply.error) ? reply.error : "";
      tell({ summary: say(onLine ? "failed" : "offline"), detail, button: say("retry") });
    } else {
      const about = { query: box.input.value.trim(), isScoped: !!this.#tool, composing };
      tell({ summary: summarise(reply, about, say), button: reply.next_offset && say("more") });
      addResults(panel.list, reply.results, say);
    }
    return true;
  }

  /** @param {Visit} visit */
  async restore({ filters, count, focus, scroll }) {
    const { panel } = this;
    this.#filters = filters;
    panel.filters.replaceChildren();
    for (let offset = 0; offset < count; offset = this.#nextOffset) {
      if (!(await this.run(offset))) return;
      if (this.#nextOffset <= offset) break;
    }
    panel.element.scrollTop = scroll;
    panel.links[focus]?.focus();
  }

  /** Calls off whatever is under way, so that no late answer replaces a newer one. */
  #cancel() {
    this.#request.abort();
    this.#request = new AbortController();
    return this.#request.signal;
  }

  /**
   * The reply of `search.js`, or nothing if there is nothing to ask.
   * @param {number} offset
   * @param {AbortSignal} signal
   * @returns {Promise<Json>}
   */
  async #ask(offset, signal) {
    const { element, input } = this.box;
    const [tool, filters, controls] = [this.#tool, this.#filters, this.panel.filters];
    if (tool && this.#hasFilters && !controls.firstChild) {
      const listed = await this.#api.filtersOf(tool);
      signal.throwIfAborted();
      if ("error" in listed) return listed;
      controls.append(...filterControls(listed.filters, filters, element, this.#say));
    }
    // A space at the end tells the search that the last word is finished.
    const query = input.value.trimStart();
    if (!query && !Object.keys(filters).length) return undefined;
    const languageFirst = element.getAttribute("languages") !== "all";
    const options = { tool, filters, offset, limit: PAGE_SIZE, signal, languageFirst };
    const reply = await this.#api.search(query, {
      ...options,
      highlight: true,
      typing: true,
      source: "box",
    });
    // A site's own engine refuses filters alone, which is no fault of the visitor's.
    return query || "results" in reply || LOAD_FAILURE.test(reply.error) ? reply : undefined;
  }

  /** @param {MouseEvent} event */
  #follow({ target, ctrlKey, metaKey, shiftKey }) {
    const link = /** @type {Element} */ (target).closest("a");
    if (!link?.href || ctrlKey || metaKey || shiftKey) return;
    const { box, panel } = this;
    if (link.href !== location.href) {
      box.remember({
        query: box.input.value,
        filters: this.#filters,
        count: panel.links.length,
        focus: panel.links.indexOf(link),
        scroll: panel.element.scrollTop,
      });
    }
    // A link to a heading on this page loads no new page, so the results must be closed here.
    box.dialog.close();
    this.close();
  }
}
