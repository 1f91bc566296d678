import { html } from "parlor";

/** @param {{game: Game, open?: boolean}} props */
export function Rules({ game: { title, look }, open }) {
  return (
    look.rules.length > 0 &&
    html`<details class="card rules" open=${open}>
      <summary>How to play ${title}</summary>
      <ul>${look.rules.map((rule) => html`<li>${rule}</li>`)}</ul>
    </details>`
  );
}
