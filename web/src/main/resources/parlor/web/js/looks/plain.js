// How a game looks if it brings no view.js, and the defaults for whatever a view.js leaves out.
import { html } from "parlor";

export const blurb = "";

/** @type {string[]} */
export const rules = [];

/** @param {string} move */
export const describe = (move) => move;

/** @param {{seat: number}} props */
export const Badge = ({ seat }) => html`<span class="seat-number">${seat + 1}</span>`;

export const Icon = () => html`<svg viewBox="0 0 100 100" class="plain-icon">
  <rect width="100" height="100" rx="14" />
  <path d="M28 36l16 14-16 14M52 66h22" />
</svg>`;

/** @param {BoardProps} props */
export function Board({ picture, legalMoves, play }) {
  return html`<div class="card plain-board">
    <pre>${picture.join("\n")}</pre>
    <div class="row" role="group" aria-label="Legal moves">
      ${legalMoves.map((move) => html`<button type="button" key=${move} onClick=${() => play(move)}>${move}</button>`)}
    </div>
  </div>`;
}
