// A constructed sheet, because `default-src 'self'` forbids a <style> element.

const RULES = [
  ":host{display:block;min-width:0;max-width:100%;--ink:CanvasText;--paper:Canvas}",
  // Many dark sites state no `color-scheme`, but the text colour that we inherit always tells.
  "@supports (color:oklch(from currentColor l 0 0)){:host{",
  "--ink:oklch(from currentColor clamp(.22,(l - .65)*999,.95) 0 0);",
  "--paper:oklch(from currentColor clamp(.24,(.65 - l)*999,1) 0 0)}}",
  ":host([hidden]),[hidden],p:empty,ol:empty{display:none}",
  "*{box-sizing:border-box;margin:0;padding:0}",
  "input,button{font:inherit;color:inherit;background:none}",
  "input,button,#panel{border-radius:var(--toolmatter-radius,8px);",
  "border:1px solid var(--toolmatter-border,color-mix(in srgb,currentColor 35%,#0000))}",
  // Below 16 pixels, phones zoom in on the field.
  "input{display:block;appearance:none;width:100%;padding:.45em .75em;font-size:max(1em,16px);",
  "line-height:1.4;color:var(--toolmatter-text,inherit);background:var(--toolmatter-background)}",
  "::placeholder,[part=excerpt],[part=detail]{",
  "color:var(--toolmatter-muted,color-mix(in srgb,currentColor 80%,#0000))}",
  ":focus-visible{outline:2px solid var(--toolmatter-accent,currentColor);outline-offset:-1px}",
  "#panel{position:fixed;inset:auto;z-index:9999;padding:6px;overflow:auto;outline:0;",
  "overscroll-behavior:contain;overflow-wrap:anywhere;white-space:normal;text-align:start;",
  "line-height:1.4;font-weight:400;text-transform:none;box-shadow:0 12px 32px #0003;",
  "color:var(--toolmatter-text,var(--ink));background:var(--toolmatter-background,var(--paper))}",
  ":host([inline]) #panel{position:static;margin-top:8px;box-shadow:none}",
  "a,p,button{display:block;padding:8px 10px}",
  "p,button,[part=excerpt]{font-size:.875em}",
  "ol{list-style:none}",
  "a{color:inherit;text-decoration:none;border-radius:6px;scroll-margin:3em}",
  "a[href]:hover,a:focus,button:hover{background:color-mix(in srgb,currentColor 7%,#0000)}",
  "span{display:block}",
  "[part=title]{font-weight:600;color:var(--toolmatter-accent,inherit)}",
  "mark{color:var(--toolmatter-text,inherit);border-radius:2px;",
  "background:var(--toolmatter-mark,#fb24)}",
  "button{width:100%;margin-top:6px;cursor:pointer}",
  "[role=status]{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}",
];

export function boxStyle() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(RULES.join(""));
  return sheet;
}

/**
 * Puts `panel` below `field`, or above it where there is little room, and inside the window.
 * @param {HTMLElement} panel
 * @param {HTMLElement} field
 */
export function placePanel({ style }, field) {
  const { left, right, top, bottom, width } = field.getBoundingClientRect();
  const below = innerHeight - bottom;
  const up = below < 200 && top > below;
  const margin = Math.min(Math.max(left, 8), 24);
  const size = `min(max(var(--toolmatter-panel-width,30em),${width}px),100% - ${2 * margin}px)`;
  // It grows from the field towards the middle of the window.
  const start = left + right > innerWidth ? `${right}px - ${size}` : `${left}px`;
  style.width = size;
  style.left = `clamp(${margin}px,${start},100% - ${margin}px - ${size})`;
  style.top = up ? "" : `${bottom + 6}px`;
  style.bottom = up ? `${innerHeight - top + 6}px` : "";
  style.maxHeight = `${(up ? top : below) - 22}px`;
}
