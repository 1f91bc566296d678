import { useEffect, useState } from "parlor";
import { remember, tokenFor } from "./memory.js";
import { toast } from "./notices.js";
import { go } from "./router.js";

export const API = "/api/v1";

/** @type {(path: string, request?: RequestInit) => Promise<any>} */
export async function call(path, request) {
  const response = await fetch(API + path, request).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  const body = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(sentence(body.message ?? `the server answered ${response.status}`));
  return body;
}

/** @param {string} text */
export const sentence = (text) => text[0].toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");

/**
 * Asks something of a table, and shows a refusal.
 *
 * @type {(table: string, verb: string, body?: object) => Promise<void>}
 */
export async function command(table, verb, body = {}) {
  const headers = { Authorization: `Bearer ${tokenFor(table) ?? ""}` };
  await call(`/tables/${table}/${verb}`, { method: "POST", headers, body: JSON.stringify(body) }).then(
    (answer) => answer.token && takeSeat(answer),
    (problem) => toast(problem.message),
  );
}

/** @param {object} request */
export const openTable = (request) => call("/tables", { method: "POST", body: JSON.stringify(request) }).then(takeSeat);

/** @param {{id: string, token: string}} ticket */
function takeSeat({ id, token }) {
  remember(`token.${id}`, token);
  if (location.pathname !== `/t/${id}`) go(`/t/${id}`);
}

/**
 * Fetches a path, and again every few seconds while `isLive` says that the answer may change.
 *
 * @template T
 * @param {string} path
 * @param {(value: T) => boolean} [isLive]
 * @returns {{value?: T, problem?: string}}
 */
export function useFetched(path, isLive) {
  const [state, setState] = useState(/** @type {{value?: T, problem?: string}} */ ({}));
  useEffect(() => {
    let wanted = true;
    let live = false;
    async function load() {
      if (!wanted) return;
      try {
        const value = await call(path);
        live = isLive?.(value) ?? false;
        setState({ value });
      } catch (problem) {
        setState((old) => ({ ...old, problem: /** @type {Error} */ (problem).message }));
      }
      if (live) setTimeout(load, 2000);
    }
    load();
    return () => {
      wanted = false;
    };
  }, [path]);
  return state;
}
