import { MAX_GAMES_PER_MATCH, MAX_TEAMS } from "../../../league/season/season.js";
import { joinRows } from "../../../league/season/slots.js";
import type { NameQuestion } from "../../../protocol/files/import.js";
import { giveWay } from "../../platform/background/pace.js";
import { identify, type Directory, type FileBowler } from "./bowlers.js";
import { refuseFile, wholeFile, type Findings } from "./findings.js";
import { gameNumberOf } from "./headings.js";
import { placeLines, teamSizeOf } from "./lineup.js";
import { teamKey } from "./names.js";
import { lineIn, type FileLine, type Shape } from "./score-row.js";
import { sidesOf, type FileSide } from "./sides.js";
import { namesBowlers, readTable, type Layout } from "./table.js";
import { weeksOf, type Calendar } from "./weeks.js";

export interface ScoresFile {
  sides: FileSide[];
  teamSize: number;
  /** The games of a match. */
  games: number;
  bowlers: Map<string, FileBowler>;
  questions: NameQuestion[];
}

export interface ScoresContext extends Omit<Shape, "games">, Calendar, Directory {
  /** Left out, there are as many as the file has columns for. */
  games?: number;
  /** The league's own name for a team that the file may give another way, such as by its number. */
  teamName(written: string): string;
}

const layout: Layout = {
  reads: (field) => !["series", "average", "entering average", "group"].includes(field),
  lack(fields) {
    if (!namesBowlers(fields)) return 'No column is headed "bowler" or "name".';
    const games = [...fields].map(gameNumberOf).filter(Boolean);
    if (games.length === 0 && fields.has("series")) {
      return 'There are series totals but no games. Points go game by game, so add "game 1", "game 2" and so on.';
    }
    const gap = Array.from({ length: games.length || 1 }, (_, index) => index + 1).find((n) => !games.includes(n));
    if (gap) return `No column is headed "game ${gap}".`;
    if (!fields.has("week") && !fields.has("date")) return 'No column is headed "week" or "date".';
    return fields.has("team") || fields.has("team number") ? null : 'No column is headed "team".';
  },
};

export async function readScores(bytes: Uint8Array, context: ScoresContext, findings: Findings): Promise<ScoresFile> {
  const table = await readTable(bytes, layout, findings);
  const shape = { ...context, games: context.games ?? Math.min(table.games, MAX_GAMES_PER_MATCH) };
  const lines: FileLine[] = [];
  const teams = new Set<string>();
  const teamsByNumber = new Map(table.rows.map((row) => [row.text("team number"), row.text("team")]));
  for (const [row, when] of await weeksOf(table.rows, context)) {
    const line = lineIn(row, when, table.games, shape, findings);
    await giveWay();
    if (!line) continue;
    line.team = context.teamName(line.team);
    line.opponent &&= context.teamName(teamsByNumber.get(line.opponent) || line.opponent);
    teams.add(teamKey(line.team));
    lines.push(line);
  }
  if (teams.size > MAX_TEAMS)
    refuseFile(wholeFile, `The file has ${teams.size} teams. A league has at most ${MAX_TEAMS}.`);

  const reliefs = lines.flatMap(({ relief }) => relief ?? []);
  const { bowlerOf, questions } = await identify([...lines, ...reliefs], context);
  for (const line of lines) {
    const { relief } = line;
    line.bowlerId = bowlerOf.get(line)?.id ?? null;
    const shared = relief && line.games[relief.game - 1];
    if (shared) shared.relief = { bowlerId: bowlerOf.get(relief)?.id ?? null, frames: relief.frames };
  }

  const sides = await sidesOf(lines);
  const teamSize = context.teamSize ?? teamSizeOf(sides.map((side) => side.lines));
  for (const side of sides) {
    placeLines(side.lines, teamSize);
    side.lines = joinRows(side.lines);
    await giveWay();
  }
  if (sides.length === 0) {
    findings.refuseIfAny();
    refuseFile(wholeFile, "There are no teams' rows under the headings.");
  }
  const bowlers = new Map([...bowlerOf.values()].map((bowler) => [bowler.id, bowler]));
  return { sides, teamSize, games: shape.games, bowlers, questions };
}
