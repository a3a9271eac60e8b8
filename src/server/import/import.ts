import type { Season } from "../../league/season/season.js";
import type { ImportQuery, ImportReport, NameQuestion } from "../../protocol/files/import.js";
import { disciplines } from "../../scoring/discipline.js";
import { Refusal } from "../../scoring/refusal.js";
import { changeLeague } from "../leagues/edits/change.js";
import { allowLeague, type Actor } from "../platform/access/actor.js";
import { newId } from "../platform/database/database.js";
import type { House } from "../platform/house.js";
import { reject } from "../platform/http/rejection.js";
import { Changes } from "./merge/changes.js";
import { bowlersOf } from "./merge/directory.js";
import type { Draft } from "./merge/draft.js";
import { mergeRoster } from "./merge/roster.js";
import { mergeScores, teamsIn } from "./merge/scores.js";
import { mergeTeams, scheduleNewTeams, teamFinder } from "./merge/teams.js";
import { questionText, type Directory } from "./read/bowlers.js";
import { FileRefusal, Findings } from "./read/findings.js";
import { readRoster } from "./read/roster.js";
import { readScores } from "./read/scores.js";

export interface Upload {
  leagueId: string;
  bytes: Uint8Array;
  options: ImportQuery;
}

/** A file that has been read, and is ready to be laid over its league. */
interface Reading {
  questions: NameQuestion[];
  merge(draft: Draft): void | Promise<void>;
}

type Reader = (upload: Upload, season: Season, directory: Directory, findings: Findings) => Promise<Reading>;

export const readers = {
  async roster({ bytes }, { discipline }, directory, findings) {
    const roster = await readRoster(bytes, disciplines[discipline].best, directory, findings);
    return { questions: roster.questions, merge: (draft) => mergeRoster(draft, roster) };
  },

  async scores({ bytes, options }, season, directory, findings) {
    const findTeam = teamFinder(season.teams);
    const context = {
      ...directory,
      best: disciplines[season.discipline].best,
      games: season.gamesPerMatch,
      teamSize: season.teamSize,
      weeks: season.weeks.length,
      weekOfDate: new Map(season.weeks.map(({ date, number }) => [date, number])),
      dateOrder: options.dateOrder,
      teamName: (written: string): string => findTeam(written)?.name ?? written,
    };
    const file = await readScores(bytes, context, findings);
    return {
      questions: file.questions,
      merge(draft) {
        mergeTeams(draft, teamsIn(file), draft.season.teams.length === 0);
        scheduleNewTeams(draft);
        return mergeScores(draft, file);
      },
    };
  },
} satisfies Record<string, Reader>;

async function directoryOf({ db }: House, season: Season, { answers = {} }: ImportQuery): Promise<Directory> {
  const members = bowlersOf(season);
  const ids = new Set(members.map(({ id }) => id));
  const others = (await db.bowler.findMany({ select: { id: true, name: true } })).filter(({ id }) => !ids.has(id));
  return {
    bowlers: [...members, ...others.map((bowler) => ({ ...bowler, team: null, inLeague: false }))],
    answers,
    newId,
  };
}

function checkAgreed({ questions, replacesBowled }: ImportReport, { replace }: ImportQuery): void {
  const [question] = questions;
  if (question) {
    const message = `Row ${question.row}: ${questionText(question)} Mend the name, or answer the question.`;
    reject(422, "name_in_question", message, { details: { questions } });
  }
  if (replacesBowled[0] && !replace) {
    const message = `${replacesBowled[0].message} That game was bowled on the lanes, so confirm that the file replaces it.`;
    reject(409, "would_replace_balls", message, { details: { replacesBowled } });
  }
}

async function run(house: House, actor: Actor, read: Reader, upload: Upload): Promise<ImportReport> {
  const { leagueId, options } = upload;
  const { dryRun } = options;
  allowLeague(actor, leagueId);

  // All that is slow is done before the league is locked. Only if it has moved meanwhile is the merge done again.
  const { season: asRead } = await house.seasons.read(leagueId);
  const findings = new Findings();
  const reading = await read(upload, asRead, await directoryOf(house, asRead, options), findings);
  const questions = options.allNew ? [] : reading.questions;

  async function plan(season: Season): Promise<{ season: Season; report: ImportReport }> {
    const draft: Draft = { season, findings, changes: new Changes(), newId };
    await reading.merge(draft);
    const { added, changed, listed, replacesBowled } = draft.changes;
    const report = { dryRun, added, changed, changes: listed, replacesBowled, questions, notes: findings.notes };
    if (!dryRun) checkAgreed(report, options);
    return { season: listed.length > 0 ? draft.season : season, report };
  }

  let planned = await plan(asRead);
  await changeLeague(house, actor, leagueId, { dryRun, replace: dryRun || options.replace }, async ({ season }) => {
    // Two imports of one file at once would otherwise each add its bowlers.
    if (season.members.length !== asRead.members.length || season.gamesPerMatch !== asRead.gamesPerMatch) {
      reject(409, "league_changed", "The league changed while the file was being read. Send the file again.");
    }
    if (season !== asRead) planned = await plan(season);
    return planned.season;
  });
  return planned.report;
}

/** Imports a file whole or not at all, or with `dryRun` says what that would do. */
export async function importFile(house: House, actor: Actor, read: Reader, upload: Upload): Promise<ImportReport> {
  try {
    return await run(house, actor, read, upload);
  } catch (error) {
    if (error instanceof FileRefusal) reject(422, error.code, error.message, { details: { problems: error.problems } });
    if (error instanceof Refusal && error.code === "file_too_large") reject(413, error.code, error.message);
    throw error;
  }
}
