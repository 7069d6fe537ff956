// Collections with relevance judgments, laid out as one page for each document.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFiles } from "../support/bench.js";
import { html } from "./html.js";

/** @typedef {import("../support/bench.js").Bench} Bench */
/** @typedef {{id: string, title: string, text: string}} Document */
/** @typedef {{text: string, grades: Map<string, number>}} Query With the grade of each document. */

/**
 * A name that ends in a language code, as `xquad-de` does, states the language.
 * @param {Bench} bench
 */
export function judgedSets(bench) {
  const root = join(bench.options.data, "judged");
  const sets = readdirSync(root).sort();
  return sets.map((name) => ({
    name,
    language: name.match(/-([a-z]{2})$/)?.[1] ?? "en",
    documents: () => /** @type {Document[]} */ (jsonLines(join(root, name, "docs.jsonl"))),
    queries: () => judgedQueries(join(root, name)),
  }));
}

/**
 * The pages are numbered, so that no engine finds a word in an address.
 * @param {Bench} bench
 * @param {{name: string, language: string}} set
 * @param {Document[]} documents
 */
export function siteOf(bench, { name, language }, documents) {
  return bench.input(`${name}-html`, (folder) => {
    writeFiles(folder, [["index.html", html({ title: "", text: "" }, language)]]);
    writeFiles(
      folder,
      documents.map((document, number) => [`${number}.html`, html(document, language)]),
    );
  });
}

/**
 * The id of the document at a result's `url`, in a site made by `siteOf`.
 * @param {Document[]} documents
 * @param {string} url
 */
export function idAt(documents, url) {
  return documents[Number(url.match(/\/(\d+)\.html/)?.[1])]?.id;
}

/**
 * @param {string} folder
 * @returns {Query[]}
 */
function judgedQueries(folder) {
  /** @type {Map<string, Query>} */
  const queries = new Map();
  for (const { id, text } of jsonLines(join(folder, "queries.jsonl"))) {
    queries.set(id, { text, grades: new Map() });
  }
  for (const line of lines(join(folder, "qrels.tsv"))) {
    const [query, document, grade] = line.split("\t");
    if (Number(grade) > 0) queries.get(query)?.grades.set(document, Number(grade));
  }
  return [...queries.values()].filter(({ grades }) => grades.size > 0);
}

/** @param {string} file */
function lines(file) {
  return readFileSync(file, "utf8").split("\n").filter(Boolean);
}

/** @param {string} file */
function jsonLines(file) {
  return lines(file).map((line) => JSON.parse(line));
}
