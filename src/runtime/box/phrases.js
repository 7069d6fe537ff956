// Picks the box's words for the language of its surroundings.

import { PHRASES_FOLDER } from "../generated/constants.js";
import { fetchJson } from "./request.js";

/** @import { FIELD_PHRASES, RESULT_PHRASES } from "./english.js" */
/** @typedef {(name: keyof (typeof FIELD_PHRASES & typeof RESULT_PHRASES), values?: Record<string, string | number>) => string} Say */

/** `mod.rs` writes the languages that have a file in place of this name. */
const TRANSLATED = LANGUAGES_OF_THE_BOX;
/** @type {Record<string, Promise<unknown>>} */
const loading = {};
/** @type {Record<string, Record<string, string>>} */
const loaded = {};

/** The language of the box's surroundings, as the table of translations names it. @param {Element} box */
function languageOf(box) {
  try {
    const tag = box.closest("[lang]")?.getAttribute("lang") ?? "";
    const { language, script } = new Intl.Locale(tag.replaceAll("_", "-")).maximize();
    return script === "Hant" ? "zh-hant" : language === "no" ? "nb" : language;
  } catch {
    return "en";
  }
}

/** Never rejects: without its file, a language gets English. @param {Element} box */
export function loadPhrases(box) {
  const language = languageOf(box);
  if (!TRANSLATED.includes(language)) return undefined;
  loading[language] ??= fetchJson(`${PHRASES_FOLDER}${language}.json`).then(
    (phrases) => Object.assign(loaded, { [language]: phrases }),
    () => {},
  );
  return loading[language];
}

/**
 * Says a phrase in the owner's words, else in the page's language, else in English.
 * @param {HTMLElement} box
 * @param {Record<string, string>} english
 * @returns {Say}
 */
export function speakerFor(box, english) {
  return (name, values = {}) => {
    const language = languageOf(box);
    /** @type {(phrases: Record<string, string | undefined> | undefined, language: string) => string | undefined} */
    const pick = (phrases, language) => {
      const form = new Intl.PluralRules(language).select(+values.count);
      return phrases?.[name + form[0].toUpperCase() + form.slice(1)] ?? phrases?.[name];
    };
    const phrase =
      pick(box.dataset, language) ?? pick(loaded[language], language) ?? pick(english, "en");
    return `${phrase}`.replace(
      /{(\w+)}/g,
      (all, key) => values[key]?.toLocaleString(language) ?? all,
    );
  };
}
