// Carries what was entered in a page's forms over a reload.

const KEY = "toolmatter-typed";
const KEPT = "form :is(input, textarea, select):not([type=password], [type=file], [type=hidden])";

const controls = () => /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(KEPT)]);

/** @param {HTMLInputElement} control */
const isChanged = (control) =>
  control instanceof HTMLSelectElement
    ? !control.multiple
    : control.value !== control.defaultValue || control.checked !== control.defaultChecked;

/** @param {HTMLInputElement} control */
const nameOf = ({ form, name, type, value }) =>
  [location.pathname, form?.getAttribute("id"), name, /radio|checkbox/.test(type) && value].join();

export function keepTyped() {
  const changed = controls().filter((control) => control.name && isChanged(control));
  const entries = changed.map((it) => [nameOf(it), { value: it.value, checked: it.checked }]);
  sessionStorage.setItem(KEY, JSON.stringify(Object.fromEntries(entries)));
}

export function restoreTyped() {
  const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  sessionStorage.removeItem(KEY);
  for (const control of controls()) Object.assign(control, kept[nameOf(control)]);
}
