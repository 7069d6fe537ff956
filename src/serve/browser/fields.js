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
 * @typedef {{element: HTMLElement, read: () => unknown}} Control `read` gives nothing if it is blank.
 */

let lastId = 0;

/**
 * The fields, and a function that reads the input from them.
 * @param {Schema} schema
 */
export function fieldsFor({ properties = {}, required = [] }) {
  const fields = Object.entries(properties).map(([name, schema]) => {
    const forms = [schema, ...(schema.anyOf ?? schema.oneOf ?? [])];
    const types = [...new Set(forms.flatMap(({ type }) => type ?? []))];
    const { element, read } = controlFor(forms, types);
    const facts = [types.join(" or "), required.includes(name) && "required"].filter(Boolean);
    const about = make("small", { id: `about-${++lastId}` }, schema.description ?? "");
    element.id = `field-${lastId}`;
    element.setAttribute("name", name);
    element.setAttribute("aria-describedby", about.id);
    const label = make("label", { htmlFor: element.id }, name);
    const heading = make("div", {}, label, " ", make("small", {}, facts.join(", ")));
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
 * @returns {Control}
 */
function controlFor(forms, types) {
  const choices = forms.map((form) => form.enum ?? form.items?.enum).find(Boolean);
  if (choices) return select(choices, types.includes("array"));
  if (types.join() === "boolean") return select([true, false], false);
  const element = make("input", { autocomplete: "off", placeholder: `${forms[0]?.default ?? ""}` });
  const read = () => {
    const text = element.value;
    const isText = types.includes("string") && !(types.includes("array") && text.startsWith("["));
    if (text) return isText ? text : parsedOrText(text);
  };
  return { element, read };
}

/**
 * @param {unknown[]} choices
 * @param {boolean} multiple
 * @returns {Control}
 */
function select(choices, multiple) {
  const options = choices.map((choice) => new Option(`${choice}`));
  const element = make("select", { multiple }, ...(multiple ? [] : [new Option()]), ...options);
  const read = () => {
    const chosen = choices.filter((_, at) => options[at]?.selected);
    return multiple && chosen.length ? chosen : chosen[0];
  };
  return { element, read };
}

/** @param {string} text */
export function parsedOrText(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
