// The runtime, which answers calls together with `kinds.js` and `misses.js`. All but `browser.js`
// is pure ECMAScript, so the command line runs these very files in QuickJS.
//
// `site.js` checks a call with `answers/input` and hands it to one of the `kinds`. Search parses and
// ranks in `query`, loads from `index`, and cuts excerpts with `text`.

export { openInBrowser } from "../browser.js";
export { openSite } from "../site.js";
