// Takes a call to the kind of tool that answers it.

import { checkInput } from "./answers/input.js";
import { withOutcomes } from "./answers/outcome.js";
import { listed, quoted, Refusal } from "./answers/refusal.js";
import {
  DEFAULT_SEARCH_FIELDS,
  DEFAULT_SEARCH_LIMIT,
  FORMAT,
  KINDS_SCRIPT,
  MAX_SEARCH_LIMIT,
  QUERY_CHARS,
} from "./generated/constants.js";
import { Files, LoadFailure } from "./index/files.js";
import { Pages } from "./index/pages.js";
import { Words } from "./index/words.js";
import { answerList } from "./kinds/list.js";
import { answerSearch } from "./kinds/search.js";
import { clip } from "./text/clip.js";

/** @import { Answer, CallOptions, Head, Host, Json, OpenSite, SearchOptions, ToolSettings } from "./types.js" */

/** What the search box and `search.js` use unless they name a tool. @type {ToolSettings} */
const WHOLE_SITE = {
  name: "search",
  kind: "search",
  parameter: "query",
  pagefind: false,
  returns: DEFAULT_SEARCH_FIELDS.map((field) => [field, field]),
  schema: {
    type: "object",
    properties: {
      query: { type: "string" },
      limit: {
        type: "integer",
        minimum: 1,
        maximum: MAX_SEARCH_LIMIT,
        default: DEFAULT_SEARCH_LIMIT,
      },
      offset: { type: "integer", minimum: 0 },
    },
    additionalProperties: false,
  },
};

export class Site {
  /** @type {Record<string, Json>} */
  #modules = {};

  /**
   * @param {Head} head
   * @param {Host} host
   */
  constructor(head, host) {
    this.head = head;
    this.host = host;
    this.files = new Files(host, head.index);
    this.pages = new Pages(head, this.files);
    this.words = new Words(head, this.files);
  }

  /**
   * @param {string} name
   * @param {unknown} input
   * @param {CallOptions} [options]
   */
  async call(name, input, options = {}) {
    const tool = this.#tool(name, this.head.tools);
    return this.#run(tool, input, options).catch((error) => {
      if (error?.isRefusal && tool.maxChars)
        error.message = clip(error.message, Math.floor(tool.maxChars * 0.8));
      throw error;
    });
  }

  /**
   * @param {unknown} query
   * @param {SearchOptions} [options]
   */
  async search(query, { tool: name, limit, offset, filters, ...options } = {}) {
    const searches = this.head.tools.filter((tool) => tool.kind === "search");
    const tool = name
      ? this.#tool(name, searches)
      : this.head.wordRanges
        ? WHOLE_SITE
        : searches.find((tool) => !tool.pages);
    if (!tool)
      throw new Refusal("This site has no word index. Its owner can set `site_search: true`.");
    if (!tool.filters && Object.keys(filters ?? {}).length) {
      throw new Refusal("Filters need a `tool` that declares them.");
    }
    return this.#run(tool, { ...filters, [tool.parameter ?? ""]: query, limit, offset }, options);
  }

  /**
   * One of the scripts beside the runtime.
   * @param {string} script
   */
  async module(script) {
    try {
      this.#modules[script] ??= this.host.importModule(this.head.runtime.replace(/[^/]*$/, script));
      return await this.#modules[script];
    } catch (error) {
      delete this.#modules[script];
      throw new LoadFailure(
        `The site's tools failed to load (${/** @type {Error} */ (error).message}). Try again.`,
      );
    }
  }

  /**
   * @param {string} name
   * @param {ToolSettings[]} tools
   */
  #tool(name, tools) {
    const tool = tools.find((tool) => tool.name === name);
    if (tool) return tool;
    const names = listed(tools.map((tool) => tool.name)) || "none";
    throw new Refusal(
      `There is no tool ${quoted(name)}; a page may need reloading. The tools are: ${names}.`,
    );
  }

  /**
   * @param {ToolSettings} tool
   * @param {unknown} given
   * @param {CallOptions} options
   * @returns {Promise<Answer>}
   */
  async #run(tool, given, options) {
    options.signal?.throwIfAborted();
    if (this.head.format !== FORMAT)
      throw new Refusal("This site's index has another format. Reload the page.");
    if ((tool.run || tool.pagefind || tool.kind === "form") && !this.host.findFunction) {
      throw new Refusal(
        `${tool.name} needs a real browser: it works with the site's own scripts or forms.`,
      );
    }
    const input = checkInput(tool, given);
    const asked = input[tool.parameter ?? ""] ?? "";
    if (asked.length > QUERY_CHARS && [...asked].length > QUERY_CHARS) {
      const limit = String(QUERY_CHARS).replace(/\B(?=\d{3}$)/, ",");
      throw new Refusal(
        `${tool.parameter} is over the limit of ${limit} characters. Use its key words.`,
      );
    }
    const language =
      options.language?.toLowerCase().split(/[-_]/)[0] ||
      (await this.pages.languageAt(options.page, options.signal));
    const call = { ...options, site: this, tool, input, asked, language };
    if (tool.kind === "search" && !tool.run && !tool.pagefind) return answerSearch(call);
    if (tool.kind === "list") return answerList(call);
    if (tool.kind === "data") {
      // A copy, since the caller may change its answer.
      return JSON.parse(JSON.stringify(await this.files.json(tool.table ?? "", options.signal)));
    }
    /** @type {typeof import("./entries/kinds.js")} */
    const kinds = await this.module(KINDS_SCRIPT);
    if (tool.kind === "read") return kinds.answerRead(call);
    return tool.kind === "search" ? kinds.answerWithEngine(call) : kinds.answerScript(call);
  }
}

/** @type {(head: Head, host: Host) => OpenSite} */
export const openSite = (head, host) => withOutcomes(new Site(head, host));
