// A tournament's squad, as the field of its pots.
import { numbersTo } from "../competition/lists.js";
import type { Sheet } from "../play/sheet.js";
import { entriesIn } from "../tournament/lanes/squads.js";
import { cellsOf, isScored, type Cell } from "../tournament/results/cells.js";
import { liveOn } from "../tournament/results/pace.js";
import type { Results } from "../tournament/results/results.js";
import { isClosed } from "../tournament/results/status.js";
import { personOf, stageOf, type Entry, type Squad, type StageOf } from "../tournament/tournament.js";
import { fieldOf, goneBowlers, MISSED, NOT_BOWLED, type Field, type FieldBowler, type FieldGame } from "./field.js";

/** Why a stage's squads can have no pots, if they cannot. */
export function unfitnessOf({ event, stage }: StageOf): string | null {
  if (stage.kind !== "pins") return "Pots run on a stage of total pins, in which everybody bowls the same games.";
  return event.baker ? `In ${event.name} a team bowls one line, so nobody has a score of their own for a pot.` : null;
}

/** `sheets` are those on the lanes. `others` names those who have left the squad. */
export function fieldOfSquad(results: Results, squad: Squad, sheets: Sheet[], others: Map<string, string>): Field {
  const { tournament } = results;
  const at = stageOf(tournament, squad.eventId, squad.stage);
  const games = results.games(at);
  const live = liveOn(sheets);
  const laneOf = ({ starts }: Entry): number => starts[at.number]!.lane ?? Infinity;
  // Its format may have been changed since a pot was sold.
  const entries = unfitnessOf(at) ? [] : entriesIn(results, squad).sort((a, b) => laneOf(a) - laneOf(b));
  const rows = entries.map((entry) => ({ entry, cells: cellsOf(tournament, at, entry, games) }));
  const wasBowled = numbersTo(games).map((game) => rows.some(({ cells }) => cells[game - 1]!.some(isScored)));

  function gamesOf({ withdrawn }: Entry, own: Cell[]): FieldGame[] {
    const latest = own.findLastIndex(isScored);
    return own.map((cell, index) => {
      if (isScored(cell)) return { scratch: cell.score!.pins!, finished: true, frames: 0 };
      const progress = live(cell);
      if (progress) return { scratch: progress.pins, finished: false, frames: progress.framesBegun };
      // Totals are typed in any order, so others having finished does not make a blank a missed game.
      const isPast = withdrawn || isClosed(tournament, at) || index < latest;
      return isPast && !cell.score && wasBowled[index] ? MISSED : NOT_BOWLED;
    });
  }

  const bowlers = new Map<string, FieldBowler>();
  for (const { entry, cells } of rows) {
    for (const [seat, bowler] of entry.bowlers.entries()) {
      const { id, name } = personOf(tournament, bowler.id);
      // Whoever has withdrawn may be in the squad again, in another entry.
      if (entry.withdrawn && bowlers.has(id)) continue;
      const own = cells.map((game) => game[seat]!);
      bowlers.set(id, {
        id,
        name,
        heading: laneOf(entry) === Infinity ? "No lane yet" : `Lane ${laneOf(entry)}`,
        group: entry.group,
        bar: entry.withdrawn ? "has withdrawn" : null,
        expected: !entry.withdrawn,
        handicap: own[0]!.handicap,
        provisional: false,
        games: gamesOf(entry, own),
      });
    }
  }
  const gone = goneBowlers(others, games, "is no longer in the squad").filter(({ id }) => !bowlers.has(id));
  return fieldOf({ kind: "squad", games, date: squad.date, startTime: squad.startTime }, [
    ...bowlers.values(),
    ...gone,
  ]);
}
