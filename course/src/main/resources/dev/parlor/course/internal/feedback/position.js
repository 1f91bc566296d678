import { html } from "parlor";
import { useErrorBoundary } from "preact/hooks";

/**
 * One frame, in the game's own view. Without one, or if that fails, it is the text picture.
 *
 * @param {{replay: import("./replays.js").TeamReplay, at: number, better?: string}} props
 */
export function Position({ replay: { look, frames, players, you }, at, better }) {
  const [failure] = useErrorBoundary();
  const { data, picture, turn } = frames[at];
  if (failure || !look.Board) return html`<pre class="picture">${picture.join("\n")}</pre>`;
  const log = frames.slice(0, at + 1).flatMap(({ entry }) => entry ?? []);
  return html`<${look.Board} ...${{ data, picture, turn, players, you, log, better }} legalMoves=${[]} play=${() => {}} />`;
}
