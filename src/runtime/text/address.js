// Addresses, without the `URL` class that QuickJS lacks.

const ORIGIN = /^[a-z][a-z\d+.-]*:\/\/[^/?#]*/i;

/** @param {string} text */
export function percentDecoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/**
 * One spelling for every address of a page, as `page_key` makes it.
 * @param {string} path Below the site root.
 */
export function pageKey(path) {
  const decoded = percentDecoded(path.replace(/[?#].*/s, "")).normalize();
  return `/${decoded.replace(/^\/+/, "")}`.replace(/(\/index)?(\.html?)?\/*$/, "") || "/";
}

/**
 * The same for hosts that serve `About/` as `/about/`.
 * @param {string} path
 */
export const caselessKey = (path) => pageKey(path).toLowerCase();

/**
 * Of pages that share a key, as `api.html` and `api/index.html` do, the one that `path` names.
 * @template {{card: {url: string}}} Page
 * @param {Page[]} pages
 * @param {string} path
 * @returns {Page | undefined}
 */
export function namedBy(pages, path) {
  const isFolder = (/** @type {string} */ url) => /^[^?#]*\/(index(\.html?)?)?([?#]|$)/.test(url);
  return pages.find(({ card }) => isFolder(card.url) === isFolder(path)) ?? pages[0];
}

/**
 * `path` without as many folders as `base` has. They are counted, since `+` is also spelt `%2B`.
 * @param {string} path
 * @param {string} base Starts and ends with a slash.
 */
export function withoutBase(path, base) {
  return path.replace(RegExp(`^(/[^/]*){${base.split("/").length - 2}}`), "");
}

/**
 * An absolute or root-relative URL as its origin, which may be empty, and the rest.
 * @param {string} url
 */
export function splitOrigin(url) {
  const origin = ORIGIN.exec(url)?.[0] ?? "";
  return [origin, url.slice(origin.length)];
}

/**
 * The path below the site root of a URL or of a path that may lack the base path.
 * @param {string} url
 * @param {string} root
 * @returns {string | undefined} Nothing for another site's URL.
 */
export function pathBelow(url, root) {
  const [origin, path] = splitOrigin(url);
  const [ownOrigin, base] = splitOrigin(root);
  if (origin && origin.toLowerCase() !== ownOrigin) return undefined;
  const below = withoutBase(path, base);
  const start = `${path.slice(0, path.length - below.length)}/`;
  if (caselessKey(start) === caselessKey(base)) return below || "/";
  return origin ? undefined : path.replace(/^\.?\/*/, "/");
}

/**
 * `target` as seen from the page at `base`.
 * @param {string} target
 * @param {string} base
 */
export function resolveUrl(target, base) {
  if (/^[a-z][a-z\d+.-]*:/i.test(target)) return target;
  const [origin, path] = splitOrigin(base);
  if (target.startsWith("//")) return (origin.split("//")[0] || "https:") + target;
  const [, relative, rest] = /^([^?#]*)(.*)$/s.exec(target) ?? [];
  const joined =
    relative[0] === "/" ? relative : relative ? path.replace(/[^/]*$/, "") + relative : path;
  /** @type {string[]} */
  const folders = [];
  for (const name of joined
    .replace(/\/\.\.?$/, "$&/")
    .slice(1)
    .split("/")) {
    if (name === "..") folders.pop();
    else if (name !== ".") folders.push(name);
  }
  return `${origin}/${folders.join("/")}${rest}`;
}

/**
 * @param {string} root
 * @param {{url: string}} card
 * @param {string} [anchor]
 */
export function urlOf(root, { url }, anchor) {
  // An item's address may lead to another site, and is as exact as it gets.
  if (url[0] !== "/") return url;
  const fragment = anchor && !url.includes("#") && `#${encodeURI(anchor).replaceAll("#", "%23")}`;
  return root + url.slice(1) + (fragment || "");
}
