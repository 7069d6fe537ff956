// The `list` kind.

import { answerPage, pickFields } from "../answers/budget.js";
import { applyConditions, loadConditions } from "../answers/filters.js";
import { urlOf } from "../text/address.js";
import { clip } from "../text/clip.js";

/** @param {import("../site.js").Call} call */
export async function answerList(call) {
  const { site, tool, signal } = call;
  const { table, conditions } = await loadConditions(call);
  const { pages, note } = applyConditions(table, conditions);
  const load = async (/** @type {number} */ page) => {
    const card = await site.pages.card(page, signal);
    const url = urlOf(site.host.root, card);
    return (/** @type {number} */ length) => {
      const description = clip(card.description ?? "", length);
      return pickFields(tool.returns ?? [], { excerpt: description, ...card, url, description });
    };
  };
  return answerPage(call, pages, load, { note });
}
