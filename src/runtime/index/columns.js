// Reads the columns of a tool's filters, which `fit/tools/table.rs` writes.

import { decodeNumbers, decodeSorted, decodeStarts } from "./numbers.js";

/** @import { Call } from "../answers/call.js" */
/** @import { FilterSettings, Json, StoredColumn } from "../types.js" */

/**
 * A filter's values. The pages that have `values[n]` are in `holders`, from `starts[n]` up to
 * `starts[n + 1]`.
 * @typedef {{values: Json[], starts: number[], holders: number[]}} Column
 */

/**
 * @param {Pick<Call, "site" | "signal">} call
 * @param {FilterSettings} filter
 * @param {boolean} [byNumber] Whether to name pages by their number, or by their place in the order.
 * @returns {Promise<Column>}
 */
export function loadColumn({ site, signal }, filter, byNumber) {
  const file = (byNumber && filter.byNumber) || filter.byPlace;
  return site.files.json(file, signal, (/** @type {StoredColumn} */ { values, counts, steps }) => {
    let page = 0;
    const holders = decodeNumbers(steps).map(
      (step) => (page = (page + step) % site.head.pageCount),
    );
    return { values: decodeSorted(values), starts: decodeStarts(counts), holders };
  });
}
