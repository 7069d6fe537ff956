// A site outside a browser. Its own runtime answers, whichever version of toolmatter built it.

import { followDeploys } from "../deploys.js";
import { HEAD_FILE } from "../generated/constants.js";

/** @import { Answer, CallOptions, Head, Host, Json, Manifest, OpenSite, Outcome } from "../types.js" */

/**
 * @typedef {Pick<Host, "load" | "importModule"> & {root?: string, freshMilliseconds: number}} Files
 *   A site's `toolmatter/` folder. Without a `root`, answers' URLs start with the site's base URL.
 *   The head is loaded again before a call once it is `freshMilliseconds` old.
 * @typedef {ReturnType<typeof followDeploys<Deploy>>} AskLatest
 */

/** A call that failed, as opposed to a runtime that broke. Its message is for the agent. */
export class Failure extends Error {}

/** @type {(reply: Json) => Outcome} */
function outcomeOf(reply) {
  const isFailure = typeof reply?.error === "string" && Object.keys(reply).length === 1;
  return isFailure ? { failure: reply.error } : { answer: reply };
}

export class Deploy {
  /** @type {Manifest | undefined} */
  #manifest;

  /**
   * @param {Files} files
   * @param {string} version The text of the head.
   */
  static async open(files, version) {
    /** @type {Head} */
    const head = JSON.parse(version);
    const { load, importModule, root = head.baseUrl ?? "/" } = files;
    const { openSite } = await importModule(head.runtime);
    return new Deploy(files, version, head, await openSite(head, { root, load, importModule }));
  }

  /**
   * @param {Files} files
   * @param {string} version
   * @param {Head} head
   * @param {OpenSite} site
   */
  constructor(files, version, head, site) {
    this.files = files;
    this.version = version;
    this.head = head;
    this.site = site;
  }

  async tools() {
    try {
      this.#manifest ??= JSON.parse(await this.files.load(this.head.manifest));
      return /** @type {Manifest} */ (this.#manifest).tools;
    } catch (error) {
      const cause = /** @type {Error} */ (error).message;
      throw new Failure(`The site's list of tools failed to load (${cause}). Try again.`);
    }
  }

  /**
   * @param {string} name
   * @param {unknown} input
   * @param {CallOptions} options
   * @returns {Promise<Answer>}
   */
  async call(name, input, options) {
    // A site that an earlier version built has only `call`.
    const outcome = this.site.attempt
      ? await this.site.attempt(name, input, options)
      : outcomeOf(await this.site.call(name, input, options));
    if ("failure" in outcome) throw new Failure(outcome.failure);
    return outcome.answer;
  }
}

/**
 * @param {Files} files
 * @param {string} head The text of the site's head.
 * @returns {Promise<AskLatest>}
 */
export async function openOutside(files, head) {
  let latest = await Deploy.open(files, head);
  async function reopen() {
    const version = await files.load(HEAD_FILE);
    if (version !== latest.version) latest = await Deploy.open(files, version);
    return latest;
  }
  // An outcome does not say whether a file was gone, and a missing tool or page may be there by now.
  const askLatest = followDeploys(latest, reopen, (error) => error instanceof Failure);
  return (ask, freshMilliseconds = files.freshMilliseconds) => askLatest(ask, freshMilliseconds);
}

/** @param {unknown} error Thrown again unless it is a `Failure`. */
export function messageOf(error) {
  if (error instanceof Failure) return error.message;
  throw error;
}
