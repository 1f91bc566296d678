import { html, useState } from "parlor";
import { useFetched } from "../api.js";
import { score } from "../words.js";

const WIN = 2;

/** @param {{tournament: Tournament, players: string[], showAll: () => void}} props */
export function GameList({ tournament: { id, finished, sealed }, players, showAll }) {
  const [before, setBefore] = useState(0);
  const query = new URLSearchParams(players.map((name) => ["player", name]));
  if (before) query.set("before", String(before));
  /** @type {{value?: {games: TournamentGame[], more: boolean}}} */
  const { value } = useFetched(`/tournaments/${id}/games?${query}`, () => !finished);
  const Row = sealed ? "div" : "a";

  return html`<section class="card" id="games">
    <h2>${players.length > 0 ? `Games of ${players.join(" and ")}` : "Games"}
      ${sealed && html`<small class="quiet">Deals are played again, so replays open when the tournament is over.</small>`}
    </h2>
    <ul class="games">
      ${value?.games.map(
        (game) => html`<li key=${game.number}>
          <${Row} href=${sealed ? undefined : `/tournaments/${id}/games/${game.number}`}>
            <small class="quiet">${game.number}</small>
            ${game.players.map(
              (name, seat) => html`<span class=${game.points[seat] === WIN ? "won" : ""}>
                <span class="name">${name ?? "(house)"} <small class="problem">${game.forfeits[seat]}</small></span>
                ${score(game.scores[seat])}
              </span>`,
            )}
          <//>
        </li>`,
      )}
    </ul>
    <div class="row end">
      ${players.length > 0 && html`<button type="button" class="subtle" onClick=${showAll}>All players</button>`}
      ${before > 0 && html`<button type="button" onClick=${() => setBefore(0)}>Newest</button>`}
      ${value?.more && html`<button type="button" onClick=${() => setBefore(value.games[value.games.length - 1].number)}>Older</button>`}
    </div>
  </section>`;
}
