// Controls for a tool's filters: a choice among its values, or the two ends of a range.

import { RANGE_SUFFIXES } from "../../generated/constants.js";
import { part } from "../part.js";

/** @import { Filter, Json } from "../../types.js" */

/**
 * The controls show `chosen`, and keep it up to date.
 * @param {Filter[]} filters
 * @param {Record<string, Json>} chosen The tool's input, by parameter.
 * @param {Element} box
 * @param {import("../phrases.js").Say} say
 */
export function filterControls(filters, chosen, box, say) {
  /** @type {(label: string, control: HTMLElement, parameter: string, read: () => Json) => HTMLElement} */
  const labelled = (label, control, parameter, read) => {
    control.oninput = () => {
      chosen[parameter] = read();
      if (chosen[parameter] === "") delete chosen[parameter];
    };
    return part("label", "filter", label, control);
  };
  return filters.flatMap(({ field, type, values }) => {
    const name = box.getAttribute(`data-label-${field}`) ?? field.replace(/[_.-]/g, " ");
    if (type === "number" || type === "date") {
      return RANGE_SUFFIXES.map((suffix, end) => {
        const input = Object.assign(part("input", "control"), { type, step: "any" });
        input.value = chosen[field + suffix] ?? "";
        const read = () => (input.value && type === "number" ? +input.value : input.value);
        return labelled(`${name} ${say(end ? "to" : "from")}`, input, field + suffix, read);
      });
    }
    const select = part("select", "control", new Option(say("all")));
    for (const value of values)
      select.add(new Option(type === "boolean" ? say(value ? "yes" : "no") : `${value}`));
    select.selectedIndex = values.indexOf(chosen[field]) + 1;
    return labelled(name, select, field, () => values[select.selectedIndex - 1] ?? "");
  });
}
