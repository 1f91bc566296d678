// A player of the trick game. To make it stronger, improve chooseCard.
import { createInterface } from "node:readline";

/** @param {string} card */
const rank = (card) => "23456789TJQKA".indexOf(card[0]);

/**
 * Picks one of the legal cards. A card is its rank and then its suit, such as "TD".
 * @param {string[]} legal
 * @param {string[]} trick the cards on the table, the lead first
 * @param {string[]} _hand
 * @param {string[]} _seen all that were played in this deal
 */
function chooseCard(legal, trick, _hand, _seen) {
  const rising = [...legal].sort((a, b) => rank(a) - rank(b));
  const highest = rising[rising.length - 1];
  const suit = (trick[0] ?? highest)[1];
  const wins = highest[1] === suit && trick.every((card) => card[1] !== suit || rank(card) < rank(highest));
  return wins ? highest : rising[0];
}

/** @type {string[]} */
let hand = [];
/** @type {string[]} */
let seen = [];
for await (const line of createInterface({ input: process.stdin })) {
  const [kind, ...words] = line.split(" ");
  if (kind === "END:") break;
  if (kind === "hand") {
    hand = words;
    seen = [];
  } else if (kind === "played") {
    seen.push(words[1]);
  } else if (kind === "turn") {
    const card = chooseCard(words, seen.slice(seen.length - (seen.length % 4)), hand, seen);
    // Only cards go to stdout. To debug, use console.error.
    console.log(card);
    hand = hand.filter((held) => held !== card);
    seen.push(card);
  }
}
