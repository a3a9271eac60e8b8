import { listed, say, type Sentence } from "../../league/history/sentence.js";
import { disciplineIn } from "../../league/season/occasions.js";
import { slotsOf } from "../../league/season/rules.js";
import { hasScores, type Season } from "../../league/season/season.js";
import { ImportReport, type ImportQuery, type NameQuestion } from "../../protocol/files/import.js";
import type { Effects } from "../../protocol/leagues/effects.js";
import { disciplines } from "../../scoring/discipline.js";
import { Refusal } from "../../scoring/refusal.js";
import { changeLeague } from "../leagues/edits/change.js";
import { revisionOf } from "../leagues/revision.js";
import { checkUnlocked, entriesBy } from "../leagues/save.js";
import { lockLeague, readLeague } from "../leagues/store/seasons.js";
import { allowLeague } from "../platform/access/actor.js";
import { runCommand, type Done, type Work } from "../platform/commands/command.js";
import { newId } from "../platform/database/database.js";
import type { House } from "../platform/house.js";
import { reject } from "../platform/http/rejection.js";
import type { Call } from "../platform/http/route.js";
import { Changes } from "./merge/changes.js";
import { bowlersOf } from "./merge/directory.js";
import type { Draft } from "./merge/draft.js";
import { mergeRoster } from "./merge/roster.js";
import { mergeScores, teamsIn } from "./merge/scores.js";
import { mergeTeams, scheduleNewTeams, teamFinder } from "./merge/teams.js";
import { questionText, type Directory } from "./read/bowlers.js";
import { FileRefusal, Findings, wholeFile } from "./read/findings.js";
import { readRoster } from "./read/roster.js";
import { readScores } from "./read/scores.js";

/** Three seasons of 24 teams of five, over 36 weeks. */
const GAMES_SAVED_UNNOTICED = 3 * (24 * 5 * 36 * 3);
const HOLDS_UP_LANES =
  "This is so large that the lanes will wait a few seconds while it is saved. Import it between games.";

type ImportCall = Call<{ id: string }, ImportQuery>;

/** A file that has been read, and is ready to be laid over its league. */
interface Reading {
  questions: NameQuestion[];
  merge(draft: Draft): void | Promise<void>;
}

type FileReader = (call: ImportCall, season: Season, directory: Directory, findings: Findings) => Promise<Reading>;

export const readers = {
  async roster({ upload }, { discipline }, directory, findings) {
    const roster = await readRoster(upload, disciplines[discipline].best, directory, findings);
    return { questions: roster.questions, merge: (draft) => mergeRoster(draft, roster) };
  },

  async scores({ upload, query }, season, directory, findings) {
    const findTeam = teamFinder(season.teams);
    const context = {
      ...directory,
      best: Math.max(...season.weeks.map(({ number }) => disciplines[disciplineIn(season, number)].best)),
      games: season.gamesPerMatch,
      teamSize: slotsOf(season),
      weeks: season.weeks.length,
      weekOfDate: new Map(season.weeks.map(({ date, number }) => [date, number])),
      dateOrder: query.dateOrder,
      teamName: (written: string): string => findTeam(written)?.name ?? written,
    };
    const file = await readScores(upload, context, findings);
    return {
      questions: file.questions,
      merge(draft) {
        mergeTeams(draft, teamsIn(file), draft.season.teams.length === 0);
        scheduleNewTeams(draft);
        return mergeScores(draft, file);
      },
    };
  },
} satisfies Record<string, FileReader>;

async function directoryOf({ db }: House, season: Season, { answers = {} }: ImportQuery): Promise<Directory> {
  const members = bowlersOf(season);
  const ids = new Set(members.map(({ id }) => id));
  const others = (await db.bowler.findMany({ where: { listed: true }, select: { id: true, name: true } })).filter(
    ({ id }) => !ids.has(id),
  );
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

interface Plan {
  /** The season that the file was laid over, and the season with the file in it. */
  from: Season;
  season: Season;
  report: ImportReport;
  /** Lays the file over a later state of the season. */
  again(season: Season): Promise<Plan>;
}

async function planImport(call: ImportCall, read: FileReader): Promise<Plan> {
  const { house, params, query } = call;
  const { dryRun } = query;
  const { season: asRead } = await readLeague(house, params.id);
  const findings = new Findings();
  const reading = await read(call, asRead, await directoryOf(house, asRead, query), findings);
  const questions = query.allNew ? [] : reading.questions;

  async function plan(from: Season): Promise<Plan> {
    const draft: Draft = { season: from, findings, changes: new Changes(), newId };
    await reading.merge(draft);
    const { added, changed, listed, replacesBowled } = draft.changes;
    const holdsUpLanes = dryRun && house.database.oneConnection && added.games + changed.games > GAMES_SAVED_UNNOTICED;
    const notes = holdsUpLanes ? [{ ...wholeFile, message: HOLDS_UP_LANES }, ...findings.notes] : findings.notes;
    const report = { dryRun, added, changed, changes: listed, replacesBowled, questions, notes };
    if (!dryRun) checkAgreed(report, query);
    return { from, season: listed.length > 0 ? draft.season : from, report, again: plan };
  }
  // Reading a large file takes a while, and a game may have ended since.
  const before = await readLeague(house, params.id);
  checkSameShape(before.season, asRead);
  const first = await plan(before.season);
  if (first.season.locked) checkUnlocked(before.season);
  await revisionOf(before, first.season, dryRun).workOutEdit();
  return first;
}

/** Two imports of one file at once would otherwise each add its bowlers. */
function checkSameShape(season: Season, asRead: Season): void {
  if (season.members.length !== asRead.members.length || season.gamesPerMatch !== asRead.gamesPerMatch) {
    reject(409, "league_changed", "The league changed while the file was being read. Send the file again.");
  }
}

function weeksChanged(before: Season, after: Season): number[] {
  const unchanged = new Set(before.matches);
  const scored = after.matches.filter((match) => !unchanged.has(match) && match.sides.some(hasScores));
  return [...new Set(scored.map(({ week }) => week))];
}

/** What a file adds has moved from nowhere, and has another id in a dry run. */
function onlyOf({ teams, members }: Season, effects: Effects): Effects {
  const known = new Set([...teams, ...members].map(({ id }) => id));
  const old = <Shift extends { id: string }>(shifts: Shift[]): Shift[] => shifts.filter(({ id }) => known.has(id));
  return { ...effects, averages: old(effects.averages), places: old(effects.places) };
}

function summaryOf({ added, changed }: ImportReport, weeks: number[]): Sentence {
  const span = weeks.length > 1 ? `weeks ${Math.min(...weeks)} to ${Math.max(...weeks)}` : `week ${weeks[0]}`;
  const file = weeks.length > 0 ? `scores for ${span}` : "a file";
  const counts = (done: string, things: Record<string, number>): Sentence[] =>
    Object.entries(things).flatMap(([what, count]) =>
      count > 0 ? [say`${count} ${count === 1 ? what.replace(/(?<=ch)es$|s$/, "") : what} ${done}`] : [],
    );
  return say`imported ${file}: ${listed([...counts("added", added), ...counts("changed", changed)], ", ", Infinity)}`;
}

/** The plan was made before the league was locked. Only if that has moved meanwhile is the merge done again. */
async function saveImport(work: Work, first: Plan, { dryRun, replace }: ImportQuery): Promise<Done<ImportReport>> {
  const { id } = first.from;
  const { season } = await lockLeague(work, id);
  checkSameShape(season, first.from);
  const plan = season === first.from ? first : await first.again(season);
  const note = { summary: summaryOf(plan.report, weeksChanged(season, plan.season)) };
  await changeLeague(work, id, () => plan.season, { replace: dryRun || replace, note });
  const effects = entriesBy(work).at(-1)?.effects;
  // Only the counts are logged, since the remarks name bowlers.
  const details = { ...plan.report, changes: [], replacesBowled: [], questions: [], notes: [] };
  const result = { ...plan.report, effects: effects && onlyOf(season, effects) };
  return { result, receipt: { subject: "league", id, details } };
}

/** Imports a file whole or not at all, or with `dryRun` says what that would do. */
export async function importFile(call: ImportCall, read: FileReader): Promise<ImportReport> {
  allowLeague(call.actor, call.params.id);
  try {
    return await runCommand(call, {
      dryRun: call.query.dryRun,
      prepare: () => planImport(call, read),
      run: (work, plan) => saveImport(work, plan, call.query),
      repeat: ({ details }) => ImportReport.parse(details),
    });
  } catch (error) {
    if (error instanceof FileRefusal) reject(422, error.code, error.message, { details: { problems: error.problems } });
    if (error instanceof Refusal && error.code === "file_too_large") reject(413, error.code, error.message);
    throw error;
  }
}
