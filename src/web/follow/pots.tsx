import type { VNode } from "preact";
import type { Duel, Entrant } from "../../protocol/pots/views.js";
import "./pots.css";

const OUTCOMES = { won: "Won", lost: "Lost", tied: "Tied" };

function verdictOf({ outcome, lead, opponents }: Duel): string {
  if (lead === null) return outcome && opponents.length === 0 ? "Bye" : "";
  if (outcome) return lead === 0 ? OUTCOMES[outcome] : `${OUTCOMES[outcome]} by ${Math.abs(lead)}`;
  return lead === 0 ? "Level" : `${lead > 0 ? "Up" : "Down"} ${Math.abs(lead)}`;
}

function scoreText({ pins, frames }: Duel["own"]): string {
  if (frames === null) return String(pins);
  return frames === 0 ? "no score yet" : `${pins} in frame ${frames}`;
}

function DuelRow({ duel }: { duel: Duel }): VNode {
  const { game, round, brackets, own, opponents, lead, outcome } = duel;
  const tone = outcome === "lost" || (lead ?? 0) < 0 ? "down" : lead ? "up" : "";
  return (
    <li class={outcome ? "decided" : undefined}>
      <div>
        {opponents.length === 0 && !outcome && "Waiting for an opponent"}
        {opponents.map((opponent) => (
          <p>
            v <bdi>{opponent.name}</bdi> <span class="muted">{scoreText(opponent)}</span>
          </p>
        ))}
        <small>
          {round === 3 ? "Final" : `Round ${round}`}, game {game} · {brackets.length > 1 ? "brackets" : "bracket"}{" "}
          {brackets.join(", ")} · you: {scoreText(own)}
        </small>
      </div>
      <b class={tone}>{verdictOf(duel)}</b>
    </li>
  );
}

/** Those that are decided fold away while any is in play. */
function Duels({ duels }: { duels: Duel[] }): VNode {
  const rows = (some: Duel[]): VNode => (
    <ul class="duels">
      {some.map((duel) => (
        <DuelRow duel={duel} />
      ))}
    </ul>
  );
  const [inPlay, decided] = [duels.filter(({ outcome }) => !outcome), duels.filter(({ outcome }) => outcome)];
  if (inPlay.length === 0 || decided.length === 0) return rows(duels);
  return (
    <>
      {rows(inPlay)}
      <details>
        <summary>Earlier rounds</summary>
        {rows(decided)}
      </details>
    </>
  );
}

/** One line for the top of the page, which leads down to the rest. */
export function BracketsAtStake({ pots }: Entrant): VNode | null {
  const inPlay = pots.filter(({ alive, duels }) => alive && duels.some(({ outcome }) => !outcome));
  if (inPlay.length === 0) return null;
  return (
    <a class="brackets-at-stake" href="#pots">
      {inPlay.map(({ name, summary }) => `${name}: ${summary.toLowerCase()}`).join(" · ")}
    </a>
  );
}

export function Pots({ pots }: Entrant): VNode | null {
  if (pots.length === 0) return null;
  return (
    <div id="pots" class="stack own-pots">
      {pots.map(({ id, name, summary, lines, duels }) => (
        <section key={id} class="panel" aria-label={name}>
          <div class="heading">
            <h2 class="eyebrow">{name}</h2>
            <b>{summary || (lines.length === 0 && "Entered")}</b>
          </div>
          {lines.map((line) => (
            <p>{line}</p>
          ))}
          <Duels duels={duels} />
        </section>
      ))}
    </div>
  );
}
