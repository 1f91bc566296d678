// Playing cards, drawn around their centre, 96 wide and 134 high.
import { html } from "parlor";

/** @type {Record<string, {name: string, sign: string, shape: string}>} */
export const SUITS = {
  C: {
    name: "clubs",
    sign: "♣",
    shape:
      "M0-10a4.7 4.7 0 0 1 3.9 7.3A4.7 4.7 0 1 1 1.1 4.2Q1.4 8 4 10H-4Q-1.4 8-1.1 4.2A4.7 4.7 0 1 1-3.9-2.7 4.7 4.7 0 0 1 0-10z",
  },
  D: { name: "diamonds", sign: "♦", shape: "M0-10.5Q3.5-4.5 8.5 0 3.5 4.5 0 10.5-3.5 4.5-8.5 0-3.5-4.5 0-10.5z" },
  H: {
    name: "hearts",
    sign: "♥",
    shape: "M0 10C-3 5-9.5 1.5-9.5-4A4.9 4.9 0 0 1 0-5.5 4.9 4.9 0 0 1 9.5-4C9.5 1.5 3 5 0 10z",
  },
  S: {
    name: "spades",
    sign: "♠",
    shape: "M0-10.5C3-6 9-3 9 2A4.3 4.3 0 0 1 1.1 4.2Q1.4 8 4 10H-4Q-1.4 8-1.1 4.2A4.3 4.3 0 0 1-9 2C-9-3-3-6 0-10.5z",
  },
};

/** @type {Record<string, string>} */
const HONOURS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };

/** @param {string} card */
export const rank = (card) => (card[0] === "T" ? "10" : card[0]);

/** @param {{card: string, points: number}} held */
export const spoken = ({ card, points }) =>
  `${HONOURS[card[0]] ?? card[0]} of ${SUITS[card[1]].name}${points ? `, ${points} points` : ""}`;

/** @param {{suit: string, x: number, y: number, size: number}} props */
export const Pip = ({ suit, x, y, size }) =>
  html`<path class=${`pip ${SUITS[suit].name}`} d=${SUITS[suit].shape} transform=${`translate(${x} ${y}) scale(${size})`} />`;

/** All that matters is down the left edge, which stays in sight in a fanned hand. @param {{card: string, points?: number, isCovered?: boolean}} props */
export function Card({ card, points, isCovered }) {
  return html`<g class=${`playing-card ${SUITS[card[1]].name}`}>
    <rect class="face" x="-48" y="-67" width="96" height="134" rx="9" />
    <text class="rank" x="-26" y="-35">${rank(card)}</text>
    <${Pip} suit=${card[1]} x=${-26} y=${-13} size=${1.25} />
    ${!isCovered && html`<${Pip} suit=${card[1]} x=${21} y=${35} size=${2.1} />`}
    ${points ? html`<g class="worth"><rect x="-44" y="36" width="37" height="25" rx="12" /><text x="-25.5" y="55">${points}</text></g>` : null}
  </g>`;
}

/** @param {{count: number}} props */
export const Backs = ({ count }) =>
  Array.from(
    { length: count },
    (_, at) => html`<rect class="back" x=${9 * (at - (count - 1) / 2) - 17} width="34" height="48" rx="4" />`,
  );

/** A hand in the small space of a bridge diagram. @param {{hand: {card: string, points: number}[]}} props */
export function Diagram({ hand }) {
  return html`<g class="diagram" role="img" aria-label=${hand.map(spoken).join("; ")}>
    ${Object.keys(SUITS).map((suit, row) => {
      const ranks = hand.filter(({ card }) => card[1] === suit).map(({ card }) => rank(card));
      return html`<${Pip} suit=${suit} x=${-72} y=${12 + 27 * row} size=${0.9} />
        <text x="-56" y=${20 + 27 * row} textLength=${ranks.length > 6 ? 140 : undefined}>${ranks.join(" ") || "–"}</text>`;
    })}
  </g>`;
}
