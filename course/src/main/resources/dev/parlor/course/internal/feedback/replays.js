// Unpacks the games that are stored in the page.

/** @typedef {{data: unknown, picture: string[], turn?: number, entry?: Entry, millis?: number}} Frame */

/**
 * @typedef {object} StoredReplay
 * @property {number} number
 * @property {string} game
 * @property {string[]} players
 * @property {number} you
 * @property {string} ending
 * @property {string} overruled
 * @property {string} detail why the team forfeited
 * @property {Record<number, string>} stderr by frame
 * @property {boolean} isStderrCut
 * @property {string} frames JSON, gzipped, in base 64
 */

/** @typedef {Omit<StoredReplay, "frames"> & {frames: Frame[], look: Partial<Look>}} TeamReplay */

/** @type {StoredReplay[]} */
const stored = JSON.parse(document.getElementById("replays")?.textContent ?? "[]");

/** @type {(number: number) => Promise<TeamReplay>} */
export async function replayOf(number) {
  const replay = stored.find((game) => game.number === number);
  if (!replay) throw new Error(`This page has no replay of game ${number}.`);
  const bytes = Uint8Array.from(atob(replay.frames), (letter) => letter.charCodeAt(0));
  const frames = await new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).json();
  // A game need not have a view of its own.
  const look = await import(`parlor/games/${replay.game}/view.js`).catch(() => ({}));
  return { ...replay, frames, look };
}
