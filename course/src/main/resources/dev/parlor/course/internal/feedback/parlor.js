// What a game's view.js imports as "parlor". It has the exports of the lobby's, for a board that is only looked at.
import htm from "htm";
import { h } from "preact";

export { useEffect, useRef, useState } from "preact/hooks";

export const html = htm.bind(h);

/** Places keep their labels, but take no keys: the arrows step through the replay. */
export const useSpots = () => (/** @type {string} */ name, /** @type {string} */ label) => ({
  role: "img",
  "data-spot": name,
  "aria-label": label,
});
