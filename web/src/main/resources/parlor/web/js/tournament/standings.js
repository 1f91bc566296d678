import { html } from "parlor";

/** @typedef {{standings: Standing[], showGames: (players: string[]) => void}} Props */

/** @param {number} number */
const signed = (number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));

/** @param {Props} props */
export function Standings({ standings, showGames }) {
  const reach = Math.max(1, ...standings.map((row) => Math.abs(row.elo) + row.elo_error));
  const at = (/** @type {number} */ elo) => `${50 + (47 * elo) / reach}%`;
  return html`<section class="card">
    <h2>Standings</h2>
    <div class="scroller" tabindex="0" role="group" aria-label="Standings">
      <table class="standings">
        <thead>
          <tr>
            <th>#</th><th class="name">Player</th><th>Points</th><th>W–D–L</th><th class="wide">Forfeits</th>
            <th>Elo</th><th class="wide plot">Rating, with its 95% range</th>
          </tr>
        </thead>
        <tbody>
          ${standings.map(
            (row) => html`<tr key=${row.name}>
              <td class="quiet">${row.rank}</td>
              <th class="name" scope="row"><button type="button" onClick=${() => showGames([row.name])}>${row.name}</button></th>
              <td><b>${row.points}</b></td>
              <td>${row.wins}–${row.draws}–${row.losses}</td>
              <td class="wide">${row.forfeits || html`<span class="quiet">0</span>`}</td>
              <td>${signed(row.elo)} <small class="quiet">±${row.elo_error}</small></td>
              <td class="wide plot">
                <svg aria-hidden="true">
                  <line class="zero" x1="50%" x2="50%" y2="100%" />
                  <line x1=${at(row.elo - row.elo_error)} x2=${at(row.elo + row.elo_error)} y1="50%" y2="50%" />
                  <circle cx=${at(row.elo)} cy="50%" r="5" />
                </svg>
              </td>
            </tr>`,
          )}
        </tbody>
      </table>
    </div>
    ${
      standings.some((row) => row.copies > 0) &&
      html`<p class="quiet">Some games are copies of another, move for move. They count for points, but do not narrow a rating.</p>`
    }
  </section>`;
}

/** @param {Props} props */
export function CrossTable({ standings, showGames }) {
  /** @type {(row: Standing, other: Standing) => unknown} */
  function cell(row, other) {
    if (!Object.hasOwn(row.against, other.name)) return html`<td class=${row === other ? "self" : ""}></td>`;
    const { games, points } = row.against[other.name];
    const score = `${points}–${2 * games - points}`;
    return html`<td class=${points > games ? "ahead" : points < games ? "behind" : ""}>
      <button type="button" aria-label=${`${row.name} against ${other.name}: ${score}`} title=${`${row.name} v ${other.name}`}
        onClick=${() => showGames([row.name, other.name])}>${score}</button>
    </td>`;
  }

  return html`<section class="card">
    <h2>Cross-table <small class="quiet">Each row’s points against each column. Pick a score to see its games.</small></h2>
    <div class="scroller">
      <table class="cross">
        <thead><tr><td></td>${standings.map((row, place) => html`<th title=${row.name}>${place + 1}</th>`)}</tr></thead>
        <tbody>
          ${standings.map(
            (row, place) => html`<tr key=${row.name}>
              <th class="name" scope="row"><span class="quiet">${place + 1}</span> ${row.name}</th>
              ${standings.map((other) => cell(row, other))}
            </tr>`,
          )}
        </tbody>
      </table>
    </div>
  </section>`;
}

/** @param {{rounds: Tournament["rounds"]}} props */
export function Rounds({ rounds }) {
  return rounds.map(
    (round) => html`<section class="card">
      <h2>${round.name}</h2>
      <div class="groups">
        ${round.groups.map(
          ({ name, players, points }) => html`<table>
            <caption>${name}</caption>
            <tbody>${players.map((player, place) => html`<tr><th class="name" scope="row">${player}</th><td>${points[place]}</td></tr>`)}</tbody>
          </table>`,
        )}
      </div>
    </section>`,
  );
}
