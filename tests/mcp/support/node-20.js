// Lets the conformance suite start on Node 20, as `node --import` of this file. The suite imports
// `fs.globSync`, which came with Node 22, for a command that the tests do not run.

import fs from "node:fs";
import { register } from "node:module";

const asModule = (/** @type {string} */ code) => `data:text/javascript,${encodeURIComponent(code)}`;

const withGlob = asModule(`
  export * from "node:fs";
  export { default } from "node:fs";
  export const globSync = undefined;`);

if (!("globSync" in fs)) {
  register(
    asModule(`export const resolve = (name, context, next) =>
      next(name === "fs" ? ${JSON.stringify(withGlob)} : name, context);`),
  );
}
