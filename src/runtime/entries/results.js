// What the search box needs only once it is used.

export { markMatches } from "../box/results/matches.js";
export { Search } from "../box/results/search.js";
