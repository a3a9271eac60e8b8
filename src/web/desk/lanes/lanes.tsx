import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BridgeState } from "../../../protocol/centre/floor.js";
import type { Key } from "../../../protocol/keys/key.js";
import type { LaneSummary } from "../../../protocol/lanes/lane.js";
import type { TonightsMatch } from "../../../protocol/leagues/match.js";
import { api } from "../../shared/api/client.js";
import { usePolled } from "../../shared/api/use-polled.js";
import { useTopic } from "../../shared/live/hooks.js";
import { ActionButton } from "../../shared/ui/forms/action-button.js";
import { DialogButton } from "../../shared/ui/forms/dialog.js";
import { ClosedSheets } from "./closed-sheets.js";
import { FirstSteps } from "./first-steps.js";
import { LaneDialog } from "./lane-dialog.js";
import { MessageForm } from "./message.js";
import { SquadsToday } from "./squads-today.js";
import { Tile } from "./tile.js";
import { Tonight } from "./tonight.js";
import { bookingText } from "./words.js";
import "./floor.css";

/** A bridge's heartbeat. */
const FLOOR_EVERY_MS = 10_000;

/** The lanes two by two, as the house is built. */
function pairsOf(lanes: LaneSummary[]): LaneSummary[][] {
  const pairOf = ({ number }: LaneSummary): number => Math.ceil(number / 2);
  return [...new Set(lanes.map(pairOf))].map((pair) => lanes.filter((lane) => pairOf(lane) === pair));
}

/** A pair with one sheet is one tile. */
function tilesOf(pair: LaneSummary[]): LaneSummary[][] {
  const [left, right] = pair;
  return left!.sheet && left!.sheet.id === right?.sheet?.id ? [pair] : pair.map((lane) => [lane]);
}

/** Differs once a tile has other lanes or another sheet, so that its dialog closes and is never about something else. */
const nameOfTile = (lanes: LaneSummary[]): string => `${lanes.map(({ number }) => number)} ${lanes[0]!.sheet?.id}`;

const isAmong = (lanes: LaneSummary[], lane: number): boolean => lanes.some(({ number }) => number === lane);

export function LanesPage({ own }: { own: Key }): JSX.Element | null {
  const centre = useTopic("centre").view;
  const lanes = centre?.lanes ?? [];
  const [beats, setBeats] = useState(0);
  const [chosen, choose] = useState<string>();
  const sheetIds = lanes.map(({ sheet }) => sheet?.id).join();
  const floor = usePolled("GET /centre/floor", {}, `${sheetIds} ${beats}`);
  const booked = (usePolled("GET /centre/tonight", {}, sheetIds) ?? []).filter(
    ({ matchId }) => !lanes.some(({ sheet }) => sheet?.matchId === matchId && !sheet.match!.bankedOn),
  );
  const tiles = pairsOf(lanes).flatMap(tilesOf);
  const open = tiles.find((tile) => nameOfTile(tile) === chosen);

  useEffect(() => {
    const timer = setInterval(() => setBeats((count) => count + 1), FLOOR_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (!open) choose(undefined);
  }, [open === undefined]);
  if (!centre) return null;

  const finished = [...new Set(lanes.flatMap(({ sheet }) => (sheet?.status === "finished" ? sheet.id : [])))];
  const bookedOn = (some: LaneSummary[]): TonightsMatch[] =>
    booked.filter((match) => match.lanes.some((lane) => isAmong(some, lane)));
  const bridgesOn = (some: LaneSummary[]): BridgeState[] =>
    floor?.bridges.filter(({ lane }) => isAmong(some, lane)) ?? [];
  return (
    <div class="floor-page">
      {own.role === "admin" && <FirstSteps />}
      <div class="title-row">
        <h1>Lanes</h1>
        {centre.message && <q>{centre.message}</q>}
        <div class="buttons">
          <ActionButton
            class={finished.length > 0 ? "primary" : undefined}
            disabled={finished.length === 0}
            onAct={() => api("POST /lanes/close-finished", { body: { sheetIds: finished } })}
          >
            Close all finished{finished.length > 0 && ` (${finished.length})`}
          </ActionButton>
          <DialogButton label="Closed today" wide>
            {(close) => <ClosedSheets lanes={lanes} onDone={close} />}
          </DialogButton>
          <DialogButton label="Message" title="Message for every screen">
            {(close) => <MessageForm showing={centre.message} onDone={close} />}
          </DialogButton>
        </div>
      </div>
      <Tonight booked={booked} lanes={lanes} />
      <SquadsToday lanes={lanes} />
      <div class="floor">
        {pairsOf(lanes).map((pair) => (
          <div class="pair" key={pair[0]!.number}>
            {tilesOf(pair).map((tile) => (
              <Tile
                key={tile[0]!.number}
                lanes={tile}
                minutes={floor?.sheets.find(({ id }) => id === tile[0]!.sheet?.id)?.minutes}
                bridges={bridgesOn(tile)}
                common={centre.message}
                onOpen={() => choose(nameOfTile(tile))}
              />
            ))}
            {bookedOn(pair)
              .slice(0, 1)
              .map((match) => (
                <p class="booked" key={match.matchId}>
                  <bdi>{bookingText(match)}</bdi>
                </p>
              ))}
          </div>
        ))}
      </div>
      {open && (
        <LaneDialog
          own={own}
          centre={centre}
          lanes={open}
          booked={bookedOn(open)}
          bridges={bridgesOn(open)}
          onClose={() => choose(undefined)}
        />
      )}
    </div>
  );
}
