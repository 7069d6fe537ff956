/**
 * `end`, or the place before it if that is inside a surrogate pair.
 * @param {string} text
 * @param {number} end
 */
export function wholeCharacters(text, end) {
  return (text.charCodeAt(end) & 0xfc00) === 0xdc00 ? end - 1 : end;
}

/**
 * At most `length` units of `text`, ending at a word where one is near.
 * @param {string} text
 * @param {number} length
 */
export function clip(text, length) {
  if (text.length <= length) return text;
  const space = text.lastIndexOf(" ", length - 1);
  return `${text.slice(0, space > length * 0.7 ? space : wholeCharacters(text, Math.max(0, length - 1)))}…`;
}
