// Every change to a season is saved here, so none can pass its lock by or go untold.
import { haveSameFigures } from "../../league/results/effects.js";
import { Figures } from "../../league/results/figures.js";
import { gamesChangedBetween } from "../../league/results/games.js";
import type { Season } from "../../league/season/season.js";
import { searchNameOf } from "../../protocol/bowlers/search-name.js";
import { tellOfGames } from "../games/events.js";
import type { Work } from "../platform/commands/command.js";
import { reject } from "../platform/http/rejection.js";
import { announceLeague } from "./live/news.js";
import { seasonsDiffer, writeSeason } from "./store/rows.js";
import { holdLeague } from "./store/seasons.js";
import { writeStandings } from "./store/standings.js";

export function checkUnlocked({ locked, name }: Season): void {
  if (locked) reject(409, "season_locked", `${name} is locked. The secretary can unlock it to make a change.`);
}

export async function saveNewSeason(work: Work, season: Season): Promise<Figures> {
  const figures = new Figures(season);
  await write(work, undefined, figures);
  return holdLeague(work, figures);
}

/** Saves the next version of a league that `work` holds, with its standings. If nothing differs it answers `before`. */
export async function saveSeason(work: Work, before: Figures, season: Season): Promise<Figures> {
  if (!seasonsDiffer(before.season, season)) return before;
  if (season.locked) checkUnlocked(before.season);
  return saveNext(work, before, nextVersion(before, season));
}

/** The same for a merge of two bowlers, which a locked season allows so long as none of its figures moves. */
export function saveMergedSeason(work: Work, before: Figures, season: Season): Promise<Figures> {
  const after = nextVersion(before, season);
  if (season.locked && !haveSameFigures(before, after)) checkUnlocked(before.season);
  return saveNext(work, before, after);
}

const nextVersion = (before: Figures, season: Season): Figures =>
  new Figures({ ...season, version: before.season.version + 1 }, before);

async function saveNext(work: Work, before: Figures, after: Figures): Promise<Figures> {
  const { id } = after.season;
  await write(work, before, after);
  holdLeague(work, after);
  await tellOfGames(work, { owner: { kind: "league", id }, changes: gamesChangedBetween(before, after) });
  announceLeague(work, id);
  return after;
}

async function write({ db }: Work, before: Figures | undefined, after: Figures): Promise<void> {
  // A member with an unknown id is a new bowler.
  const newcomers = after.season.members
    .filter(({ id }) => !before?.lookup.members.has(id))
    .map(({ id, name }) => ({ id, name, searchName: searchNameOf(name) }));
  if (newcomers.length > 0) await db.bowler.createMany({ data: newcomers, skipDuplicates: true });
  await writeSeason(db, before?.season, after);
  await writeStandings(db, before, after);
}
