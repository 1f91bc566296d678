// Team Elk plays at random: it places all its stones, and then slides them.
import { createInterface } from "node:readline";

const LINES = `a7 d7 g7,b6 d6 f6,c5 d5 e5,a4 b4 c4,e4 f4 g4,c3 d3 e3,b2 d2 f2,a1 d1 g1,
               a1 a4 a7,b2 b4 b6,c3 c4 c5,d1 d2 d3,d5 d6 d7,e3 e4 e5,f2 f4 f6,g1 g4 g7`
  .split(",")
  .map((line) => line.trim().split(" "));
const POINTS = [...new Set(LINES.flat())];

// Where each stone is: on a point, or in its side's hand.
/** @type {string[][]} */
let sides = [Array(10).fill("h1"), Array(10).fill("h2")];

/** @type {(items: string[]) => string | undefined} */
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** @type {(side: string[], from: string, to: string) => string[]} */
const moved = (side, from, to) => side.map((at, stone) => (stone === side.indexOf(from) ? to : at));

/** @type {(point: string, own: string[]) => boolean} */
const inMill = (point, own) => LINES.some((line) => line.includes(point) && line.every((at) => own.includes(at)));

/** @type {(mine: string[], theirs: string[]) => string | undefined} */
function choose(mine, theirs) {
  const hand = mine.find((at) => !POINTS.includes(at));
  const empty = POINTS.filter((point) => !mine.includes(point) && !theirs.includes(point));
  const takeable = theirs.filter((at) => POINTS.includes(at));
  const victim = anyOf(takeable.filter((point) => !inMill(point, theirs))) ?? anyOf(takeable) ?? "r0";
  /** @type {(from: string, to: string) => boolean} */
  const reaches = (from, to) =>
    from === hand ||
    mine.length === 3 ||
    LINES.some((line) => [`${from},${to}`, `${to},${from}`].some((step) => line.join().includes(step)));
  return anyOf(
    (hand ? [hand] : mine).flatMap((from) =>
      empty
        .filter((to) => reaches(from, to))
        .map((to) => `${from} ${to} ${inMill(to, moved(mine, from, to)) ? victim : "r0"}`),
    ),
  );
}

/** @param {string} move */
function play(move) {
  const [from, to, victim] = move.split(" ");
  sides = sides.map((side) => (side.includes(from) ? moved(side, from, to) : side.filter((at) => at !== victim)));
}

let me = 0;
for await (const line of createInterface({ input: process.stdin })) {
  if (line.startsWith("END")) break;
  if (line === "orange") me = 1;
  else if (line !== "blue") line.replace("opening ", "").split(",").forEach(play);
  const move = line !== "orange" && !line.startsWith("opening") && choose(sides[me], sides[1 - me]);
  if (move) {
    console.log(move);
    play(move);
  }
}
