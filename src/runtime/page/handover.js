// Notes from one page to a later one in the same tab. Where storage is forbidden, they are lost.

/** @type {(key: string, note: unknown) => void} */
export function leaveNote(key, note) {
  try {
    sessionStorage.setItem(`toolmatter:${key}`, JSON.stringify(note));
  } catch {}
}

/** Each note is read once. @type {(key: string) => import("../types.js").Json} */
export function takeNote(key) {
  try {
    const note = sessionStorage.getItem(`toolmatter:${key}`);
    sessionStorage.removeItem(`toolmatter:${key}`);
    return note && JSON.parse(note);
  } catch {}
}
