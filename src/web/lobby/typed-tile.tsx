import type { VNode } from "preact";
import type { Match } from "../../protocol/leagues/match.js";
import { latestGame, progressText, totalOf } from "../shared/sheet/typed-match.js";
import { Tile } from "./tile.js";

/** A match that has only totals: its latest game, and the series once it is over. */
export function TypedTile({ match, lanes }: { match: Match; lanes: number[] }): VNode {
  const isFinal = match.status === "finished";
  const rows = match.sides.map((side) => ({
    name: side.team,
    total: isFinal ? side.series.total : (totalOf(side, latestGame(match)) ?? null),
    points: side.points,
  }));
  const hasSeries = match.sides.some(({ games }) => games.length > 1);
  return <Tile lanes={lanes} status={isFinal && hasSeries ? "Final series" : progressText(match)} rows={rows} />;
}
