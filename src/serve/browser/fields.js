// Form fields for the parameters of a JSON Schema. They refuse nothing, so that an owner can see
// how a tool answers wrong input.

import { make } from "./dom.js";

/**
 * @typedef {object} Schema
 * @property {string | string[]} [type]
 * @property {string} [description]
 * @property {unknown} [default]
 * @property {unknown[]} [enum]
 * @property {Schema} [items]
 * @property {Schema[]} [anyOf]
 * @property {Schema[]} [oneOf]
 * @property {Record<string, Schema>} [properties]
 * @property {string[]} [required]
 *
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {() => unknown} read Gives nothing if it is blank.
 * @property {HTMLElement} [clear] A button that makes it blank.
 */

let lastId = 0;

/**
 * The fields, and a function that reads the input from them.
 * @param {Schema} schema
 * @param {Record<string, unknown>} input What they hold at first.
 */
export function fieldsFor({ properties = {}, required = [] }, input) {
  const fields = Object.entries(properties).map(([name, schema]) => {
    const forms = [schema, ...(schema.anyOf ?? schema.oneOf ?? [])];
    const types = [...new Set(forms.flatMap(({ type }) => type ?? []))];
    const { element, read, clear } = controlFor(forms, types, input[name]);
    const facts = [types.join(" or "), required.includes(name) && "required"].filter(Boolean);
    const about = make("small", { id: `about-${++lastId}` }, schema.description ?? "");
    element.id = `field-${lastId}`;
    element.setAttribute("name", name);
    element.setAttribute("aria-describedby", about.id);
    const label = make("label", { htmlFor: element.id }, name);
    const heading = make("div", {}, label, " ", make("small", {}, facts.join(", ")), clear ?? "");
    clear?.setAttribute("aria-describedby", about.id);
    return { name, read, row: make("div", { className: "field" }, heading, element, about) };
  });
  return {
    rows: fields.map(({ row }) => row),
    read() {
      const entries = fields.map(({ name, read }) => [name, read()]);
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    },
  };
}

/**
 * @param {Schema[]} forms A parameter's schema and its alternatives.
 * @param {string[]} types
 * @param {unknown} first
 * @returns {Control}
 */
function controlFor(forms, types, first) {
  const choices = forms.map((form) => form.enum ?? form.items?.enum).find(Boolean);
  if (choices) return select(choices, types.includes("array"), first);
  if (types.join() === "boolean") return select([true, false], false, first);
  const isList = types.includes("array");
  const element = make("input", {
    autocomplete: "off",
    placeholder: `${forms[0]?.default ?? (isList ? "one, another" : "")}`,
    value: typeof first === "string" ? first : (JSON.stringify(first) ?? ""),
  });
  const itemType = forms.map((form) => form.items?.type).find(Boolean) ?? "string";
  /** @param {string} text */
  const item = (text) => (itemType.includes("string") ? text : parsedOrText(text));
  const read = () => {
    const text = element.value;
    if (!text) return undefined;
    if (!isList) return types.includes("string") ? text : parsedOrText(text);
    const parsed = parsedOrText(text);
    if (Array.isArray(parsed)) return parsed;
    const parts = text.replace(/^\s*\[(.*)]\s*$/, "$1").split(",");
    return parts.flatMap((part) => (part.trim() ? [item(part.trim())] : []));
  };
  return { element, read };
}

/**
 * @param {unknown[]} choices
 * @param {boolean} multiple
 * @param {unknown} first
 * @returns {Control}
 */
function select(choices, multiple, first) {
  const options = choices.map((choice) => new Option(`${choice}`));
  const blank = multiple ? [] : [new Option("(not set)", "")];
  const element = make("select", { multiple }, ...blank, ...options);
  /** @param {unknown[]} chosen */
  const choose = (chosen) => {
    for (const [at, option] of options.entries()) option.selected = chosen.includes(choices[at]);
  };
  choose([first].flat());
  const read = () => {
    const chosen = choices.filter((_, at) => options[at]?.selected);
    return multiple && chosen.length ? chosen : chosen[0];
  };
  const clear = make("button", { type: "button", onclick: () => choose([]) }, "Clear");
  return multiple ? { element, read, clear } : { element, read };
}

/** @param {string} text */
export function parsedOrText(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
