// The look of the box before it is used.

import { sheetOf } from "./part.js";

export const boxStyle = sheetOf([
  ":host{display:block;min-width:0;max-width:100%;--ink:CanvasText;--paper:Canvas;",
  "--muted:var(--toolmatter-muted,color-mix(in srgb,currentColor 80%,#0000))}",
  // Many dark sites state no `color-scheme`, but the text colour that we inherit always tells.
  "@supports (color:oklch(from currentColor l 0 0)){:host{",
  "--ink:oklch(from currentColor clamp(.22,(l - .65)*999,.95) 0 0);",
  "--paper:oklch(from currentColor clamp(.24,(.65 - l)*999,1) 0 0)}}",
  ":host([hidden]),[hidden]{display:none!important}",
  "*{box-sizing:border-box;margin:0;padding:0}",
  "input,button,kbd{font:inherit;color:inherit;background:none}",
  "input,button,select,dialog,[part=panel]{border-radius:var(--toolmatter-radius,8px);",
  "border:1px solid var(--toolmatter-border,color-mix(in srgb,currentColor 35%,#0000))}",
  // Below 16 pixels, phones zoom in on the field.
  "input,select,[part=opener]{display:block;width:100%;padding:.45em .75em;font-size:max(1em,16px);",
  "line-height:1.4;color:var(--toolmatter-text,inherit);background:var(--toolmatter-background)}",
  "input{appearance:none}",
  "::placeholder,kbd{color:var(--muted)}",
  ":focus-visible{outline:2px solid var(--toolmatter-accent,currentColor);outline-offset:-1px}",
  "[part=panel],dialog{font-size:max(1em,15px);box-shadow:0 12px 32px #0003;",
  "color:var(--toolmatter-text,var(--ink));background:var(--toolmatter-background,var(--paper))}",
  "[part=panel]{margin:0 auto;padding:6px}",
  "p,button{display:block;padding:8px 10px;font-size:.875em}",
  "button{cursor:pointer;line-height:1.4}",
  "[role=status]{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}",

  "[part=opener]{display:flex;gap:.5em;align-items:center;white-space:nowrap;min-height:2.4em}",
  // A magnifying glass: a ring, and its shadow as the handle.
  "[part=opener]::before{content:'';flex:none;width:.55em;height:.55em;border:2px solid;",
  "border-radius:50%;box-shadow:.4em .4em 0 -.28em}",
  "[part=label]{overflow:hidden}",
  "kbd{margin-inline-start:auto;font-size:.75em}",
  "kbd::before{content:attr(data-keys)}",
  "@media (hover:none),(width<30em){kbd{display:none}}",
  "dialog{--gap:clamp(8px,20vw - 100px,10vh);margin:var(--gap) auto;max-width:none;max-height:none;",
  "width:min(var(--toolmatter-panel-width,40em),100% - 16px)}",
  "dialog::backdrop{background:#0008}",
  "dialog>div{display:grid;grid-template:auto minmax(0,1fr)/minmax(0,1fr) auto;column-gap:8px;",
  "padding:10px;max-height:calc(100dvh - 2*var(--gap))}",
]);
