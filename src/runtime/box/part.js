/**
 * An element that a site can style as `::part(name)`. Texts become text nodes, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} name
 * @param {(Node | string)[]} children
 */
export function part(tag, name, ...children) {
  const element = document.createElement(tag);
  element.part.add(name);
  element.append(...children);
  return element;
}

/**
 * A constructed sheet, because `default-src 'self'` forbids a <style> element.
 * @param {string[]} rules
 */
export function sheetOf(rules) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules.join(""));
  return sheet;
}
