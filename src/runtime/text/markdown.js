// Reads back the Markdown that `html/markdown/writer.rs` writes.

import { resolveUrl } from "./address.js";
import { clip } from "./clip.js";

/** What lists and quotations put before a line. */
const INDENT = /^(?:[> ]|- |\d+\. )*/;
const FENCE = /^`{3,}(?=[^`]*$)/;
const MARKER = /^#+ |^\[[ x]\] /;
const RULE = /^\|( --- \|)+$/;
/**
 * A code span, an escape, a formula, a link's end, or a sign of markup. `~~` is left in the text,
 * since struck words would otherwise read as fact.
 */
const INLINE =
  /(`+)(.*?[^`])\1(?!`)|\\([^\w\s]|_)|(\$\$(?:(?!\]\()[^`])+?\$\$|\$(?!\s)(?:(?!\]\(|\*\*)[^$`])*[^\s$`]\$(?!\d|\]\())|\]\(([^)]*)\)|\[\^[^\]]+\](?!\()|!?\[|\*+/g;
/** A longer header would crowd out the cells that it labels. */
const LABEL_LENGTH = 40;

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
  /** What a quotation or a list puts before each line of the code. */
  let margin = 0;
  /** @type {string[]} */
  let labels = [];
  const lines = [...markdownLines(markdown, startsInCode)];
  for (const [index, { indent, text, role }] of lines.entries()) {
    if (role === "fence")
      [margin, gap] = [indent.length, plain && lines[index - 1]?.role === "code" ? " · " : gap];
    const isRow = role === "prose" && text[0] === "|";
    if (role === "fence" || (role === "prose" && (text === "---" || RULE.test(text)))) continue;
    if (!isRow) labels = [];
    else if (RULE.test(lines[index + 1]?.text) && lines[index + 2]?.text[0] === "|") {
      labels = cells(text);
      continue;
    }
    const prose = () => (isRow ? rowText(text, labels) : withoutSigns(text.replace(MARKER, "")));
    const line = (role === "code" ? indent.slice(margin) + text : prose()).trim();
    if (!line) continue;
    plain += gap + line;
    // Without a sign between them, list items and cells would read as one phrase.
    gap = role === "code" || /[.!?:;,。！？：]["”)]?$/.test(line) ? " " : " · ";
  }
  return plain.replace(/\s+/g, " ");
}

/**
 * The first line of a segment that starts with a heading, with the blank lines before it.
 * @param {string} markdown
 */
export const headingLine = (markdown) => /^[\s>]*.*/.exec(markdown)?.[0] ?? "";

/** @param {string} text */
function withoutSigns(text) {
  return text.replace(INLINE, (_sign, fence, code, escaped, formula) =>
    fence?.length > 1 ? code.trim() : (code ?? escaped ?? formula ?? ""),
  );
}

/** @param {string} row */
function cells(row) {
  const written = row.slice(1).match(/(?:\\\||[^|])+/g) ?? [];
  return written.map((cell) => withoutSigns(cell.replaceAll("\\|", "|")).trim());
}

/**
 * A row as "Plan: Pro; Seats: 5", since a cell alone does not say which column it is in.
 * @param {string} row
 * @param {string[]} labels
 */
function rowText(row, labels) {
  const labelled = cells(row).map((cell, column) => {
    const label = labels[column]?.replace(/:$/, "");
    return cell && label ? `${clip(label, LABEL_LENGTH)}: ${cell}` : cell;
  });
  return labelled.filter(Boolean).join("; ");
}

/**
 * @param {string} markdown
 * @param {string} base The URL of its page.
 */
export function withAbsoluteLinks(markdown, base) {
  /** @type {(sign: string, ...groups: (string | undefined)[]) => string} */
  const resolve = (sign, _fence, _code, _escaped, _formula, target) =>
    target === undefined ? sign : `](${resolveUrl(target, base)})`;
  return [...markdownLines(markdown, false)]
    .map(({ indent, text, role }) => {
      const hasLink = role === "prose" && text.includes("](");
      return indent + (hasLink ? text.replace(INLINE, resolve) : text);
    })
    .join("\n");
}
