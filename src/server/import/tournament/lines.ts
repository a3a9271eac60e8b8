// The rows of a tournament's file, each with the bowler whom it means.
import { numbersTo, sum } from "../../../competition/lists.js";
import { isAbsence, isVacancy } from "../../../protocol/files/reserved.js";
import { disciplines } from "../../../scoring/discipline.js";
import type { Results } from "../../../tournament/results/results.js";
import { MAX_ENTRIES, MAX_STAGE_GAMES, personOf, type Event, type StageOf } from "../../../tournament/tournament.js";
import { labelsOf } from "../../export/tournament.js";
import { giveWay } from "../../platform/background/pace.js";
import type { Reader } from "../../platform/database/database.js";
import { directoryOf } from "../centre.js";
import { identify, type FileBowler } from "../read/bowlers.js";
import type { Directory } from "../read/directory.js";
import { quoted, refuseFile } from "../read/findings.js";
import { filledIn, type Grid } from "../read/grid.js";
import type { Intake } from "../read/intake.js";
import { bowlerKey } from "../read/names.js";
import { isDash } from "../read/numbers.js";
import { choicesOf } from "../read/questions.js";
import { enteringAverage } from "../read/roster.js";
import type { Row } from "../read/row.js";
import { laneIn } from "../read/score-row.js";
import { readTable } from "../read/table.js";

export interface Line {
  row: Row;
  /** What the file calls its entry. */
  label: string | null;
  /** As the file has it. Null on a row that has only a Baker entry's scores. */
  name: string | null;
  bowler: FileBowler | undefined;
  average: number | null;
  games: (number | null)[];
  group: string | null;
  lane: number | null;
}

/** Fewer rows than this may have bowled just their averages. */
const ROWS_TO_TELL_A_MEAN = 3;

/** Every bowler of the tournament is known by name. Of namesakes, this event's own come before the other events'. */
export function directoryOfEvent(db: Reader, results: Results, event: Event): Promise<Directory> {
  const { tournament } = results;
  const peopleIn = (one: Event): { id: string; name: string; team: string | undefined }[] => {
    const labels = labelsOf(results, one);
    return results.entries(one).flatMap((entry) => {
      const team = one.entrySize > 1 ? labels.get(entry.id) : undefined;
      return entry.bowlers.map(({ id }) => ({ ...personOf(tournament, id), team }));
    });
  };
  const own = peopleIn(event);
  const keys = new Set(own.map(({ name }) => bowlerKey(name)));
  const others = tournament.setup.events.flatMap(peopleIn).filter(({ name }) => !keys.has(bowlerKey(name)));
  const people = new Map([...own, ...others].map((person) => [person.id, person]));
  const nothing = { enteringAverage: null, carriedPins: 0, carriedGames: 0, group: null, spells: [] };
  const members = [...people.values()].map((person) => ({ ...person, ...nothing }));
  return directoryOf(db, { members, teams: [], weeks: [], matches: [] });
}

/** A name with nothing beside it may be an entry that has not bowled, or a remark under the table. */
function isRemark(row: Row, hasScores: boolean, { questions, findings }: Intake): boolean {
  const [text = "", another] = filledIn(row.cells);
  if (another !== undefined) return false;
  const isWordy =
    /:|\d[-/.]\d|^\P{L}+$|^(page|printed|generated|exported|end of)\b/iu.test(text) || text.split(" ").length > 5;
  if (!isWordy && !hasScores) return false;
  const answer = questions.ask({
    name: `row: ${text}`,
    kind: "row",
    text: `${quoted(text)} has nothing beside it. Is it a bowler?`,
    place: row.place(),
    choices: choicesOf({ bowler: "A bowler", remark: "No, leave it out" }),
    meanwhile: isWordy ? "It is left out." : "Counted as a bowler.",
  });
  const isLeftOut = answer ? answer === "remark" : isWordy;
  if (isLeftOut) findings.leaveOut(row.place(), `Passed over, as it holds only ${quoted(text)}.`, 1);
  return isLeftOut;
}

function gameIn(row: Row, game: number, best: number): number | null {
  const text = row.text(`game ${game}`);
  return isDash(text) || /^(dn[bsf]|wd|bye)$/i.test(text) ? null : row.whole(`game ${game}`, 0, best);
}

function nameIn(row: Row, { baker }: Event): string | null {
  const text = row.bowlerText();
  if (isVacancy(text) || isAbsence(text))
    return row.problem("bowler", "Every place in an entry needs a bowler's name.");
  if (!text && !baker)
    return row.problem("bowler", 'The bowler\'s name is missing. If this is a row of totals, label it "Total".');
  return row.name("bowler", text);
}

/** A sheet of results often has an average of its own games, and a handicap must never come from that. */
function dropMeans(lines: Line[], { findings }: Intake): void {
  const bowled = ({ games }: Line): number[] => games.filter((pins) => pins !== null);
  const told = lines.filter((line) => line.average !== null && line.row.has("average") && bowled(line).length > 1);
  const isMean = (line: Line): boolean => Math.abs(sum(bowled(line)) / bowled(line).length - line.average!) < 1;
  const varied = told.filter((line) => new Set(bowled(line)).size > 1);
  if (varied.length < ROWS_TO_TELL_A_MEAN || !told.every(isMean)) return;
  const { row } = told[0]!;
  const isAfterGames = row.columns.indexes.get("average")! > row.columns.indexes.get("game 1")!;
  if (!isAfterGames) return;
  const message = 'This is the average of these games, so it is left out. Head an entering one "entering average".';
  findings.leaveOut({ ...row.place("average"), row: null }, message, lines.filter(({ average }) => average).length);
  for (const line of lines) line.average = null;
}

export async function readLines(
  grids: Grid[],
  results: Results,
  at: StageOf,
  directory: Directory,
  intake: Intake,
): Promise<Line[]> {
  const { event, stage } = at;
  const { best } = disciplines[results.tournament.setup.discipline];
  const games = stage.kind === "pins" ? stage.games : results.games(at) || MAX_STAGE_GAMES;
  const table = await readTable(grids, { kind: "entries", directory, best, games, teamSize: event.entrySize }, intake);
  const mostRows = MAX_ENTRIES * (event.entrySize + Number(event.baker));
  const hasScores = table.rows.some((row) => row.text("game 1"));
  const rows = table.rows.filter((row) => !isRemark(row, hasScores, intake));
  if (rows[mostRows])
    refuseFile(rows[mostRows].place(), `${event.name} can take ${MAX_ENTRIES.toLocaleString("en")} entries.`);

  const lines: Line[] = [];
  for (const row of rows) {
    const hasNoLabel = event.entrySize > 1 && !row.teamText();
    lines.push({
      row,
      label: hasNoLabel ? row.problem(row.teamField(), "The entry is missing.") : row.team(),
      name: nameIn(row, event),
      bowler: undefined,
      average: at.number === 1 ? enteringAverage(row, best) : null,
      games: numbersTo(table.games).map((game) => gameIn(row, game, best)),
      group: at.number === 1 ? row.name("group") : null,
      lane: laneIn(row),
    });
    await giveWay();
  }
  dropMeans(lines, intake);

  // Where nobody may enter twice, one name in two teams may be two people.
  const isByTeam = event.entrySize > 1 && !event.reEntry;
  const mentions = lines.map(({ row, name, label }) => ({
    row,
    name,
    team: isByTeam ? label : null,
    id: row.text("bowler id"),
  }));
  const bowlerOf = await identify(mentions, directory, intake, mostRows);
  intake.findings.refuseIfAny();
  return lines.map((line, index) => ({ ...line, bowler: bowlerOf.get(mentions[index]!) }));
}
