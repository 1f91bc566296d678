// A tic-tac-toe player. To make it stronger, improve chooseMove.
import { createInterface } from "node:readline";

const SQUARES = "a1 a2 a3 b1 b2 b3 c1 c2 c3".split(" ");
const LINES = "a1 a2 a3,b1 b2 b3,c1 c2 c3,a1 b1 c1,a2 b2 c2,a3 b3 c3,a1 b2 c3,a3 b2 c1".split(",");

/** @param {string[]} squares */
const hasLine = (squares) => LINES.some((line) => line.split(" ").every((square) => squares.includes(square)));

/**
 * Picks one of the free squares, such as "b2".
 * @param {string[]} mine
 * @param {string[]} _theirs
 * @param {string[]} free
 */
function chooseMove(mine, _theirs, free) {
  return free.find((square) => hasLine([...mine, square])) ?? free[Math.floor(Math.random() * free.length)];
}

/** @type {string[]} X's moves and O's, in turn */
const played = [];
let me = -1;
for await (const line of createInterface({ input: process.stdin })) {
  if (line.startsWith("END") || line.startsWith("Draw")) break;
  if (line === "blue" || line === "orange") {
    me = line === "blue" ? 0 : 1;
  } else {
    played.push(...line.replace("opening ", "").split(","));
  }
  const mine = played.filter((_, index) => index % 2 === me);
  const theirs = played.filter((_, index) => index % 2 !== me);
  const free = SQUARES.filter((square) => !played.includes(square));
  if (played.length % 2 === me && free.length > 0 && !hasLine(theirs)) {
    const move = chooseMove(mine, theirs, free);
    // Only moves go to stdout. To debug, use console.error.
    console.log(move);
    played.push(move);
  }
}
