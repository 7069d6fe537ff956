// Loads each index file once. A failure is not remembered.

/** @import { Host, Json } from "../types.js" */

export class LoadFailure extends Error {
  /** After a deploy a tab has two copies of this class, so `instanceof` cannot tell. */
  isLoadFailure = true;
}

/**
 * Lets a load go on that nothing waits for yet. Whatever needs its file later reports a failure.
 * @param {Promise<unknown>} load
 */
export function loadAhead(load) {
  load.catch(() => {});
}

export class Files {
  /** @type {Map<string, {value: Promise<Json>, signal?: AbortSignal}>} */
  #loads = new Map();
  /** @type {Set<string>} */
  #failed = new Set();

  /**
   * @param {Host} host
   * @param {string} folder
   */
  constructor(host, folder) {
    this.host = host;
    this.folder = folder;
  }

  /**
   * @param {string} name
   * @param {AbortSignal} [signal]
   * @param {(json: Json) => Json} [prepare] Makes what is kept of the file.
   * @returns {Promise<Json>}
   */
  async json(name, signal, prepare) {
    for (;;) {
      signal?.throwIfAborted();
      const load = this.#loads.get(name) ?? { value: this.#load(name, signal, prepare), signal };
      this.#loads.set(name, load);
      try {
        return await load.value;
      } catch (error) {
        if (this.#loads.get(name) === load) this.#loads.delete(name);
        // Another call started this fetch and was cancelled, which is no reason to fail this one.
        if (!load.signal?.aborted) throw error;
      }
    }
  }

  /**
   * @param {string} name
   * @param {AbortSignal} [signal]
   * @param {(json: Json) => Json} [prepare]
   */
  async #load(name, signal, prepare = (json) => json) {
    try {
      return prepare(
        JSON.parse(await this.host.load(this.folder + name, signal, this.#failed.has(name))),
      );
    } catch (error) {
      if (!signal?.aborted) this.#failed.add(name);
      const cause =
        error instanceof SyntaxError ? "it is not JSON" : /** @type {Error} */ (error).message;
      throw new LoadFailure(`The site's index failed to load (${name}: ${cause}). Try again.`);
    }
  }
}
