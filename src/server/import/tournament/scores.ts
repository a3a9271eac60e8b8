// Where each of a file's games goes.
import { addTo, numbersTo, sum } from "../../../competition/lists.js";
import { counted } from "../../../league/results/words.js";
import type { TypedScore } from "../../../tournament/edits/scores.js";
import { gamesInRound } from "../../../tournament/results/knockout.js";
import type { Results } from "../../../tournament/results/results.js";
import {
  isKnockout,
  nameOfEntry,
  personOf,
  scoreKey,
  type Entry,
  type Knockout,
  type Score,
  type StageOf,
} from "../../../tournament/tournament.js";
import { occasionOf } from "../../../tournament/words.js";
import type { Changes } from "../merge/changes.js";
import type { Line } from "./lines.js";

interface FileScore extends TypedScore {
  line: Line;
  /** The number in its heading, which in a stepladder or a bracket need not be the game's. */
  column: number;
}

function gamesSatOut(results: Results, at: StageOf, stage: Knockout, { id }: Entry): number {
  const first = results.stage(at).meetings.find(({ sides }) => sides.some((side) => side?.row.entry.id === id));
  return sum(numbersTo((first?.round ?? 1) - 1).map((round) => gamesInRound(stage, round)));
}

/** Games are packed, so a row that has only the latest match would land on the entry's first. */
function leavesOutEarlier(results: Results, at: StageOf, entry: Entry, scores: FileScore[]): boolean {
  if (!isKnockout(at.stage) || scores.length === 0) return false;
  const had = (game: number, seat: number): number | null | undefined =>
    entry.scores[scoreKey(at.number, game, seat)]?.pins;
  if (scores.every(({ game, seat, pins }) => (had(game, seat) ?? pins) === pins)) return false;
  const last = Math.max(...scores.map(({ game }) => game));
  const blanks = Math.min(...scores.map(({ column }) => column)) - 1;
  return typeof had(last + 1, 0) === "number" || blanks > gamesSatOut(results, at, at.stage, entry);
}

function scoresIn(results: Results, at: StageOf, entry: Entry, lines: Line[]): FileScore[] {
  const ids = entry.bowlers.map(({ id }) => personOf(results.tournament, id).id);
  const filled = numbersTo(lines[0]!.games.length).filter((column) =>
    lines.some(({ games }) => games[column - 1] !== null),
  );
  return filled.flatMap((column, index) => {
    const game = isKnockout(at.stage) ? index + 1 : column;
    const scores = lines.flatMap((line) => {
      const pins = line.games[column - 1] ?? null;
      const seat = at.event.baker ? 0 : ids.indexOf(line.bowler!.id);
      return pins === null ? [] : { entryId: entry.id, game, seat, pins, line, column };
    });
    if (!at.event.baker) return scores;
    const other = scores.find(({ pins }) => pins !== scores[0]!.pins);
    const rule = `A Baker entry has one score a game, and row ${scores[0]!.line.row.number} says ${scores[0]!.pins}.`;
    other?.line.row.problem(`game ${column}`, rule);
    return scores.slice(0, 1);
  });
}

/** The games of an entry's rows that differ from what it has, each noted in `changes`. A blank takes nothing away. */
export function scoresToType(
  results: Results,
  at: StageOf,
  entry: Entry,
  lines: Line[],
  changes: Changes,
): TypedScore[] {
  const { tournament } = results;
  const { event } = at;
  const scores = scoresIn(results, at, entry, lines);
  if (leavesOutEarlier(results, at, entry, scores)) {
    const advice = "Give all the games that it bowled in this stage, in order.";
    lines[0]!.row.problem(
      "game 1",
      `${nameOfEntry(tournament, entry)} has earlier games that this row lacks. ${advice}`,
    );
    return [];
  }
  const most = results.games(at);
  const added = new Map<Line, number[]>();
  const nameOn = ({ bowler }: Line): string => (event.baker ? nameOfEntry(tournament, entry) : bowler!.name);

  function faultOf(line: Line, game: number, now: Score | undefined): string | undefined {
    if (event.allEvents) return `${event.name} takes its scores from the other events.`;
    if (game > most) return `${occasionOf(at)} has only ${counted(most, "game")}.`;
    return now?.pins === null ? `Game ${game} of ${nameOn(line)} is on the lanes. Use its console.` : undefined;
  }
  const typed = scores.flatMap(({ line, column, ...score }) => {
    const { game, seat, pins } = score;
    const now = entry.scores[scoreKey(at.number, game, seat)];
    if (now?.pins === pins) return [];
    const fault = faultOf(line, game, now);
    if (fault) return line.row.problem(`game ${column}`, fault) ?? [];
    const message = `Game ${game} of ${nameOn(line)} changes from ${now?.pins} to ${pins}.`;
    if (now) changes.change("games", line.row, message);
    else addTo(added, line, pins!);
    if (now?.sheetId) changes.replacesBowled.push({ ...line.row.place(`game ${column}`), message });
    return score;
  });
  for (const [line, games] of added)
    changes.add("games", line.row, `${nameOn(line)} bowls ${games.join(", ")}.`, games.length);
  return typed;
}
