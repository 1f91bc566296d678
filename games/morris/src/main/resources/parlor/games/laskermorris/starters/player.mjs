// A Lasker Morris player. To make it stronger, improve chooseMove.
import { createInterface } from "node:readline";

const MILLS = `a7 d7 g7, b6 d6 f6, c5 d5 e5, a4 b4 c4, e4 f4 g4, c3 d3 e3, b2 d2 f2, a1 d1 g1,
               a1 a4 a7, b2 b4 b6, c3 c4 c5, d1 d2 d3, d5 d6 d7, e3 e4 e5, f2 f4 f6, g1 g4 g7`
  .split(",")
  .map((line) => line.trim().split(" "));
const POINTS = [...new Set(MILLS.flat())].sort();
const HANDS = ["h1", "h2"];

/**
 * Side 0 is blue, and side 1 is orange.
 * @typedef {object} Position
 * @property {string[][]} stones the points of each side
 * @property {number[]} hands
 * @property {number} turn
 * @property {number} quiet moves since the last capture: 20 are a draw
 */

/**
 * Picks one of the legal moves, such as "h1 d2 r0" or "g7 d7 f4".
 * @param {Position} _position
 * @param {string[]} moves
 */
function chooseMove(_position, moves) {
  const captures = moves.filter((move) => !move.endsWith("r0"));
  const choices = captures.length > 0 ? captures : moves;
  return choices[Math.floor(Math.random() * choices.length)];
}

/**
 * All the moves of the side that is due. There are none once the game is over.
 * @param {Position} position
 */
function legalMoves({ stones, hands, turn, quiet }) {
  const [mine, theirs] = [stones[turn], stones[1 - turn]];
  const total = mine.length + hands[turn];
  if (total < 3 || quiet >= 20) return [];
  const loose = theirs.filter((point) => !inMill(point, theirs));
  const takeable = loose.length > 0 ? loose : theirs;
  const empty = POINTS.filter((point) => !mine.includes(point) && !theirs.includes(point));
  const moves = [];
  for (const from of hands[turn] > 0 ? [...mine, HANDS[turn]] : mine) {
    for (const to of empty.filter((point) => HANDS.includes(from) || total === 3 || adjacent(from, point))) {
      const captures = takeable.length > 0 && inMill(to, [...mine.filter((point) => point !== from), to]);
      moves.push(...(captures ? takeable : ["r0"]).map((victim) => `${from} ${to} ${victim}`));
    }
  }
  return moves;
}

/**
 * The position after a legal move.
 * @param {Position} position
 * @param {string} move
 * @returns {Position}
 */
function play({ stones, hands, turn, quiet }, move) {
  const [from, to, victim] = move.split(" ");
  const next = stones.map((points) => points.filter((point) => point !== from && point !== victim));
  next[turn].push(to);
  return {
    stones: next,
    hands: hands.map((count, side) => (from === HANDS[side] ? count - 1 : count)),
    turn: 1 - turn,
    quiet: victim === "r0" ? quiet + 1 : 0,
  };
}

/**
 * Reads "position BOARD TURN BLUE_HAND ORANGE_HAND QUIET".
 * @param {string} line
 * @returns {Position}
 */
function readPosition(line) {
  const [, board, turn, blueHand, orangeHand, quiet] = line.split(" ");
  return {
    stones: ["b", "o"].map((letter) => POINTS.filter((_, index) => board[index] === letter)),
    hands: [Number(blueHand), Number(orangeHand)],
    turn: "bo".indexOf(turn),
    quiet: Number(quiet),
  };
}

/** @type {(point: string, own: string[]) => boolean} */
const inMill = (point, own) => MILLS.some((mill) => mill.includes(point) && mill.every((other) => own.includes(other)));

/** @type {(a: string, b: string) => boolean} */
const adjacent = (a, b) => MILLS.some((mill) => mill.includes(a) && mill.includes(b) && [a, b].includes(mill[1]));

/** @type {Position} */
let position = { stones: [[], []], hands: [10, 10], turn: 0, quiet: 0 };
let me = -1;
for await (const line of createInterface({ input: process.stdin })) {
  if (line.startsWith("END") || line.startsWith("Draw")) break;
  if (line === "blue" || line === "orange") {
    me = line === "blue" ? 0 : 1;
  } else if (line.startsWith("position ")) {
    position = readPosition(line);
  } else {
    position = line.replace("opening ", "").split(",").reduce(play, position);
  }
  const moves = position.turn === me ? legalMoves(position) : [];
  if (moves.length > 0) {
    const move = chooseMove(position, moves);
    // Only moves go to stdout. To debug, use console.error.
    console.log(move);
    position = play(position, move);
  }
}
