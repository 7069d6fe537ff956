// Finds the programs that tests and benchmarks run. A missing one is a failure, never a skip.

import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

export const repository = resolve(import.meta.dirname, "../../..");

/** Where `tests/install` puts what the machine lacks. */
const OWN_FOLDERS = [".tools/bin", "node_modules/.bin"].map((folder) => join(repository, folder));

/**
 * The path of the first of `names` that is installed.
 * @param {...string} names
 */
export function findProgram(...names) {
  const folders = [...OWN_FOLDERS, ...(process.env.PATH ?? "").split(delimiter)];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = paths.find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} is not installed; run tests/install`);
  return found;
}

/**
 * The binary that Cargo built with `profile`, unless TOOLMATTER names another.
 * @param {"debug" | "dist"} profile
 */
export function toolmatterBinary(profile = "debug") {
  const target = resolve(repository, process.env.CARGO_TARGET_DIR ?? "target");
  return resolve(process.env.TOOLMATTER ?? join(target, profile, "toolmatter"));
}
