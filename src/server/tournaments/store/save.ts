// Every change to a tournament is saved here, so none can pass its lock or its history by, or go untold.
import { isSame, patchOf } from "../../../league/history/patch.js";
import type { Sentence } from "../../../league/history/sentence.js";
import { gamesChangedIn } from "../../../tournament/games.js";
import { withTerms } from "../../../tournament/lanes/from-sheet.js";
import { Results } from "../../../tournament/results/results.js";
import { personOf, type Entry, type Plan, type Tournament } from "../../../tournament/tournament.js";
import { listBowlersOnce } from "../../bowlers/bowlers.js";
import { tellOfGames } from "../../games/events.js";
import { loggedName } from "../../platform/access/actor.js";
import type { Work } from "../../platform/commands/command.js";
import { upsertRows } from "../../platform/database/bulk.js";
import { asJson, newId } from "../../platform/database/database.js";
import { reject } from "../../platform/http/rejection.js";
import { sheetsOnLanes } from "../../sheets/load.js";
import { reviseSheet } from "../../sheets/save.js";
import { announceTournament } from "../live.js";
import { checkNoMoneyLeaves } from "../payments.js";
import { checkNoPotsLeave } from "../pots.js";
import { holdTournament } from "./load.js";

export interface Note {
  /** For the history. What happens on a sheet has none here, since the sheet keeps its own. */
  summary?: Sentence;
  id?: string;
  /** It put games on the lanes, which only closing their sheets takes back. */
  isFinal?: boolean;
  /** The sheet that the change came from, which its caller saves. */
  sheetId?: string;
}

interface Part {
  kind: keyof Plan;
  key: string;
  value: object | null;
}

export const planOf = ({ setup, squads, entries, rulings }: Plan): Plan => ({ setup, squads, entries, rulings });

export function checkUnlocked({ setup }: Plan): void {
  if (setup.locked)
    reject(409, "tournament_locked", `${setup.name} is locked. The director can unlock it to make a change.`);
}

function partsChanged(before: Plan | undefined, after: Plan): Part[] {
  const parts: Part[] = isSame(before?.setup, after.setup) ? [] : [{ kind: "setup", key: "setup", value: after.setup }];
  for (const kind of ["squads", "entries", "rulings"] as const) {
    const [was, now] = [before?.[kind] ?? {}, after[kind]];
    if (was === now) continue;
    for (const key in was) if (!now[key]) parts.push({ kind, key, value: null });
    for (const key in now)
      if (was[key] !== now[key] && !isSame(was[key], now[key])) parts.push({ kind, key, value: now[key]! });
  }
  return parts;
}

/** Saves the next version of a tournament that `work` holds, or a new one. If nothing differs it answers `before`. */
export async function saveTournament(
  work: Work,
  before: Results | undefined,
  edited: Tournament,
  note: Note,
): Promise<Results> {
  const { db } = work;
  const old = before?.tournament;
  const parts = partsChanged(old, edited);
  if (parts.length === 0) return before!;
  if (old && edited.setup.locked) checkUnlocked(old);
  const tournament = { ...edited, version: (old?.version ?? 0) + 1 };
  const { id, version, setup } = tournament;
  const entryIds = parts.filter(({ kind }) => kind === "entries").map(({ key }) => key);
  await checkNoMoneyLeaves(
    db,
    old,
    entryIds.filter((entryId) => !tournament.entries[entryId]),
  );
  await checkNoPotsLeave(
    db,
    id,
    Object.values(old?.squads ?? {}).filter((squad) => !tournament.squads[squad.id]),
  );
  await listNewcomers(work, old, tournament, entryIds);
  const after = holdTournament(work, new Results(tournament));
  if (work.dryRun) return after;

  const row = { version, name: setup.name, date: new Date(setup.date), locked: setup.locked };
  if (old) await db.tournament.updateMany({ where: { id }, data: row });
  else await db.tournament.createMany({ data: { ...row, id, wholeVersion: version } });
  const bowlersOf = ({ kind, value }: Part): string[] =>
    kind === "entries" && value ? (value as Entry).bowlers.map((bowler) => bowler.id) : [];
  await upsertRows(
    db,
    "TournamentPart",
    parts.map((part) => ({ ...part, tournamentId: id, version, bowlerIds: bowlersOf(part) })),
  );
  if (note.summary) {
    const patch = old && !note.isFinal ? asJson(patchOf(planOf(old), planOf(tournament))) : undefined;
    const made = {
      id: note.id ?? newId(),
      at: new Date(),
      by: loggedName(work.actor),
      summary: asJson(note.summary),
      patch,
    };
    await db.tournamentChange.createMany({ data: { ...made, tournamentId: id, version } });
  }
  announceTournament(work, id);
  if (!old) return after;
  if (!note.isFinal)
    await reviseSheets(
      work,
      tournament,
      old.setup === setup ? entryIds : Object.keys(tournament.entries),
      note.sheetId,
    );
  await tellOfGames(work, { owner: { kind: "tournament", id }, changes: gamesChangedIn(old, tournament, entryIds) });
  return after;
}

/** A bowler with an unknown id is a new one. */
async function listNewcomers(
  { db }: Work,
  old: Tournament | undefined,
  tournament: Tournament,
  entryIds: string[],
): Promise<void> {
  const ids = entryIds.flatMap((entryId) => {
    const had = old?.entries[entryId]?.bowlers ?? [];
    return (tournament.entries[entryId]?.bowlers ?? []).filter(({ id }) => !had.some((bowler) => bowler.id === id));
  });
  const people = new Map(ids.map(({ id }) => personOf(tournament, id)).map((person) => [person.id, person]));
  if (people.size > 0) await listBowlersOnce(db, [...people.values()]);
}

/** Gives the sheets that these entries are bowling on their handicaps and earlier totals as they now are. */
async function reviseSheets(
  work: Work,
  tournament: Tournament,
  entryIds: string[],
  exceptId: string | undefined,
): Promise<void> {
  const scores = entryIds.flatMap((id) => Object.values(tournament.entries[id]?.scores ?? {}));
  const inPlay = new Set(
    scores.flatMap(({ pins, sheetId }) => (pins === null && sheetId !== exceptId ? sheetId! : [])),
  );
  // A typed score can also overtake a finished sheet that is still on its lanes.
  const bowledOn = new Set(exceptId ? [] : scores.flatMap(({ sheetId }) => sheetId ?? []));
  const shown = bowledOn.size > 0 ? await sheetsOnLanes(work.db, [tournament.id]) : [];
  for (const { id } of shown) if (bowledOn.has(id)) inPlay.add(id);
  for (const id of [...inPlay].sort())
    await reviseSheet(work, id, { kind: "tournament-figures" }, (sheet) => withTerms(tournament, sheet));
}
