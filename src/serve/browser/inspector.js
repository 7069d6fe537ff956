// The inspector: frames one page of the site, and lists the tools that the page offers.

import { agentFor, declaredTools, siteRoot } from "./agent.js";
import { onBuild } from "./builds.js";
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
/** @type {string | undefined} The build that the framed page came from. */
let shownVersion;
/** Every card so far, by its tool's name, so that a reload keeps what was typed into it. */
const cards = /** @type {Map<string, import("./card.js").Card>} */ (new Map());

/** The framed page's path below the site root; nothing while it shows another site. */
function framedPath() {
  const path = frame.contentDocument?.location.pathname;
  return path?.startsWith(root) ? path.slice(root.length - 1) : undefined;
}

/** @param {string} page A path, with or without the base path, or the URL of a page. */
async function openPage(page) {
  const url = URL.parse(page.trim());
  const written = url ? url.pathname + url.search + url.hash : page;
  const path = `/${written.replace(/^[/\\\s]+/, "")}`;
  // A section may have the name of the base path, so only a page that exists counts.
  const hasBase =
    root !== "/" && `${path}/`.startsWith(root) && (await fetch(path, { method: "HEAD" })).ok;
  frame.src = hasBase ? path : root + path.slice(1);
}

/** @param {import("./builds.js").Build} build */
function showBuild({ error, warnings }) {
  for (const [id, text] of Object.entries({ error, warnings: warnings.join("\n\n") })) {
    byId(id).hidden = !text;
    byId(id)
      .querySelector("pre")
      ?.replaceChildren(text ?? "");
  }
  const count = `${warnings.length} warning${warnings.length === 1 ? "" : "s"}`;
  byId("warnings").querySelector("summary")?.replaceChildren(count);
}

async function connect() {
  agent = undefined;
  const page = /** @type {import("./agent.js").PageWindow | null} */ (frame.contentWindow);
  const version = (framedPath() && page?.versionForInspector) || shownVersion;
  if (version !== shownVersion) for (const card of cards.values()) card.outdate();
  shownVersion = version;
  try {
    root = await siteRoot();
    if (!page || !framedPath()) throw new Error("This is not a page of the site.");
    declared = await declaredTools(root);
    agent = agentFor(page, root, declared, showTools);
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
  const isFirst = !cards.size;
  const offered = tools.map(cardFor);
  const [list, shown] = [byId("tools"), offered.map((card) => card.element)];
  // Moving a card would take the focus from it.
  if (
    shown.length !== list.children.length ||
    shown.some((card, at) => card !== list.children[at])
  ) {
    list.replaceChildren(...shown);
  }
  if (isFirst && shown[0]) shown[0].open = true;
  for (const card of offered) card.refresh();
  byId("count").textContent = `${tools.length} tool${tools.length === 1 ? "" : "s"} on this page`;
  showElsewhere(declared.filter(({ name }) => !tools.some((tool) => tool.name === name)));
}

/** @param {import("./agent.js").Tool} tool */
function cardFor(tool) {
  const known = cards.get(tool.name);
  if (known?.definition === JSON.stringify(tool)) return known;
  /** @type {import("./card.js").Call} */
  const call = async (input, signal) => {
    if (!agent) throw new Error("The page is still loading.");
    const release = keepFocus();
    return agent.call(tool.name, input, signal).finally(release);
  };
  const card = toolCard(tool, call, known?.state());
  cards.set(tool.name, card);
  return card;
}

/**
 * The browser puts the focus on the Send button of a form that it has filled in, where a second
 * Enter would send the form. This takes the focus back, unless the owner moves it herself.
 */
function keepFocus() {
  const [focused, guard] = [document.activeElement, new AbortController()];
  const options = { capture: true, signal: guard.signal };
  const release = () => guard.abort();
  const takeBack = () => focused instanceof HTMLElement && focused.focus({ preventScroll: true });
  frame.contentDocument?.addEventListener("focus", takeBack, options);
  frame.contentDocument?.addEventListener("pointerdown", release, options);
  addEventListener("keydown", ({ key }) => key === "Tab" && release(), options);
  return release;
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

onBuild(showBuild);
frame.addEventListener("load", connect);
// A client-side router changes the page without any event that every browser has.
setInterval(() => framedPath() === shownPath || showTools(), NAVIGATION_POLL_MS);
byId("chooser").addEventListener("submit", (event) => {
  event.preventDefault();
  openPage(address.value);
});
openPage(new URLSearchParams(location.search).get("page") ?? "/");
