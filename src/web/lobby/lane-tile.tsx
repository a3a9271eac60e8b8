import type { VNode } from "preact";
import type { LaneSummary } from "../../protocol/lanes/lane.js";
import { disciplines } from "../../protocol/sport.js";
import { gameUp, pointsText } from "../shared/sheet/reading.js";
import { Fit } from "../shared/ui/tv/fit.js";

const MOST_ROWS = 4;

export interface TileRow {
  name: string;
  total: number;
  points?: number;
}

export function Tile({ lanes, status, rows }: { lanes: number[]; status: string; rows: TileRow[] }): VNode {
  const best = Math.max(1, ...rows.map(({ total }) => total));
  return (
    <section class={`tile rows-${rows.length}`} aria-label={`Lane ${lanes.join(" and ")}`}>
      <b class="tile-lanes">
        {lanes.map((lane) => (
          <span>{lane}</span>
        ))}
      </b>
      <div class="tile-body">
        <Fit class="eyebrow" text={status} />
        {rows.map(({ name, total, points }) => (
          <div class={total === best ? "tile-row ahead" : "tile-row"}>
            <Fit text={name} />
            {points !== undefined && <small>{pointsText(points)} pt</small>}
            <b>{total}</b>
          </div>
        ))}
      </div>
    </section>
  );
}

export function LaneTile({ lane: { number, sheet, inService } }: { lane: LaneSummary }): VNode {
  if (!sheet) return <Tile lanes={[number]} status={inService ? "Open" : "Out of service"} rows={[]} />;

  const { match, up } = sheet;
  const game = match?.game ?? gameUp(sheet);
  const frame = Math.min(...up.filter((turn) => turn.game === game).map((turn) => turn.frame), 10);
  const progress =
    sheet.status === "open" ? `${sheet.lines[0]?.games.length === 1 ? "" : `Game ${game} · `}Frame ${frame}` : "Final";
  if (match) {
    const sides = match.sides.map(({ team, totals, points }) => ({ name: team, total: totals[game - 1] ?? 0, points }));
    return <Tile lanes={sheet.lanes} status={progress} rows={sides} />;
  }

  const rows = sheet.lines
    .flatMap(({ name, games }) => (games[game - 1]?.kind === "out" ? [] : { name, total: games[game - 1]?.total ?? 0 }))
    .sort((a, b) => b.total - a.total);
  const status = [
    sheet.discipline !== "tenpin" && disciplines[sheet.discipline].title,
    progress,
    rows.length > MOST_ROWS && `+${rows.length - MOST_ROWS} more`,
  ];
  return <Tile lanes={sheet.lanes} status={status.filter(Boolean).join(" · ")} rows={rows.slice(0, MOST_ROWS)} />;
}
