// Reads back the Markdown that `html/markdown/writer.rs` writes.

import { resolveUrl } from "./address.js";

/** What lists and quotations put before a line. */
const INDENT = /^(?:[> ]|- |\d+\. )*/;
const FENCE = /^`{3,}(?=[^`]*$)/;
/** A code span, an escape, a link's end, or a sign that stands for nothing. */
const INLINE = /(`+)(.*?[^`])\1(?!`)|\\(.)|\]\(([^)]*)\)|!?\[|\*+|~~/g;

/**
 * Each line with its role. A fence belongs to neither prose nor code.
 * @param {string} markdown
 * @param {boolean} startsInCode
 */
function* markdownLines(markdown, startsInCode) {
  let open = startsInCode ? "```" : "";
  for (const line of markdown.split("\n")) {
    const indent = INDENT.exec(line)?.[0] ?? "";
    const text = line.slice(indent.length);
    const fence = FENCE.exec(text)?.[0] ?? "";
    const isFence = open ? fence === text && fence.length >= open.length : fence !== "";
    yield { indent, text, role: isFence ? "fence" : open ? "code" : "prose" };
    if (isFence) open = open ? "" : fence;
  }
}

/**
 * What a visitor reads, on one line.
 * @param {string} markdown
 * @param {boolean} [startsInCode]
 */
export function plainText(markdown, startsInCode = false) {
  let plain = "";
  let gap = "";
  for (const { indent, text, role } of markdownLines(markdown, startsInCode)) {
    if (role === "fence" || /^(---|\|( --- \|)+)$/.test(text)) continue;
    const line = (role === "code" ? indent + text : withoutSigns(text)).trim();
    if (!line) continue;
    plain += gap + line;
    // Without a sign between them, list items and cells would read as one phrase.
    gap = role === "code" || /[.!?:;,。！？：]["”)]?$/.test(line) ? " " : " · ";
  }
  return plain.replace(/\s+/g, " ");
}

/** @param {string} line */
function withoutSigns(line) {
  const isRow = line[0] === "|";
  const text = isRow ? line.replace(/^[| ]+|(?: \|)+$/g, "") : line.replace(/^#+ |^\[[ x]\] /, "");
  return text.replace(INLINE, (_sign, fence, code, escaped) => {
    return fence?.length > 1 ? code.trim() : (code ?? escaped ?? "");
  });
}

/**
 * @param {string} markdown
 * @param {string} base The URL of its page.
 */
export function withAbsoluteLinks(markdown, base) {
  /** @type {(sign: string, fence: string, code: string, escaped: string, target?: string) => string} */
  const resolve = (sign, _fence, _code, _escaped, target) =>
    target === undefined ? sign : `](${resolveUrl(target, base)})`;
  const lines = Array.from(markdownLines(markdown, false), ({ indent, text, role }) => {
    return (
      indent + (role === "prose" && text.includes("](") ? text.replace(INLINE, resolve) : text)
    );
  });
  return lines.join("\n");
}
