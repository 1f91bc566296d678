import { html, useState } from "parlor";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Position } from "./position.js";

/** @typedef {import("./replays.js").TeamReplay} TeamReplay */

/**
 * A game to step through, by buttons, slider and keys.
 *
 * @param {{replay: TeamReplay, start: number, betterAt: Map<number, string>, close: () => void}} props
 */
export function Viewer({ replay, start, betterAt, close }) {
  const last = replay.frames.length - 1;
  const [at, setAt] = useState(start);
  const step = (/** @type {number} */ by) => setAt((now) => Math.max(0, Math.min(last, now + by)));
  const controls = [
    { key: "Home", label: "First position", sign: "«", by: -last },
    { key: "ArrowLeft", label: "Previous move", sign: "‹", by: -1 },
    { key: "ArrowRight", label: "Next move", sign: "›", by: 1 },
    { key: "End", label: "Last position", sign: "»", by: last },
  ];

  useLayoutEffect(() => {
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      const control = controls.find(({ key }) => key === event.key);
      if (!control || event.altKey || event.metaKey) return;
      event.preventDefault();
      step(control.by);
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);

  return html`
    <header>
      <div>
        <h2>Game ${replay.number}</h2>
        <p class="quiet">${replay.ending}</p>
        ${replay.overruled && html`<p class="problem">Overruled: ${replay.overruled}</p>`}
      </div>
      <button onClick=${close}>Close</button>
    </header>
    <div class="board"><${Position} replay=${replay} at=${at} better=${betterAt.get(at)} /></div>
    <div class="stepper">
      ${controls.map(({ label, sign, by }) => html`<button aria-label=${label} onClick=${() => step(by)}>${sign}</button>`)}
      <input type="range" aria-label="Move" max=${last} value=${at}
        onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setAt(event.currentTarget.valueAsNumber)} />
      <output>${at} of ${last}</output>
    </div>
    <${Moves} replay=${replay} at=${at} betterAt=${betterAt} jump=${setAt} />`;
}

/**
 * Moves are in the protocol's notation, since that is what the team's program wrote and read.
 *
 * @param {{replay: TeamReplay, at: number, betterAt: Map<number, string>, jump: (at: number) => void}} props
 */
function Moves({ replay, at, betterAt, jump }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const current = list.current?.querySelector("[aria-current=true]") ?? list.current?.firstElementChild;
    // The move to come should be in sight too, if there is room.
    current?.nextElementSibling?.scrollIntoView({ block: "nearest" });
    current?.scrollIntoView({ block: "nearest" });
  }, [at]);

  const { Badge } = replay.look;
  return html`<ol class="moves" ref=${list}>
    ${replay.isStderrCut && html`<li class="quiet">Your stderr is shortened where it shows “…”.</li>`}
    ${replay.frames.map(({ entry, millis }, frame) => {
      if (!entry) return undefined;
      const isOwn = entry.seat === replay.you;
      return html`<li aria-current=${frame === at} class=${isOwn ? "own" : ""}>
        <button tabindex="-1" onClick=${() => jump(frame)}>
          <small>${frame}</small>
          <span class="badge">${Badge && html`<${Badge} seat=${entry.seat} />`}</span>
          <bdi>${replay.players[entry.seat]}</bdi>
          ${entry.left ? html`<b class="problem">forfeits: ${entry.left}</b>` : html`<code>${entry.move}</code>`}
          <small>${millis !== undefined && `${millis} ms`}</small>
        </button>
        ${betterAt.has(frame - 1) && html`<p>Better was <code class="best">${betterAt.get(frame - 1)}</code>.</p>`}
        ${isOwn && entry.left && html`<p>${replay.detail}</p>`}
        ${replay.stderr[frame] && html`<pre>${replay.stderr[frame]}</pre>`}
      </li>`;
    })}
  </ol>`;
}
