// The `script` kind, and a form's `run`: the site's own function answers.

import { jsonLength, shrinkToFit } from "../answers/budget.js";
import { isObject } from "../answers/input.js";
import { Refusal } from "../answers/refusal.js";
import { LEAST_BUDGET } from "../generated/constants.js";
import { formInput } from "./form.js";

/** @import { Call } from "../answers/call.js" */
/** @import { Json, SiteFunction } from "../types.js" */

const CUT_NOTE = "The answer was shortened to fit its budget.";

/**
 * @param {Call} call
 * @param {SiteFunction | undefined} name
 * @param {Json[]} values
 * @returns {Promise<Json>}
 */
export async function runSiteFunction({ site, tool, signal }, name, ...values) {
  const run = name && (await site.host.findFunction?.(name));
  if (!run) throw new Refusal(`${tool.name} is a form: an agent fills it in through the browser.`);
  signal?.throwIfAborted();
  return run(...values);
}

/** @param {Call} call */
export async function answerScript(call) {
  const { tool, signal = new AbortController().signal } = call;
  const input = tool.kind === "form" ? formInput(call.input) : call.input;
  const returned = JSON.parse(
    JSON.stringify(await runSiteFunction(call, tool.run, input, { signal })) ?? "null",
  );
  const answer = isObject(returned) ? returned : { result: returned };
  const budget = tool.maxChars ?? LEAST_BUDGET;
  if (jsonLength(answer) <= budget) return answer;
  return { ...shrinkToFit(answer, budget - jsonLength({ note: CUT_NOTE })), note: CUT_NOTE };
}
