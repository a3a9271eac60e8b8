import type { VNode } from "preact";
import { dotted } from "../../protocol/sharing/words.js";
import { disciplines } from "../../protocol/sport.js";
import { usePracticeLeft } from "../shared/sheet/practice.js";
import { gameUp, linesOn, seriesOf, type AnySheet } from "../shared/sheet/reading.js";
import { Tile } from "./tile.js";

const MOST_ROWS = 4;

function progressOf({ status, up, lines, tournament }: AnySheet, lanes: number[], game: number): string {
  const hasSeries = (lines[0]?.games.length ?? 1) > 1;
  if (status !== "open" && tournament) return tournament.nextLanes ? "Series so far" : "Finished";
  if (status !== "open") return hasSeries ? "Final series" : "Final";
  const frames = up.filter((turn) => turn.game === game && lanes.includes(turn.lane)).map(({ frame }) => frame);
  return `${hasSeries ? `Game ${game} · ` : ""}Frame ${Math.min(...frames, 10)}`;
}

/** A sheet on some of its lanes: the game in play there, and the series once all is over. */
export function SheetTile({ sheet, lanes }: { sheet: AnySheet; lanes: number[] }): VNode {
  const { match } = sheet;
  const practiceLeft = usePracticeLeft(sheet);
  const isOpen = sheet.status === "open";
  const lane = lanes.length === 1 ? lanes[0] : undefined;
  const game = match?.game ?? gameUp(sheet, lane);
  const progress = practiceLeft ? `Practice · ${practiceLeft}` : progressOf(sheet, lanes, game);
  if (match && !match.bankedOn) {
    const sides = match.sides.map(({ team, totals, series, points }) => {
      if (match.byTotal) return { name: team, total: series };
      return practiceLeft ? { name: team } : { name: team, total: isOpen ? totals[game - 1] : series, points };
    });
    const chance = isOpen && !practiceLeft ? match.chance?.game : undefined;
    return <Tile lanes={lanes} status={progress} rows={sides} chance={chance} alone={match.chance?.aloneInGame} />;
  }

  const rows = (lane ? linesOn(sheet, lane) : sheet.lines)
    .filter(({ games }) => !isOpen || games[game - 1]?.kind !== "out")
    .map((line) => ({ name: line.name, total: isOpen ? (line.games[game - 1]?.total ?? 0) : seriesOf(line) }))
    .sort((a, b) => b.total - a.total);
  const status = [
    match ? "Pre-bowl" : sheet.discipline !== "tenpin" && disciplines[sheet.discipline].title,
    progress,
    rows.length > MOST_ROWS && `+${rows.length - MOST_ROWS} more`,
  ];
  return <Tile lanes={lanes} status={dotted(...status)} rows={rows.slice(0, MOST_ROWS)} />;
}
