// The box's own words. `#` stands for a count, the query or some of its words.

const ENGLISH = {
  lang: "en",
  search: "Search",
  searching: "Searching…",
  none: "No results for “#”.",
  one: "1 result.",
  many: "# results.",
  unmatched: "No page mentions “#”.",
  corrected: "Searched for “#” instead of “#”.",
  more: "More results",
  failed: "The search did not work.",
  retry: "Try again",
};

/** @typedef {typeof ENGLISH} Phrases */

/** @type {Phrases[]} */
const TRANSLATIONS = [
  {
    lang: "de",
    search: "Suchen",
    searching: "Suche läuft …",
    none: "Keine Treffer für „#“.",
    one: "1 Treffer.",
    many: "# Treffer.",
    unmatched: "Keine Seite erwähnt „#“.",
    corrected: "Gesucht wurde „#“ statt „#“.",
    more: "Weitere Treffer",
    failed: "Die Suche ist fehlgeschlagen.",
    retry: "Erneut versuchen",
  },
  {
    lang: "it",
    search: "Cerca",
    searching: "Ricerca in corso…",
    none: "Nessun risultato per «#».",
    one: "1 risultato.",
    many: "# risultati.",
    unmatched: "Nessuna pagina menziona «#».",
    corrected: "Ho cercato «#» invece di «#».",
    more: "Altri risultati",
    failed: "La ricerca non è riuscita.",
    retry: "Riprova",
  },
];

/** @param {Element} element */
export function phrasesFor(element) {
  const language = element.closest("[lang]")?.getAttribute("lang")?.toLowerCase().split(/[-_]/)[0];
  return TRANSLATIONS.find(({ lang }) => lang === language) ?? ENGLISH;
}

/**
 * @param {string} phrase
 * @param {(string | number)[]} values
 */
export function fill(phrase, ...values) {
  return phrase.replace(/#/g, () => `${values.shift()}`);
}
