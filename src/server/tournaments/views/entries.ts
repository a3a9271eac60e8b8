import type * as View from "../../../protocol/tournaments/views.js";
import { numbersTo } from "../../../competition/lists.js";
import { entriesIn, laneInGame, pairsOf } from "../../../tournament/lanes/squads.js";
import { divisionOf } from "../../../tournament/results/final.js";
import type { Results } from "../../../tournament/results/results.js";
import { isClosed } from "../../../tournament/results/status.js";
import {
  eventOf,
  handicapsOf,
  nameOfEntry,
  personOf,
  scoresOf,
  stageOf,
  type Entry,
  type Squad,
  type Tournament,
} from "../../../tournament/tournament.js";
import { occasionOf } from "../../../tournament/words.js";
import { squadView } from "./tournament.js";

export function entryView(tournament: Tournament, entry: Entry): View.Entry {
  const { id, number, group, checkedIn, withdrawn } = entry;
  const event = eventOf(tournament, entry.eventId);
  return {
    ...{ id, number, group, checkedIn, withdrawn },
    name: nameOfEntry(tournament, entry),
    teamName: entry.name,
    bowlers: entry.bowlers.map((bowler) => ({ ...personOf(tournament, bowler.id), average: bowler.average })),
    handicaps: handicapsOf(tournament, event, entry),
    division: divisionOf(event, entry)?.name ?? null,
    starts: Object.entries(entry.starts).map(([stage, start]) => ({ stage: Number(stage), ...start })),
    scores: scoresOf(entry).map((score) => ({ ...score, sheetId: score.sheetId ?? null })),
  };
}

export function squadSheet(results: Results, squad: Squad): View.SquadSheet {
  const { tournament } = results;
  const at = stageOf(tournament, squad.eventId, squad.stage);
  const games = results.games(at);
  const laneOf = (entry: Entry): number | null => entry.starts[squad.stage]!.lane;
  const entries = entriesIn(results, squad).toSorted((a, b) => (laneOf(a) ?? 0) - (laneOf(b) ?? 0));
  const placed = (entry: Entry): View.SquadSheet["pairs"][number]["entries"][number] => ({
    ...entryView(tournament, entry),
    lanes: numbersTo(games).map((game) => laneInGame(squad, laneOf(entry)!, game)),
  });
  return {
    ...squadView(results, squad),
    version: tournament.version,
    tournament: tournament.setup.name,
    occasion: occasionOf(at),
    games,
    closed: isClosed(tournament, at),
    pairs: pairsOf(squad).map((lanes) => ({
      lanes,
      entries: entries.filter((entry) => lanes.includes(laneOf(entry)!)).map(placed),
    })),
    unplaced: entries.filter((entry) => laneOf(entry) === null).map((entry) => entryView(tournament, entry)),
  };
}
