// Draws the boards of the worst moves, and opens a replay when a game's button is pressed.
import { html } from "parlor";
import { render } from "preact";
import { Position } from "./position.js";
import { replayOf } from "./replays.js";
import { Viewer } from "./viewer.js";

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));

const mistakes = [...document.querySelectorAll("figure")].map((figure) => ({
  board: /** @type {Element} */ (figure.querySelector(".board")),
  game: Number(figure.dataset.game),
  frame: Number(figure.dataset.frame),
  better: figure.dataset.better,
}));

for (const { board, game, frame, better } of mistakes) {
  replayOf(game).then((replay) => render(html`<${Position} replay=${replay} at=${frame} better=${better} />`, board));
}

for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", () => open(Number(button.dataset.game), Number(button.dataset.frame ?? 0)));
}

// The event comes late, so another game may be open by then.
dialog.addEventListener("close", () => dialog.open || render(null, dialog));

/** @type {(number: number, start: number) => Promise<void>} */
async function open(number, start) {
  const replay = await replayOf(number);
  const betterAt = new Map(mistakes.filter(({ game }) => game === number).map(({ frame, better }) => [frame, better]));
  render(null, dialog);
  dialog.showModal();
  render(html`<${Viewer} ...${{ replay, start, betterAt }} close=${() => dialog.close()} />`, dialog);
}
