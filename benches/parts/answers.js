// How often one call with the defaults has the answer itself in an excerpt.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { idAt, siteOf } from "../inputs/judged.js";
import { openInNode } from "../support/in-node.js";
import { count, mean, printTable, score } from "../support/table.js";

/** @typedef {import("../support/bench.js").Bench} Bench */
/**
 * @typedef {object} Questions
 * @property {{title: string, paragraphs: string[]}[]} pages
 * @property {{text: string, page: number, answers: string[]}[]} questions
 */

const JOINED_ARTICLES = 8;

/** @param {Bench} bench */
export async function answers(bench) {
  const folder = join(bench.options.data, "answers");
  const sets = readdirSync(folder).map((file) => ({ name: file.replace(/\.json$/, "") }));
  const rows = [];
  for (const { name } of bench.chosen(sets)) {
    /** @type {Questions} */
    const set = JSON.parse(readFileSync(join(folder, `${name}.json`), "utf8"));
    rows.push({
      Set: name,
      Questions: count(set.questions.length),
      "One article a page": score(await answered(bench, name, set, 1)),
      "Eight articles a page": score(await answered(bench, name, set, JOINED_ARTICLES)),
    });
  }
  printTable("Questions whose answer is in an excerpt of the right page", rows);
}

/**
 * Joined articles keep only their paragraphs, so no heading helps to find one.
 * @param {Bench} bench
 * @param {string} name Ends in the code of its language.
 * @param {Questions} set
 * @param {number} perPage
 */
async function answered(bench, name, { pages, questions }, perPage) {
  const documents = Array.from({ length: Math.ceil(pages.length / perPage) }, (_, number) => {
    const articles = pages.slice(number * perPage, (number + 1) * perPage);
    const text = articles.flatMap(({ paragraphs }) => paragraphs).join("\n");
    return { id: `${number}`, title: perPage > 1 ? `Volume ${number}` : articles[0].title, text };
  });
  const set = { name: `answers-${name}-${perPage}`, language: name.slice(-2) };
  const search = await openInNode(bench, siteOf(bench, set, documents));
  const hits = [];
  for (const { text, page, answers } of questions) {
    const { results } = await search(text);
    const right = results.find(
      ({ url }) => idAt(documents, url) === `${Math.floor(page / perPage)}`,
    );
    const isHit = answers.some((answer) => bare(right?.excerpt ?? "").includes(bare(answer)));
    hits.push(+isHit);
    if (bench.options.verbose && !isHit)
      console.error(`${text} [${answers[0]}] ${results.indexOf(right ?? {})} ${right?.excerpt}`);
  }
  return mean(hits);
}

/** @param {string} text */
function bare(text) {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
