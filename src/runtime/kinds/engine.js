// The `search` kind, on a search that the site already has.

import { answerPage, pickFields } from "../answers/budget.js";
import { caseless, conditionsOf } from "../answers/filters.js";
import { isRange } from "../answers/input.js";
import { missingQuery, Refusal } from "../answers/refusal.js";
import { FNV_OFFSET, FNV_PRIME } from "../generated/constants.js";
import { pageKey, pathBelow, resolveUrl } from "../text/address.js";
import { clip } from "../text/clip.js";
import { searchPagefind } from "./pagefind.js";
import { runSiteFunction } from "./script.js";

/** @import { Condition } from "../answers/filters.js" */
/** @import { Json } from "../types.js" */

/** @param {string} key */
function hashKey(key) {
  let hash = FNV_OFFSET;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), FNV_PRIME);
  return hash >>> 0;
}

/**
 * The filters as they were given, with texts spelled as the pages spell them.
 * @param {Condition[]} conditions
 */
function filtersFor(conditions) {
  const entries = conditions.flatMap(({ filter, column, given }) => {
    const texts = isRange(filter) ? [] : column.values;
    const spelled = (/** @type {Json} */ value) =>
      texts.find((known) => caseless(known) === caseless(value)) ?? value;
    return Object.entries(given).map(([name, value]) => [
      name,
      Array.isArray(value) ? value.map(spelled) : spelled(value),
    ]);
  });
  return Object.fromEntries(entries);
}

/** @param {import("../answers/call.js").Call} call */
export async function answerWithEngine(call) {
  const { site, tool, asked, highlight, signal = new AbortController().signal } = call;
  const { root } = site.host;
  const query = asked.trim();
  if (!query) throw missingQuery(call);
  const [hashes, ...conditions] = await Promise.all([
    site.files.json(tool.table ?? "", call.signal),
    ...conditionsOf(call),
  ]);
  const { found, note } = tool.pagefind
    ? await searchPagefind(call, query, conditions)
    : {
        found: await runSiteFunction(call, tool.run, query, {
          filters: filtersFor(conditions),
          signal,
        }),
        note: "",
      };
  if (!Array.isArray(found) || found.some((item) => typeof item?.url !== "string")) {
    throw new Refusal("The site's search must return a list of objects that each have a url.");
  }

  const uncovered = new Set(hashes);
  const results = found.flatMap((item) => {
    // The site's own pages may be named by their address in production.
    const own = /^(?!https?:)([a-z][a-z\d+.-]*:|\/\/)/i.test(item.url)
      ? undefined
      : (pathBelow(item.url, root) ?? pathBelow(item.url, site.head.baseUrl ?? "/"));
    const url = resolveUrl(own ? `.${own}` : item.url, root);
    const path = pathBelow(url, root);
    return /^https?:/i.test(url) && !(path && uncovered.has(hashKey(pageKey(path))))
      ? { ...item, url }
      : [];
  });
  const load = async (/** @type {Json} */ item) => (/** @type {number} */ length) => {
    const shortened = ["excerpt", "description"]
      .filter((field) => typeof item[field] === "string")
      .map((field) => [field, clip(item[field], length)]);
    const fields = { ...item, ...Object.fromEntries(shortened) };
    const shown = highlight && {
      title: fields.title ?? fields.url,
      url: fields.url,
      excerpt: fields.excerpt ?? "",
      marks: {},
    };
    return { ...pickFields(tool.returns, fields), ...shown };
  };
  return answerPage(call, results, load, { note });
}
