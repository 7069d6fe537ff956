// The `list` kind.

import { answerPage, pickFields } from "../answers/budget.js";
import { conditionsOf, listFiltered } from "../answers/filters.js";
import { FIRST_CARDS } from "../generated/constants.js";
import { urlOf } from "../text/address.js";
import { clip } from "../text/clip.js";

/** @import { Call } from "../answers/call.js" */
/** @import { Card } from "../types.js" */

/**
 * The list's items, as cards where they are at hand and else as pages' numbers.
 * @param {Call} call
 * @returns {Promise<{pages: (Card | number)[], note?: string}>}
 */
async function listItems(call) {
  const { site, tool, input, signal } = call;
  const { limit, offset = 0 } = input;
  const loading = conditionsOf(call);
  if (!loading.length && offset + limit <= FIRST_CARDS) {
    /** @type {import("../types.js").ListStart} */
    const { total, cards } = await site.files.json(tool.first ?? "", signal);
    return { pages: Object.assign(Array(total), cards) };
  }
  site.pages.expectCards(signal);
  return listFiltered(call, loading);
}

/** @param {Call} call */
export async function answerList(call) {
  const { site, tool, signal } = call;
  const { pages, note = "" } = await listItems(call);
  const load = async (/** @type {Card | number} */ page) => {
    const card = typeof page === "number" ? await site.pages.card(page, signal) : page;
    const url = urlOf(site.host.root, card);
    return (/** @type {number} */ length) => {
      const description = clip(card.description ?? "", length);
      return pickFields(tool.returns, { excerpt: description, ...card, url, description });
    };
  };
  return answerPage(call, pages, load, { note });
}
