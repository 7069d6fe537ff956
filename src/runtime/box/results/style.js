import { sheetOf } from "../part.js";

export const MARK_COLOUR = "var(--toolmatter-mark,#fb24)";

export const resultsStyle = sheetOf([
  "p:empty,ol:empty,[part=filters]:empty{display:none}",
  "#panel{position:fixed;inset:auto;z-index:9999;margin:0;outline:0;overflow:auto;",
  "overscroll-behavior:contain;overflow-wrap:anywhere;white-space:normal;text-align:start;",
  "line-height:1.4;font-weight:400;text-transform:none}",
  "[part=more]{width:100%;margin-top:6px}",
  ":host([inline]) #panel,:host dialog #panel{position:static;margin-top:8px;box-shadow:none}",
  "dialog #panel{grid-column:1/3;padding:0;border:0;border-radius:0}",
  "ol{list-style:none}",
  "a,[part=languages]{display:block;padding:8px 10px}",
  "a{color:inherit;text-decoration:none;border-radius:6px;scroll-margin:3em}",
  "a[href]:hover,a:focus,[part=more]:hover{background:color-mix(in srgb,currentColor 7%,#0000)}",
  "a>span{display:block}",
  "[part=title]{font-weight:600;color:var(--toolmatter-accent,inherit)}",
  "[part=section],[part=excerpt],[part=languages],[part=filter]{font-size:.875em}",
  "[part=section],[part=languages]{font-weight:600}",
  "[part=section]::before{content:'› '}",
  "[part=section],[part=excerpt],[part=detail]{color:var(--muted)}",
  "[part=languages]{margin-top:6px;border-top:1px solid color-mix(in srgb,currentColor 20%,#0000)}",
  `mark{color:var(--toolmatter-text,inherit);border-radius:2px;background:${MARK_COLOUR}}`,
  "[part=filters]{display:grid;grid-template-columns:repeat(auto-fit,minmax(7em,1fr));gap:8px;",
  "padding:6px 10px}",
  "[part=filter]::first-letter{text-transform:uppercase}",
  "[part=control]{font-family:inherit;height:2.1em;padding:0 .4em;margin-top:2px}",
  "option{background:var(--toolmatter-background,var(--paper))}",
]);
