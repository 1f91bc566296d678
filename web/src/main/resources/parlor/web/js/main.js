import { html } from "parlor";
import { render } from "preact";
import { loadGames } from "./games.js";
import { Header } from "./header.js";
import { Home } from "./home/home.js";
import { Notice, Toast } from "./notices.js";
import { ReplayPage } from "./replay/replay.js";
import { usePath } from "./router.js";
import { TablePage } from "./table/table.js";
import { TournamentList } from "./tournament/list.js";
import { TournamentPage } from "./tournament/tournament.js";

/** @param {string} path */
function page(path) {
  const [section, id, part, game] = path.split("/").slice(1);
  if (section === "t" && part === "replay") {
    return html`<${ReplayPage} source=${`/tables/${id}`} back=${{ href: `/t/${id}`, label: "Back to the table" }} />`;
  }
  if (section === "t") return html`<${TablePage} id=${id} />`;
  if (section === "tournaments" && game) {
    return html`<${ReplayPage} source=${path} back=${{ href: `/tournaments/${id}`, label: "Back to the tournament" }} />`;
  }
  if (section === "tournaments") return id ? html`<${TournamentPage} id=${id} />` : html`<${TournamentList} />`;
  return html`<${Home} />`;
}

function App() {
  const path = usePath();
  return html`<${Header} path=${path} /><main key=${path}>${page(path)}</main><${Toast} />`;
}

loadGames().then(
  () => render(html`<${App} />`, document.body),
  (problem) =>
    render(html`<main><${Notice} title="Parlor could not load" text=${problem.message} /></main>`, document.body),
);
