// The inspector: frames one page of the site, and lists the tools that the page offers.

import { agentFor, declaredTools, siteRoot } from "./agent.js";
import { toolCard } from "./card.js";
import { make } from "./dom.js";

/** @typedef {import("./agent.js").DeclaredTool} DeclaredTool */

const SUGGESTED_PAGES = 2000;
const NAVIGATION_POLL_MS = 300;

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const frame = /** @type {HTMLIFrameElement} */ (byId("frame"));
const address = /** @type {HTMLInputElement} */ (byId("address"));

let root = await siteRoot();
/** @type {DeclaredTool[]} */
let declared = [];
/** @type {import("./agent.js").Agent | undefined} */
let agent;
/** @type {string | undefined} */
let shownPath;
/** Cards by their tool's definition, so that a reload keeps what was typed into them. */
let cards = /** @type {Map<string, HTMLDetailsElement>} */ (new Map());

/** The framed page's path below the site root; nothing while it shows another site. */
function framedPath() {
  const path = frame.contentDocument?.location.pathname;
  return path?.startsWith(root) ? path.slice(root.length - 1) : undefined;
}

/** @param {string} page A path below the site root, or the URL of a page. */
function openPage(page) {
  const path = URL.canParse(page) ? new URL(page).pathname.replace(root, "") : page;
  frame.src = root + path.replace(/^[/\\\s]+/, "");
}

async function connect() {
  agent = undefined;
  try {
    root = await siteRoot();
    if (!frame.contentWindow || !framedPath()) throw new Error("This is not a page of the site.");
    declared = await declaredTools(root);
    agent = agentFor(frame.contentWindow, root, declared, showTools);
    showSite(agent.native);
    await showTools();
  } catch (error) {
    byId("count").textContent = `No tools. ${/** @type {Error} */ (error).message}`;
    byId("tools").replaceChildren();
  }
}

/** @param {boolean} native */
function showSite(native) {
  byId("native").hidden = !native;
  byId("direct").hidden = native;
  const pages = [...new Set(["/", ...declared.flatMap(pagesOf)])].slice(0, SUGGESTED_PAGES);
  byId("pages").replaceChildren(...pages.sort().map((value) => make("option", { value })));
}

/** @param {DeclaredTool} tool */
function pagesOf({ offeredOn, pages }) {
  return offeredOn === "all" ? pages : [...offeredOn, ...pages];
}

async function showTools() {
  const asked = agent;
  const tools = await asked?.list();
  if (!tools || asked !== agent) return;
  showAddress();
  const known = cards;
  cards = new Map();
  for (const tool of tools) {
    const definition = JSON.stringify(tool);
    cards.set(definition, known.get(definition) ?? newCard(tool, [...known.values()]));
  }
  const [list, shown] = [byId("tools"), [...cards.values()]];
  // Moving a card would take the focus from it.
  if (
    shown.length !== list.children.length ||
    shown.some((card, at) => card !== list.children[at])
  ) {
    list.replaceChildren(...shown);
  }
  if (!known.size && shown[0]) shown[0].open = true;
  byId("count").textContent = `${tools.length} tool${tools.length === 1 ? "" : "s"} on this page`;
  showElsewhere(declared.filter(({ name }) => !tools.some((tool) => tool.name === name)));
}

/**
 * @param {import("./agent.js").Tool} tool
 * @param {HTMLDetailsElement[]} earlier
 */
function newCard(tool, earlier) {
  const card = toolCard(tool, async (input, signal) => {
    if (!agent) throw new Error("The page is still loading.");
    return agent.call(tool.name, input, signal);
  });
  card.open = earlier.some(({ id, open }) => open && id === card.id);
  return card;
}

function showAddress() {
  if (framedPath() === shownPath) return;
  shownPath = framedPath();
  address.value = shownPath ?? "";
  history.replaceState(null, "", `?${new URLSearchParams({ page: address.value })}`);
}

/** @param {DeclaredTool[]} tools */
function showElsewhere(tools) {
  const items = tools.flatMap(({ name, offeredOn }) => {
    const page = offeredOn === "all" ? undefined : offeredOn[0];
    if (!page) return [];
    const link = make("a", { href: root + page.slice(1), target: frame.name }, page);
    return make("li", {}, make("code", {}, name), " on ", link);
  });
  byId("elsewhere").hidden = !items.length;
  byId("others").replaceChildren(...items);
}

frame.addEventListener("load", connect);
// A client-side router changes the page without any event that every browser has.
setInterval(() => framedPath() === shownPath || showTools(), NAVIGATION_POLL_MS);
byId("chooser").addEventListener("submit", (event) => {
  event.preventDefault();
  openPage(address.value);
});
openPage(new URLSearchParams(location.search).get("page") ?? "/");
