import { call } from "./api.js";
import * as freeForm from "./looks/free-form.js";
import * as plain from "./looks/plain.js";

/** @type {Game[]} */
export const games = [];

/** A stored tournament may be of a game that has since been removed. @type {(id: string) => Game} */
export const gameNamed = (id) => games.find((game) => game.id === id) ?? { ...games[0], id, title: id, look: plain };

/** Fetches the catalogue, and each game's own view. */
export async function loadGames() {
  /** @type {Game[]} */
  const listed = (await call("/games")).games;
  games.push(
    ...(await Promise.all(listed.map(async (game) => ({ ...game, look: { ...plain, ...(await ownLook(game)) } })))),
  );
}

/** @param {Game} game */
async function ownLook({ id, files, anyText }) {
  if (files.includes("view.css")) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `/games/${id}/view.css` });
    await new Promise((done) => document.head.append(Object.assign(link, { onload: done, onerror: done })));
  }
  if (!files.includes("view.js")) return anyText ? freeForm : {};
  // One game's broken view must not take the lobby down: that game is shown as text instead.
  return import(`/games/${id}/view.js`).catch((problem) => console.error(problem));
}
