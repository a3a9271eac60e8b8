// Every change to a season is saved here, so none can pass its lock or its history by, or go untold.
import { describeChange } from "../../league/history/describe.js";
import { patchBetween } from "../../league/history/tree.js";
import { effectsOf, haveSameFigures } from "../../league/results/effects.js";
import { Figures } from "../../league/results/figures.js";
import { gamesChangedBetween } from "../../league/results/games.js";
import { inOrder } from "../../league/season/order.js";
import type { Season } from "../../league/season/season.js";
import { listBowlersOnce } from "../bowlers/bowlers.js";
import { tellOfGames } from "../games/events.js";
import type { Work } from "../platform/commands/command.js";
import { newId, type Db } from "../platform/database/database.js";
import { reject } from "../platform/http/rejection.js";
import { onePer } from "../platform/one-per.js";
import { announceLeague } from "./live/news.js";
import { addEntry, NO_EFFECTS, type Entry } from "./store/history.js";
import { seasonsDiffer, writeSeason } from "./store/rows.js";
import { holdLeague } from "./store/seasons.js";
import { writeStandings } from "./store/standings.js";

/** What the history is to say of a change. What is left out follows from the change itself. */
export type Note = Partial<Pick<Entry, "id" | "summary" | "patch" | "effects" | "undoing" | "undoes">>;

/** The changes that a transaction has made, or in a dry run would make. */
export const entriesBy = onePer<Work, Entry[]>(() => []);

export function checkUnlocked({ locked, name }: Season): void {
  if (locked) reject(409, "season_locked", `${name} is locked. The secretary can unlock it to make a change.`);
}

export function saveNewSeason(work: Work, season: Season, note: Note): Promise<Figures> {
  return save(work, undefined, new Figures(inOrder(season)), note);
}

/** Saves the next version of a league that `work` holds, with its standings. If nothing differs it answers `before`. */
export async function saveSeason(work: Work, before: Figures, season: Season, note: Note = {}): Promise<Figures> {
  if (!seasonsDiffer(before.season, season)) return before;
  if (season.locked) checkUnlocked(before.season);
  const after = await save(work, before, nextVersion(work, before, season), note);
  if (!work.dryRun) {
    await tellOfGames(work, { owner: { kind: "league", id: season.id }, changes: gamesChangedBetween(before, after) });
  }
  return after;
}

/**
 * The same for a merge of two bowlers or its undoing. It finishes no game, and a locked season allows it if none of
 * its figures moves.
 */
export function saveMergedSeason(
  work: Work,
  before: Figures,
  season: Season,
  bowlerIds: string[],
  note: Note,
): Promise<Figures> {
  const after = nextVersion(work, before, season);
  if (season.locked && !haveSameFigures(before, after)) checkUnlocked(before.season);
  return save(work, before, after, { ...note, effects: effectsOf(before, after, bowlerIds) });
}

function nextVersion({ dryRun }: Work, before: Figures, season: Season): Figures {
  const { version } = before.season;
  return new Figures(inOrder({ ...season, version: dryRun ? version : version + 1 }), before);
}

async function save(work: Work, before: Figures | undefined, after: Figures, note: Note): Promise<Figures> {
  const { db } = work;
  const { id, version } = after.season;
  const madeBowlers = await listNewcomers(db, before, after);
  const entry: Entry = {
    id: note.id ?? newId(),
    leagueId: id,
    version,
    summary: note.summary ?? describeChange(before!.season, after.season),
    patch: note.patch ?? (before ? patchBetween(before.season, after.season) : []),
    effects: note.effects ?? (before ? effectsOf(before, after) : NO_EFFECTS),
    undoing: note.undoing ?? { kind: "edit", madeBowlers },
    undoes: note.undoes ?? null,
  };
  entriesBy(work).push(entry);
  holdLeague(work, after);
  if (work.dryRun) return after;

  await writeSeason(db, before?.season, after);
  await writeStandings(db, before, after);
  await addEntry(work, entry);
  announceLeague(work, id);
  return after;
}

/** A member with an unknown id is a new bowler. Answers with those who were not in the centre's list. */
async function listNewcomers(db: Db, before: Figures | undefined, after: Figures): Promise<string[]> {
  const newcomers = after.season.members.filter(({ id }) => !before?.lookup.members.has(id));
  return newcomers.length > 0 ? listBowlersOnce(db, newcomers) : [];
}
