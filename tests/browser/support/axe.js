// Accessibility, as axe-core judges it.

import axe from "axe-core";

/**
 * Each rule that the page breaks, with the elements that break it. Frames are left out.
 * @param {import("playwright-core").Page} page
 * @returns {Promise<string[]>}
 */
export async function violations(page) {
  // Unlike a script tag, this is not subject to the page's Content-Security-Policy.
  await page.evaluate(axe.source);
  /** @type {import("axe-core").AxeResults} */
  const results = await page.evaluate("axe.run({ iframes: false, preload: false })");
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
}
