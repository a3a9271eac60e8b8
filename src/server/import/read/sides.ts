import { giveWay } from "../../platform/background/pace.js";
import { quoted } from "./findings.js";
import { MAX_ROWS_A_SIDE } from "./lineup.js";
import { teamKey } from "./names.js";
import type { Row } from "./row.js";
import type { FileLine } from "./score-row.js";

/** One team's rows in one week. */
export interface FileSide {
  /** Its first row. */
  row: Row;
  week: number;
  team: string;
  opponent: string | null;
  lane: number | null;
  lines: FileLine[];
}

function join(side: FileSide, line: FileLine): void {
  const earlier = `An earlier row of ${quoted(side.team)} in week ${side.week} has`;
  if (side.opponent && line.opponent && teamKey(side.opponent) !== teamKey(line.opponent)) {
    line.row.problem("opponent", `${earlier} the opponent ${quoted(side.opponent)}.`);
  }
  if (side.lane && line.lane && Math.abs(side.lane - line.lane) > 1) {
    line.row.problem("lane", `${earlier} lane ${side.lane}.`);
  }
  side.opponent ??= line.opponent;
  side.lane ??= line.lane;
  if (side.lines.length < MAX_ROWS_A_SIDE) side.lines.push(line);
  else line.row.problem("team", `${quoted(side.team)} has more than ${MAX_ROWS_A_SIDE} rows in week ${side.week}.`);
}

export async function sidesOf(lines: FileLine[]): Promise<FileSide[]> {
  const sides = new Map<string, FileSide>();
  for (const line of lines) {
    const { row, week, team } = line;
    const key = `${week} ${teamKey(team)}`;
    const side = sides.get(key) ?? { row, week, team, opponent: null, lane: null, lines: [] };
    sides.set(key, side);
    join(side, line);
    await giveWay();
  }
  return [...sides.values()];
}

/** Checks that nobody has two rows among the sides of one match. */
export function checkBowlsOnce(sides: FileSide[]): void {
  const rowOf = new Map<string, Row>();
  for (const { bowlerId, name, row, week } of sides.flatMap((side) => side.lines)) {
    if (bowlerId === null) continue;
    const earlier = rowOf.get(bowlerId);
    if (!earlier) rowOf.set(bowlerId, row);
    else
      row.problem("bowler", `${quoted(name ?? "")} is twice in one match of week ${week}: see row ${earlier.number}.`);
  }
}
