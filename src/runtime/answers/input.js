// Checks a call's input against the tool's schema, since browsers do not. Obvious intent, such as
// "5" for 5, is accepted.

import { RANGE_SUFFIXES } from "../generated/constants.js";
import { listed, quoted, Refusal } from "./refusal.js";

/** @import { Json, Schema, ToolSettings } from "../types.js" */

/** @param {unknown} value */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {import("../types.js").FilterSettings} filter */
export const isRange = ({ type }) => type === "number" || type === "date";

/** @param {string} field */
export const rangeParameters = (field) => RANGE_SUFFIXES.map((suffix) => field + suffix);

/** @param {Json} value */
function parsed(value) {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/**
 * `value` as `type`, or undefined if it cannot mean one.
 * @param {Json} value
 * @param {string} type
 */
function asType(value, type) {
  if (type === "string")
    return ["string", "number"].includes(typeof value) ? String(value) : undefined;
  const meant = parsed(
    type === "boolean" && typeof value === "string" ? value.toLowerCase() : value,
  );
  if (type === "array") return Array.isArray(meant) ? meant : [value];
  const fits =
    { integer: Number.isInteger(meant), object: isObject(meant), null: meant === null }[type] ??
    typeof meant === type;
  return fits ? meant : undefined;
}

/**
 * @param {number} [least]
 * @param {number} [most]
 */
function bounds(least, most) {
  if (least === undefined) return most === undefined ? "" : `at most ${most}`;
  return most === undefined ? `at least ${least}` : `from ${least} to ${most}`;
}

/**
 * @param {Json} given
 * @param {Schema} schema
 * @param {string} name
 * @returns {Json}
 */
function checkValue(given, schema, name) {
  /** @type {(wanted: string) => never} */
  const refuse = (wanted) => {
    throw new Refusal(`${name} must be ${wanted}, not ${quoted(given)}.`);
  };
  const choices = schema.anyOf ?? schema.oneOf;
  const types = [schema.type ?? []].flat();
  const meanings = types.map((type) => asType(given, type)).filter((value) => value !== undefined);
  if (types.length && !meanings.length)
    refuse(`of type ${types.join(" or ")} ${bounds(schema.minimum, schema.maximum)}`.trim());
  let value = !types.length || meanings.includes(given) ? given : meanings[0];
  if (choices) value = checkChoices(value, choices, name);

  const allowed = schema.enum ?? ("const" in schema ? [schema.const] : undefined);
  if (allowed) {
    const spelling = (/** @type {Json} */ one) =>
      typeof one === "object" ? JSON.stringify(one) : String(one).toLowerCase();
    if (!allowed.includes(value))
      value = allowed.find((/** @type {Json} */ one) => spelling(one) === spelling(value));
    if (value === undefined) refuse(`one of ${listed(allowed)}`);
  }
  const [size, least, most, unit] =
    typeof value === "string"
      ? [[...value].length, schema.minLength, schema.maxLength, " characters"]
      : Array.isArray(value)
        ? [value.length, schema.minItems, schema.maxItems, " items"]
        : [value, schema.minimum, schema.maximum, ""];
  if (size < least || size > most) refuse(bounds(least, most) + unit);
  if (value <= schema.exclusiveMinimum) refuse(`above ${schema.exclusiveMinimum}`);
  if (value >= schema.exclusiveMaximum) refuse(`below ${schema.exclusiveMaximum}`);
  if (typeof value === "string" && schema.pattern && !RegExp(schema.pattern, "u").test(value))
    refuse(`like ${schema.pattern}`);
  if (Array.isArray(value) && schema.items)
    return value.map((item) => checkValue(item, schema.items, `Each of ${name}`));
  return isObject(value) ? checkObject(value, schema, name) : value;
}

/**
 * @param {Json} value
 * @param {Schema[]} choices
 * @param {string} name
 */
function checkChoices(value, choices, name) {
  const refusals = [];
  const meanings = [];
  for (const choice of choices) {
    try {
      meanings.push(checkValue(value, choice, name));
    } catch (refusal) {
      refusals.push(refusal);
    }
  }
  if (!meanings.length) throw refusals[0];
  return meanings.includes(value) ? value : meanings[0];
}

/**
 * @param {Record<string, Json>} given
 * @param {Schema} schema
 * @param {string} owner
 */
function checkObject(given, { properties = {}, required = [], additionalProperties }, owner) {
  const names = Object.keys(properties);
  const defaults = names
    .map((name) => [name, properties[name].default])
    .filter(([, value]) => value !== undefined);
  const present = Object.entries(given).filter(
    ([name, value]) =>
      value !== undefined && (value !== null || [properties[name]?.type].flat().includes("null")),
  );
  const checked = present.map(([name, value]) => {
    if (names.includes(name)) return [name, checkValue(value, properties[name], name)];
    if (additionalProperties !== false) return [name, value];
    throw new Refusal(
      `There is no parameter ${quoted(name)}. ${names.length ? `The parameters are: ${listed(names)}.` : "This tool takes none."}`,
    );
  });
  const input = Object.fromEntries([...defaults, ...checked]);
  const missing = required.filter((/** @type {string} */ name) => !Object.hasOwn(input, name));
  if (missing.length) throw new Refusal(`${owner} lacks ${listed(missing)}, which is required.`);
  return input;
}

/**
 * @param {ToolSettings} tool
 * @param {Json} given
 * @returns {Record<string, Json>}
 */
export function checkInput({ schema = {}, parameter, filters = [] }, given) {
  const input = isObject(parsed(given))
    ? { ...parsed(given) }
    : typeof given === "string" && parameter
      ? { [parameter]: given }
      : (given ?? {});
  if (!isObject(input)) {
    throw new Refusal(
      `The input must be an object, not ${quoted(given)}. Its parameters are: ${listed(Object.keys(schema.properties ?? {})) || "none"}.`,
    );
  }
  // `year: 2024` means that year and no other.
  for (const { field } of filters.filter(isRange)) {
    if (!Object.hasOwn(input, field)) continue;
    for (const name of rangeParameters(field)) input[name] ??= input[field];
    delete input[field];
  }
  // Filters alone may be enough, so the search itself decides whether it lacks a query.
  return checkValue(input, parameter ? { ...schema, required: [] } : schema, "The input");
}
