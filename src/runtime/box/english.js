// The box's own words. Other languages are in `translations.json`, which the build splits into a
// file for each.

/** What the box may say before the code for its results is there. */
export const FIELD_PHRASES = {
  search: "Search",
  searching: "Searching…",
  failed: "The search did not work.",
  offline: "You are offline. The search will go on once you are back online.",
  retry: "Try again",
  close: "Close",
};

/** A phrase with a count may have a form for each of the language's plural categories. */
export const RESULT_PHRASES = {
  none: "No results for “{query}”.",
  count: "{count} results.",
  countOne: "{count} result.",
  unmatched: "No page mentions “{words}”.",
  unmatchedHere: "None of the pages searched here mentions “{words}”.",
  corrected: "Searched for “{used}” instead of “{typed}”.",
  otherLanguages: "In other languages",
  more: "More results",
  all: "All",
  yes: "Yes",
  no: "No",
  from: "from",
  to: "to",
};
