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

/** @type {string[][]} the squares of side 0 (blue, X) and of side 1 (orange, O) */
let marks = [[], []];
let turn = 0;
let me = -1;
for await (const line of createInterface({ input: process.stdin })) {
  if (line.startsWith("END") || line.startsWith("Draw")) break;
  if (line === "blue" || line === "orange") {
    me = line === "blue" ? 0 : 1;
  } else if (line.startsWith("position ")) {
    const [, board, due] = line.split(" ");
    marks = ["b", "o"].map((letter) => SQUARES.filter((_, index) => board[index] === letter));
    turn = "bo".indexOf(due);
  } else {
    for (const move of line.replace("opening ", "").split(",")) {
      marks[turn].push(move);
      turn = 1 - turn;
    }
  }
  const free = SQUARES.filter((square) => !marks.flat().includes(square));
  if (turn === me && free.length > 0 && !hasLine(marks[1 - me])) {
    const move = chooseMove(marks[me], marks[1 - me], free);
    // Only moves go to stdout. To debug, use console.error.
    console.log(move);
    marks[me].push(move);
    turn = 1 - me;
  }
}
