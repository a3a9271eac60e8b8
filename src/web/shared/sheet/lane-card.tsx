import type { ComponentChildren, JSX } from "preact";
import type { LaneSummary } from "../../../protocol/lanes/lane.js";
import { disciplines } from "../../../protocol/sport.js";
import { gameUp, linesOn } from "./reading.js";
import "./lane-card.css";

function stateOf({ number, inService, sheet }: LaneSummary): string {
  if (!inService) return "Out of service";
  if (!sheet) return "Free";
  if (sheet.status !== "open") return "Finished";
  const up = sheet.up.find(({ lane }) => lane === number);
  if (!up && !sheet.match) return "Nobody is up";
  return `Game ${gameUp(sheet, number)}${up ? `, frame ${up.frame}` : ""}`;
}

function Totals({ sheet, lane }: { sheet: NonNullable<LaneSummary["sheet"]>; lane: number }): JSX.Element {
  const game = gameUp(sheet, lane) - 1;
  const rows = sheet.match
    ? sheet.match.sides.map(({ teamId, team, totals }) => ({ id: teamId, name: team, total: totals[game] }))
    : linesOn(sheet, lane)
        .filter(({ games }) => games[game]?.kind !== "out")
        .map(({ id, name, games }) => ({ id, name, total: games[game]?.total }));
  return (
    <>
      <p class="eyebrow">{sheet.match?.league ?? disciplines[sheet.discipline].title}</p>
      <ul>
        {rows.map(({ id, name, total }) => (
          <li key={id} class={sheet.up.some((up) => up.line === id) ? "is-up" : undefined}>
            <bdi>{name}</bdi> <b>{total}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

/** One lane at a glance, with whatever can be done about it underneath. */
export function LaneCard({ lane, children }: { lane: LaneSummary; children: ComponentChildren }): JSX.Element {
  return (
    <section
      class={`lane-card ${lane.inService ? (lane.sheet?.status ?? "") : "broken"}`}
      aria-label={`Lane ${lane.number}`}
    >
      <h3>
        Lane {lane.number} <span>{stateOf(lane)}</span>
      </h3>
      {lane.sheet && <Totals sheet={lane.sheet} lane={lane.number} />}
      <footer>{children}</footer>
    </section>
  );
}
