// Every change to a season is saved here, so none can pass its lock or its history by, or go untold.
import { describeChange } from "../../league/history/describe.js";
import { haveSameFigures } from "../../league/results/effects.js";
import type { Figures } from "../../league/results/figures.js";
import type { Member, Season } from "../../league/season/season.js";
import { listBowlersOnce } from "../bowlers/bowlers.js";
import { tellOfGames } from "../games/events.js";
import type { Work } from "../platform/commands/command.js";
import { newId } from "../platform/database/database.js";
import { reject } from "../platform/http/rejection.js";
import { onePer } from "../platform/one-per.js";
import { seasonListenersOf } from "./events.js";
import { announceLeague } from "./live/news.js";
import { revisionOf, type Revision } from "./revision.js";
import { writeDifferences, type Difference } from "./store/difference.js";
import { addEntries, type Entry } from "./store/history.js";
import { leagueRowOf, writeLeagueRow, type LeagueRow } from "./store/rows.js";
import { holdLeague } from "./store/seasons.js";
import { writeStandings, type WeekOfStandings } from "./store/standings.js";

/** What the history is to say of a change. What is left out follows from the change itself. */
export type Note = Partial<Pick<Entry, "id" | "summary" | "patch" | "effects" | "undoing" | "undoes">>;

/** All that saving a revision takes. Without `after` it is light, so that a merge can hold one for each of many seasons. */
export interface Saving {
  entry: Omit<Entry, "undoing"> & Pick<Note, "undoing">;
  row: LeagueRow;
  parts: Difference[];
  standings: WeekOfStandings[];
  /** Members who were not in the league. One with an unknown id is a new bowler. */
  newcomers: Member[];
  after?: Figures;
}

/** The changes that a transaction has made, or in a dry run would make. */
export const entriesBy = onePer<Work, Entry[]>(() => []);

export function checkUnlocked({ locked, name }: Season): void {
  if (locked) reject(409, "season_locked", `${name} is locked. The secretary can unlock it to make a change.`);
}

/** `revision` has nothing before it. */
export async function saveNewSeason(work: Work, revision: Revision, note: Note): Promise<Figures> {
  await saveAll(work, [savingOf(revision, note)]);
  return revision.after;
}

/** Saves the next version of a league that `work` holds, with its standings. If nothing differs it answers `before`. */
export async function saveSeason(work: Work, before: Figures, season: Season, note: Note = {}): Promise<Figures> {
  const revision = revisionOf(before, season, work.dryRun);
  if (!revision.changesAnything) return before;
  if (season.locked) checkUnlocked(before.season);
  await saveAll(work, [savingOf(revision, note)]);
  if (work.dryRun) return revision.after;
  await tellOfGames(work, { owner: { kind: "league", id: season.id }, changes: revision.games });
  for (const listener of seasonListenersOf(work.house)) await listener(work, before, revision.after);
  return revision.after;
}

/** For a merge of two bowlers or its undoing. It finishes no game, and a locked season allows it if no figure moves. */
export function savingOfMerge(revision: Revision, note: Note): Saving {
  const { before, after } = revision;
  if (after.season.locked && !haveSameFigures(before!, after)) checkUnlocked(before!.season);
  return savingOf(revision, note);
}

function savingOf(revision: Revision, note: Note): Saving {
  const { before, after } = revision;
  return {
    entry: {
      id: note.id ?? newId(),
      leagueId: after.season.id,
      version: after.season.version,
      summary: note.summary ?? describeChange(before!.season, after.season),
      patch: note.patch ?? revision.patch,
      effects: note.effects ?? revision.effects,
      undoing: note.undoing,
      undoes: note.undoes ?? null,
    },
    row: leagueRowOf(before?.season, after),
    parts: revision.parts,
    standings: revision.dryRun ? [] : revision.standings,
    newcomers: after.season.members.filter(({ id }) => !before?.lookup.members.has(id)),
    after,
  };
}

/** Saves changes to leagues that `work` has locked, with the same few statements for many as for one. */
export async function saveAll(work: Work, savings: Saving[]): Promise<void> {
  const { db } = work;
  const newcomers = new Map(savings.flatMap((saving) => saving.newcomers).map((member) => [member.id, member]));
  const madeBowlers = newcomers.size > 0 ? await listBowlersOnce(db, [...newcomers.values()]) : [];
  const entries = savings.map(({ entry }): Entry => ({
    ...entry,
    undoing: entry.undoing ?? { kind: "edit", madeBowlers },
  }));
  entriesBy(work).push(...entries);
  for (const { after } of savings) if (after) holdLeague(work, after);
  if (work.dryRun) return;

  for (const { row } of savings) await writeLeagueRow(db, row);
  await writeDifferences(
    db,
    savings.flatMap(({ parts }) => parts),
  );
  await writeStandings(
    work,
    savings.flatMap(({ standings }) => standings),
  );
  await addEntries(work, entries);
  for (const { leagueId } of entries) announceLeague(work, leagueId);
}
