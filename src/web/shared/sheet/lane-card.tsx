import type { ComponentChildren, JSX } from "preact";
import type { LaneSummary } from "../../../protocol/lanes/lane.js";
import { disciplines } from "../../../protocol/sport.js";
import { crossesLanes, gameUp, linesOn, seriesOf } from "./reading.js";
import "./lane-card.css";

function stateOf({ number, inService, sheet }: LaneSummary, bookedFor?: string): string {
  if (!inService) return "Out of service";
  if (!sheet) return bookedFor ? "League today" : "Free";
  if (sheet.status !== "open") return "Finished";
  const up = sheet.up.find(({ lane }) => lane === number);
  if (!up && !crossesLanes(sheet)) return "Nobody is up";
  return `Game ${gameUp(sheet, number)}${up ? `, frame ${up.frame}` : ""}`;
}

function Totals({ sheet, lane }: { sheet: NonNullable<LaneSummary["sheet"]>; lane: number }): JSX.Element {
  const game = gameUp(sheet, lane) - 1;
  const isOpen = sheet.status === "open";
  const rows =
    sheet.match && !sheet.match.bankedOn
      ? sheet.match.sides.map(({ teamId, team, totals, series }) => ({
          id: teamId,
          name: team,
          total: isOpen && !sheet.match!.byTotal ? totals[game] : series,
        }))
      : linesOn(sheet, lane)
          .filter(({ games }) => !isOpen || games[game]?.kind !== "out")
          .map((line) => ({ ...line, total: isOpen ? line.games[game]?.total : seriesOf(line) }));
  return (
    <>
      <p class="eyebrow">{sheet.tournament?.name ?? sheet.match?.league ?? disciplines[sheet.discipline].title}</p>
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

interface LaneCardProps {
  lane: LaneSummary;
  /** The league that has it today. */
  bookedFor?: string;
  children: ComponentChildren;
}

/** One lane at a glance, with whatever can be done about it underneath. */
export function LaneCard({ lane, bookedFor, children }: LaneCardProps): JSX.Element {
  return (
    <section
      class={`lane-card ${lane.inService ? (lane.sheet?.status ?? "") : "broken"}`}
      aria-label={`Lane ${lane.number}`}
    >
      <h3>
        Lane {lane.number} <span>{stateOf(lane, bookedFor)}</span>
      </h3>
      {lane.sheet && <Totals sheet={lane.sheet} lane={lane.number} />}
      {!lane.sheet && bookedFor && <p class="eyebrow">{bookedFor}</p>}
      <footer>{children}</footer>
    </section>
  );
}
