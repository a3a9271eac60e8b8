import type { VNode } from "preact";
import type { LaneSummary } from "../../protocol/lanes/lane.js";
import { crossesLanes, timeText, type AnySheet } from "../shared/sheet/reading.js";
import { fixtureOn, type Fixture } from "../shared/sheet/tonight.js";
import { SheetTile } from "./sheet-tile.js";
import { Tile } from "./tile.js";
import { TypedTile } from "./typed-tile.js";

/** A match, or a squad's pair, is one tile for its pair. A party's lanes go at their own pace, so each has its own until the end. */
const lanesOfTile = (sheet: AnySheet, lane: number): number[] =>
  crossesLanes(sheet) || sheet.status !== "open" ? sheet.lanes : [lane];

function FixtureTile({ fixture, lanes }: { fixture: Fixture; lanes: number[] }): VNode {
  const { match, league, time, teams } = fixture;
  if (match) return <TypedTile match={match} lanes={lanes} />;
  const status = time ? `League at ${timeText(time)}` : "League today";
  return <Tile lanes={lanes} status={status} bookedFor={league} rows={teams.map((name) => ({ name }))} />;
}

/** What is on every lane, in order. A league in another house may bowl on lanes that this centre does not have. */
export function laneTiles(lanes: LaneSummary[], tonight: Fixture[]): VNode[] {
  const fixtures = tonight.filter(({ matchId }) => !lanes.some(({ sheet }) => sheet?.matchId === matchId));
  const laneOf = (number: number): LaneSummary | undefined => lanes.find((lane) => lane.number === number);
  const isFree = (number: number): boolean => !laneOf(number)?.sheet && laneOf(number)?.inService !== false;
  const numbers = new Set([...lanes.map(({ number }) => number), ...fixtures.flatMap((fixture) => fixture.lanes)]);

  function tileAt(number: number): VNode[] {
    const sheet = laneOf(number)?.sheet;
    if (sheet) {
      const shared = lanesOfTile(sheet, number);
      return shared[0] === number ? [<SheetTile key={number} sheet={sheet} lanes={shared} />] : [];
    }
    const fixture = isFree(number) ? fixtureOn(number, fixtures) : undefined;
    if (fixture) {
      const shared = fixture.lanes.filter((lane) => isFree(lane) && fixtureOn(lane, fixtures) === fixture);
      return shared[0] === number ? [<FixtureTile key={number} fixture={fixture} lanes={shared} />] : [];
    }
    return [<Tile key={number} lanes={[number]} status={isFree(number) ? "Free" : "Out of service"} rows={[]} />];
  }

  return [...numbers].sort((a, b) => a - b).flatMap(tileAt);
}
