/**
 * A bare page. Each line of `text` is a paragraph.
 * @param {{title: string, text: string}} document
 * @param {string} language
 */
export function html({ title, text }, language = "en") {
  const heading = title && `<h1>${escaped(title)}</h1>`;
  const paragraphs = text.split("\n").map((line) => line && `<p>${escaped(line)}</p>`);
  return [
    `<!doctype html><html lang="${language}">`,
    `<head><meta charset="utf-8"><title>${escaped(title)}</title></head>`,
    `<body><main>${heading}${paragraphs.join("")}</main></body></html>`,
  ].join("\n");
}

/** @param {string} text */
function escaped(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}
