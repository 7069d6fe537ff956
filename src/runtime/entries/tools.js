// `toolmatter/tools.js`, which every page loads. It registers the tools and fetches nothing.

import { BOX_SCRIPT, KINDS_SCRIPT, RESULTS_SCRIPT } from "../generated/constants.js";
import { announced } from "../page/announce.js";
import { BUILT } from "../page/built.js";
import { FOLDER, shared, withSite } from "../page/connect.js";
import { takeNote } from "../page/handover.js";
import { modelContext, registerTool } from "../page/webmcp.js";
import { pageKey, withoutBase } from "../text/address.js";

/** @type {Map<string, AbortController>} */
const registered = new Map();
/** Identifies the latest call of `register`; unset while the tools are withdrawn. @type {object | undefined} */
let offer;
const searchBoxes = document.getElementsByTagName("toolmatter-search");

/** @param {import("../types.js").Registration} tool */
function isOfferedHere({ offerOn }) {
  if (!offerOn) return true;
  // The patterns are over the UTF-8 bytes of the page's key.
  const path = withoutBase(location.pathname, new URL("..", FOLDER).pathname);
  const key = unescape(encodeURIComponent(pageKey(path)));
  // Some hosts serve `About/` as `/about/`.
  const matches = (/** @type {string} */ pattern) => RegExp(pattern, "is").test(key);
  const [included, excluded] = offerOn;
  return (!included.length || included.some(matches)) && !excluded.some(matches);
}

/**
 * @param {import("../types.js").Registration} tool
 * @param {unknown} input
 * @param {AbortSignal} [signal]
 */
function run({ name, needsKinds }, input, signal) {
  // Asking for this module now, ahead of the runtime, saves a round trip.
  if (needsKinds) import(FOLDER + BUILT.scripts + KINDS_SCRIPT).catch(() => {});
  return announced({ tool: name, source: "agent", input }, (site) =>
    site.call(name, input, { signal }),
  );
}

/** @param {string} name */
function withdraw(name) {
  registered.get(name)?.abort();
  registered.delete(name);
}

/** Brings the tools and the search box in line with the page as it is now. */
function update() {
  for (const tool of modelContext() ? BUILT.tools : []) {
    const { name } = tool;
    if (!offer || !isOfferedHere(tool)) {
      withdraw(name);
    } else if (!registered.has(name)) {
      const registration = new AbortController();
      registered.set(name, registration);
      registerTool(tool, (input, signal) => run(tool, input, signal), registration.signal);
    }
  }
  if (searchBoxes.length && !customElements.get("toolmatter-search")) {
    // A cached copy of this script may name a folder that a deploy has removed.
    import(FOLDER + BUILT.scripts + BOX_SCRIPT).catch(() => withSite(async () => ({})));
  }
}

/**
 * Changes to the tools of a later deploy.
 * @param {typeof BUILT} latest
 */
function renew(latest) {
  const kept = latest.tools.map((tool) => JSON.stringify(tool));
  for (const tool of BUILT.tools) {
    if (!kept.includes(JSON.stringify(tool))) withdraw(tool.name);
  }
  Object.assign(BUILT, latest);
  update();
}

/** Withdraws the tools. A running call still finishes. */
export function unregister() {
  offer = undefined;
  update();
}

/**
 * Offers the tools, until `signal` aborts.
 * @param {{signal?: AbortSignal}} [options]
 */
export function register({ signal } = {}) {
  if (signal?.aborted) return unregister();
  const latest = {};
  offer = latest;
  signal?.addEventListener("abort", () => offer === latest && unregister());
  update();
}

shared.entry = { built: BUILT, renew };
register();
// The search box leaves this note for the page that a result opens, which may have no box.
const matches = takeNote("matches");
if (matches) {
  import(FOLDER + BUILT.scripts + RESULTS_SCRIPT).then(
    (it) => it.markMatches(matches),
    () => {},
  );
}
// Routers change the page without running this module again.
/** @type {{navigation?: EventTarget}} */ (window).navigation?.addEventListener(
  "currententrychange",
  update,
);
new MutationObserver(update).observe(document, { childList: true, subtree: true });
