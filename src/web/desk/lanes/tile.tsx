import type { JSX } from "preact";
import type { BridgeState } from "../../../protocol/centre/floor.js";
import type { LaneSummary } from "../../../protocol/lanes/lane.js";
import { usePracticeLeft } from "../../shared/sheet/practice.js";
import { gameUp, lanesText, linesOn, type AnySheet } from "../../shared/sheet/reading.js";
import { elapsedText } from "./words.js";

interface TileProps {
  /** One lane, or a pair that has one sheet. */
  lanes: LaneSummary[];
  minutes?: number;
  bridges: BridgeState[];
  /** The message for every screen, which is not worth a mark on each lane. */
  common: string | null;
  onOpen: () => void;
}

function stateOf(lanes: LaneSummary[], practiceLeft: string | undefined): string {
  const { inService, sheet } = lanes[0]!;
  if (!inService) return "Out of service";
  if (!sheet) return "Free";
  if (sheet.status !== "open") return "Finished";
  if (practiceLeft) return `Practice ${practiceLeft}`;
  const up = sheet.up.find(({ lane }) => lanes.some(({ number }) => number === lane));
  return up ? `Game ${up.game}, frame ${up.frame}` : `Game ${gameUp(sheet, lanes[0]!.number)}`;
}

function Party({ sheet, lanes }: { sheet: AnySheet; lanes: number[] }): JSX.Element {
  const { match } = sheet;
  if (match && !match.bankedOn) {
    const first = sheet.lanes[0]!;
    if (!lanes.includes(first)) return <span class="muted">With lane {first}</span>;
    return (
      <>
        {match.sides.map(({ teamId, team, series }) => (
          <span class="team" key={teamId}>
            <bdi>{team}</bdi> <b>{series}</b>
          </span>
        ))}
      </>
    );
  }
  const lines = lanes.flatMap((lane) => linesOn(sheet, lane));
  const names = [...new Set(lines)].map(({ name }) => name).join(", ");
  const words = lines.every(({ unnamed }) => unnamed) ? `Party of ${lines.length}` : names;
  return <span class="party">{match ? `Pre-bowl: ${names}` : words}</span>;
}

/** A lane at a glance. Choosing it shows all that can be done there. */
export function Tile({ lanes, minutes, bridges, common, onOpen }: TileProps): JSX.Element {
  const { inService, sheet } = lanes[0]!;
  const numbers = lanes.map(({ number }) => number);
  const practiceLeft = usePracticeLeft(sheet);
  const calls = lanes.flatMap(({ call }) => call?.to ?? []);
  const kind = calls.length > 0 ? "calling" : inService ? (sheet?.status ?? "free") : "broken";
  return (
    <button type="button" class={`tile ${kind} ${lanes.length > 1 ? "whole" : ""}`} onClick={onOpen}>
      <span class="tile-head">
        <b>
          <span class="visually-hidden">{lanesText(numbers).split(" ")[0]} </span>
          {numbers.join("–")}
        </b>{" "}
        {bridges.map(({ lane, alive }) => (
          <i key={lane} class={alive ? "alive" : "silent"} title={`Bridge ${alive ? "alive" : "silent"}`} />
        ))}
        {sheet && minutes !== undefined && <small>{elapsedText(minutes)}</small>}
      </span>{" "}
      <span class="state">{stateOf(lanes, practiceLeft)}</span> {sheet && <Party sheet={sheet} lanes={numbers} />}{" "}
      <span class="marks">
        {calls.length > 0 && <b class="error">Calls the {calls[0]} </b>}
        {bridges.some(({ alive }) => !alive) && <b class="error">Bridge silent </b>}
        {lanes.some(({ message }) => message !== common) && "Message up"}
      </span>
    </button>
  );
}
