/**
 * The form's values, typed as the browser's schema shows them to the agent.
 * @param {{data?: FormData, controls?: HTMLInputElement[]}} submitted
 */
export function formInput({ data, controls = [] }) {
  const entries = controls.map(({ name, type }) => {
    const values = data?.getAll(name) ?? [];
    const isGroup =
      controls.filter((other) => other.name === name && other.type === type).length > 1;
    if (type === "select-multiple" || (type === "checkbox" && isGroup)) return [name, values];
    if (type === "checkbox") return [name, values.length > 0];
    return [
      name,
      type === "number" || type === "range" ? (values[0] ? +values[0] : null) : values[0],
    ];
  });
  return Object.fromEntries(entries.filter(([name]) => name));
}
