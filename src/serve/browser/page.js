// Added to each previewed page: reloads it after a build, or shows why the build failed.

import { onBuild } from "./builds.js";
import { keepTyped, restoreTyped } from "./typed.js";

// The query names the build that this page came from.
const version = new URL(import.meta.url).search.slice(1);

// Styles are set from script, which `default-src 'self'` allows.
const PANEL_STYLE = `all: initial; position: fixed; inset: auto 0 0; z-index: 2147483647;
  box-sizing: border-box; max-height: 70vh; overflow: auto; padding: 16px 20px;
  border-top: 4px solid #f2665c; background: #1d1718; color: #f7eeee;
  font: 15px/1.5 system-ui, sans-serif`;
const ERROR_STYLE = `all: unset; display: block; margin-top: 12px; white-space: pre-wrap;
  overflow-wrap: anywhere; font: 13px/1.5 ui-monospace, monospace`;

/** @type {HTMLElement | undefined} */
let panel;
/** @type {string | null} */
let shownError = null;

/**
 * @param {string} tag
 * @param {string} style
 * @param {(Node | string)[]} children
 */
function styled(tag, style, ...children) {
  const element = document.createElement(tag);
  element.style.cssText = style;
  element.append(...children);
  return element;
}

/** @param {string | null} error */
function showError(error) {
  if (error === shownError) return;
  shownError = error;
  panel?.remove();
  if (!error) return;
  const hide = styled("button", "all: revert; float: right; margin-left: 12px", "Hide");
  hide.onclick = () => panel?.remove();
  const heading = styled("strong", "all: unset; font-weight: 600", "The build failed.");
  const advice = version ? " This is the last good site." : " The site appears once it builds.";
  panel = styled("div", PANEL_STYLE, hide, heading, advice, styled("pre", ERROR_STYLE, error));
  Object.assign(panel, { role: "alert", lang: "en", dir: "ltr", tabIndex: 0 });
  document.body.append(panel);
}

restoreTyped();
onBuild((build) => {
  if (build.version === version) return showError(build.error);
  keepTyped();
  location.reload();
});

// The inspector runs tools inside the page that it frames, where the site's own functions are.
if (frameElement) {
  const importForInspector = (/** @type {string} */ url) => import(url);
  Object.assign(window, { importForInspector, versionForInspector: version });
}
