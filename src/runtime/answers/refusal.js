// Wording for answers that say what was wrong and what would work.

import { clip } from "../text/clip.js";

/** A call that cannot be answered as it stands. Its message is the answer. */
export class Refusal extends Error {
  /** Each bundle has its own copy of this class, so `instanceof` cannot tell. */
  isRefusal = true;
}

/**
 * A caller's value, short enough to repeat.
 * @param {unknown} value
 */
export function quoted(value) {
  return typeof value === "string"
    ? `"${clip(value, 60)}"`
    : clip(JSON.stringify(value) ?? "nothing", 60);
}

/**
 * As many of `texts` as fit `room` characters, with quotes and commas.
 * @param {string[]} texts
 * @param {number} room
 */
export function firstThatFit(texts, room) {
  let used = 0;
  return texts.slice(0, room).filter((text) => {
    used += JSON.stringify(text).length + 1;
    return used < room;
  });
}

/**
 * @param {unknown[]} items
 * @param {number} [room]
 */
export function listed(items, room = 600) {
  const shown = firstThatFit(
    items.map((item) => clip(String(item), room >> 1)),
    room,
  );
  const more = items.length - shown.length;
  return shown.join(", ") + (more ? ` and ${more} more` : "");
}

/** @param {import("./call.js").Call} call */
export function missingQuery({ tool }) {
  return new Refusal(
    `${tool.parameter} is required: give keywords or a question${tool.filters && !tool.run && !tool.pagefind ? ", or a filter" : ""}.`,
  );
}
