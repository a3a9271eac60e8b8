import { MAX_GAMES_PER_MATCH, MAX_TEAMS } from "../../../league/season/season.js";
import { joinRows } from "../../../league/season/slots.js";
import { giveWay } from "../../platform/background/pace.js";
import type { Totals } from "./body.js";
import { identify, type FileBowler } from "./bowlers.js";
import type { Directory } from "./directory.js";
import { refuseFile, wholeFile } from "./findings.js";
import { settleDoubtfulScores } from "./gaps.js";
import type { Grid } from "./grid.js";
import type { Intake } from "./intake.js";
import { placeLines, teamSizeOf } from "./lineup.js";
import { teamKey } from "./names.js";
import { isUnused, lineIn, type FileLine, type Shape } from "./score-row.js";
import { sidesOf, type FileSide } from "./sides.js";
import { readTable, type Table } from "./table.js";
import { withTeams } from "./teamless.js";
import { weeksOf, type Calendar } from "./weeks.js";

export interface ScoresFile {
  sides: FileSide[];
  /** As the file has them, even where a bowler has several in one match. */
  lines: FileLine[];
  totals: Totals[];
  teamSize: number;
  /** The games of a match. */
  games: number;
  bowlers: Map<string, FileBowler>;
}

export interface ScoresContext extends Omit<Shape, "games">, Calendar {
  /** Left out, there are as many as the file has columns for. */
  games?: number;
  directory: Directory;
}

function gamesOf({ rows, games: columns }: Table): number {
  let games = columns;
  while (games > 1 && rows.every((row) => isUnused(row, games))) games--;
  return games;
}

async function linesOf(table: Table, shape: Shape & ScoresContext, { findings }: Intake): Promise<FileLine[]> {
  // The league's own name for a team that the file may give another way, such as by its number.
  const teamName = (written: string): string => shape.directory.team(written)?.name ?? written;
  const teamsByNumber = new Map(table.rows.map((row) => [row.text("team number"), row.text("team")]));
  const lines: FileLine[] = [];
  for (const [row, when] of await weeksOf(table.rows, shape)) {
    const line = lineIn(row, when, table.games, shape, findings);
    await giveWay();
    if (!line) continue;
    line.team = teamName(line.team);
    line.opponent &&= teamName(teamsByNumber.get(line.opponent) || line.opponent);
    lines.push(line);
  }
  const teams = new Set(lines.map(({ team }) => team).filter(Boolean));
  const count = new Set([...teams].map(teamKey)).size;
  if (count > MAX_TEAMS) refuseFile(wholeFile, `The file has ${count} teams. A league has at most ${MAX_TEAMS}.`);
  return lines;
}

/** A wide sheet has a place for every bowler in every week, so a blank there says nothing by itself. */
export const isImplied = ({ row, games, forfeit, adjustment }: FileLine): boolean =>
  row.columns.isWide === true && !games.some(Boolean) && !forfeit && !adjustment;

export async function readScores(grids: Grid[], context: ScoresContext, intake: Intake): Promise<ScoresFile> {
  const { findings } = intake;
  const { directory } = context;
  const table = await readTable(grids, { ...context, kind: "scores" }, intake);
  const columns = gamesOf(table);
  const games = context.games ?? Math.min(columns, MAX_GAMES_PER_MATCH);
  if (columns < games)
    findings.note(wholeFile, `A match has ${games} games, and the file has nothing for game ${columns + 1}.`);
  const all = await linesOf(table, { ...context, games }, intake);

  const reliefs = all.flatMap(({ relief }) => relief ?? []);
  const bowlerOf = await identify([...all, ...reliefs], directory, intake);
  for (const line of all) {
    const { relief } = line;
    line.bowlerId = bowlerOf.get(line)?.id ?? null;
    const shared = relief && line.games[relief.game - 1];
    if (shared) shared.relief = { bowlerId: bowlerOf.get(relief)?.id ?? null, frames: relief.frames };
  }
  const lines = withTeams(all, context.teamSize, directory, intake);
  settleDoubtfulScores(lines, intake);

  const isInFile = (side: FileSide): boolean => side.lines.some((line) => !isImplied(line) || line.marks.some(Boolean));
  const sides = (await sidesOf(lines)).filter(isInFile);
  const teamSize = context.teamSize ?? teamSizeOf(sides.map((side) => side.lines));
  for (const side of sides) {
    placeLines(side.lines, teamSize);
    side.lines = joinRows(side.lines);
    await giveWay();
  }
  if (sides.length === 0 && intake.questions.open.length === 0) {
    findings.refuseIfAny();
    refuseFile(wholeFile, "There are no teams' rows under the headings.");
  }
  const bowlers = new Map([...bowlerOf.values()].map((bowler) => [bowler.id, bowler]));
  return { sides, lines, totals: table.totals, teamSize, games, bowlers };
}
