import { html, useState } from "parlor";
import { useFetched } from "../api.js";
import { Pending } from "../notices.js";
import { useTitle } from "../router.js";
import { GameList } from "./game-list.js";
import { about, Progress } from "./list.js";
import { CrossTable, Rounds, Standings } from "./standings.js";

/** @param {{id: string}} props */
export function TournamentPage({ id }) {
  /** @type {{value?: Tournament, problem?: string}} */
  const { value: tournament, problem } = useFetched(
    `/tournaments/${id}`,
    (/** @type {Tournament} */ now) => !now.finished,
  );
  const [players, setPlayers] = useState(/** @type {string[]} */ ([]));
  useTitle(tournament?.title ?? "");
  if (!tournament) return html`<${Pending} problem=${problem} title="This tournament is not available" />`;

  /** @param {string[]} names */
  function showGames(names) {
    setPlayers(names);
    document.getElementById("games")?.scrollIntoView();
  }

  return html`<div class="tournament">
    <div class="heading">
      <div><h1>${tournament.title}</h1><p class="quiet">${about(tournament)}</p></div>
      <${Progress} tournament=${tournament} />
    </div>
    <${Standings} standings=${tournament.standings} showGames=${showGames} />
    ${tournament.rounds.length > 0 && html`<div class="rounds"><${Rounds} rounds=${tournament.rounds} /></div>`}
    <${CrossTable} standings=${tournament.standings} showGames=${showGames} />
    <${GameList} key=${[tournament.finished, ...players].join("\n")} tournament=${tournament} players=${players} showAll=${() => setPlayers([])} />
  </div>`;
}
