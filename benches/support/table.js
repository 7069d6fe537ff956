// Figures and Markdown tables. A figure that was not measured is NaN, and shows as a dash.

/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** @param {number[]} values */
export function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/**
 * @param {number} decimals
 * @param {string} unit
 * @param {number} scale
 */
function format(decimals, unit, scale = 1) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return (/** @type {number} */ value) =>
    Number.isNaN(value) ? "–" : `${(value * scale).toLocaleString("en", digits)}${unit}`;
}

export const count = format(0, "");
export const score = format(3, "");
export const ratio = format(2, "");
export const percent = format(2, "%", 100);
export const times = format(1, "×");
export const seconds = format(3, " s");
export const milliseconds = format(0, " ms");
export const fineMilliseconds = format(1, " ms");
export const kilobytes = format(1, " kB", 1e-3);
const megabytes = format(0, " MB");

/** @param {{seconds: number, megabytes: number}} cost */
export function spent(cost) {
  return `${seconds(cost.seconds)}, ${megabytes(cost.megabytes)}`;
}

/**
 * @param {string} title
 * @param {Record<string, string>[]} rows Cells by the heading of their column.
 */
export function printTable(title, rows) {
  if (rows.length === 0) return;
  const headings = Object.keys(rows[0]);
  const lines = [headings, ...rows.map((row) => headings.map((heading) => row[heading]))];
  const widths = headings.map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const rule = widths.map((width) => "-".repeat(width));
  console.log(`\n### ${title}\n`);
  for (const line of lines.toSpliced(1, 0, rule)) {
    console.log(`| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
  }
}
