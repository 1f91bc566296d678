// What this browser remembers: a name, a theme, chosen opponents, and the tokens of its seats.

/** Stands in where the browser allows no storage. */
const thisVisit = new Map();

/** @type {(key: string) => string | undefined} */
export function recall(key) {
  try {
    return localStorage.getItem(`parlor.${key}`) ?? thisVisit.get(key);
  } catch {
    return thisVisit.get(key);
  }
}

/** @type {(key: string, value: string) => void} */
export function remember(key, value) {
  try {
    localStorage.setItem(`parlor.${key}`, value);
  } catch {
    thisVisit.set(key, value);
  }
  dispatchEvent(new Event("remembered"));
}

export const myName = () => recall("name")?.trim() || "Guest";

/** @param {string} table */
export const tokenFor = (table) => recall(`token.${table}`);
