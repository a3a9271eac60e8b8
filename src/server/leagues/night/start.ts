import { say } from "../../../league/history/sentence.js";
import { Figures, matchOf } from "../../../league/results/figures.js";
import { titleOf } from "../../../league/schedule/pairing.js";
import { checkSeason } from "../../../league/season/check.js";
import { withMatch } from "../../../league/season/entry.js";
import type { Match } from "../../../league/season/season.js";
import { recordSheet } from "../../../league/sheets/from-sheet.js";
import { matchSheet, withTerms } from "../../../league/sheets/to-sheet.js";
import { withPractice } from "../../../play/practice.js";
import { gameInPlay } from "../../../play/turn.js";
import { Started } from "../../../protocol/leagues/league.js";
import type { StartMatch } from "../../../protocol/leagues/requests.js";
import { Refusal, refuse } from "../../../scoring/refusal.js";
import { clearLanes, closeIfFinished, lockLanes, lockToCheck } from "../../lanes/occupancy.js";
import { openSheet } from "../../lanes/placing.js";
import { allowToStart, forbid } from "../../platform/access/actor.js";
import { runCommand, type Work } from "../../platform/commands/command.js";
import { newId } from "../../platform/database/database.js";
import { reject } from "../../platform/http/rejection.js";
import type { Call } from "../../platform/http/route.js";
import { readSheet } from "../../sheets/load.js";
import { sheetView } from "../../sheets/view.js";
import { checkUnlocked, saveSeason } from "../save.js";
import { leagueOfMatch } from "../store/load.js";
import { lockLeague, readLeague } from "../store/seasons.js";
import { dueInMatch, dueInWeek, matchesOfNight, type Due } from "./due.js";

/** Starts the teams that bowl on a week's own night, and have neither finished nor gone on the lanes already. */
export function startWeek(call: Call, leagueId: string, week: number, date?: string): Promise<Started> {
  allowDate(call, date);
  return start(call, leagueId, {
    matches: (figures) => matchesOfNight(figures, week, date),
    due: (figures) => dueInWeek(figures, week, date),
  });
}

export async function startMatch(call: Call, matchId: string, given: StartMatch): Promise<Started> {
  allowDate(call, given.date);
  return start(call, await leagueOfMatch(call.house.db, matchId), {
    matches: ({ season }) => [matchOf(season, matchId)],
    due: (figures) => dueInMatch(figures, matchId, given),
  });
}

function allowDate({ actor }: Call, date: string | undefined): void {
  if (date && actor.role === "counter") forbid("Only the league's secretary can give a match another date.");
}

interface Choice {
  /** Those whose sheets answer a repeated request. */
  matches(figures: Figures): Match[];
  due(figures: Figures): Due[];
}

function start(call: Call, leagueId: string, choice: Choice): Promise<Started> {
  const { house, actor } = call;
  allowToStart(actor, leagueId);
  return runCommand(call, {
    // Lanes are locked before the league, so a first look says which.
    prepare: async () => dueNow(await readLeague(house, leagueId), choice),
    async run(work, wanted) {
      const { free: seen, reasons } = await sortByLanes(work, wanted);
      const lanes = seen.flatMap((one) => one.lanes);
      const earlier = seen.flatMap(({ match }) => match.sheetId ?? []);
      await clearLanes(work, await lockLanes(work, lanes));
      // A sheet that its match has left behind could no longer be closed.
      for (const id of earlier) await closeIfFinished(work, id);
      const figures = await lockLeague(work, leagueId);
      const all = dueNow(figures, choice);
      const due = all.filter(({ match }) => !reasons.has(match.id));
      if (due.length === 0) nothingToStart();
      const wasSeen = ({ match: { sheetId }, lanes: pair }: Due): boolean =>
        pair.every((lane) => lanes.includes(lane)) && (sheetId === null || earlier.includes(sheetId));
      if (!due.every(wasSeen)) {
        reject(409, "schedule_changed", "The schedule changed just now. Look at it, and start again.");
      }
      const waiting = all.flatMap(({ match, lanes: pair }) => {
        const reason = reasons.get(match.id);
        return reason ? { matchId: match.id, title: titleOf(figures.season, match), lanes: pair, reason } : [];
      });
      const sheets = await putOnLanes(work, figures, due);
      return { result: { sheets, waiting }, receipt: { subject: "league", id: leagueId, details: { waiting } } };
    },
    async repeat({ details = { waiting: [] } }) {
      const ids = choice.matches(await readLeague(house, leagueId)).flatMap((match) => match.sheetId ?? []);
      const sheets = await Promise.all(ids.map((id) => readSheet(house, id)));
      return { sheets: sheets.map(sheetView), ...Started.pick({ waiting: true }).parse(details) };
    },
  });
}

/** Locks the lanes, and says of each match whose pair is not free why not. If none is free, that is a refusal. */
async function sortByLanes(work: Work, due: Due[]): Promise<{ free: Due[]; reasons: Map<string, string> }> {
  const checkFree = await lockToCheck(
    work,
    due.flatMap(({ lanes }) => lanes),
  );
  const reasons = new Map<string, string>();
  for (const { match, lanes } of due) {
    try {
      await checkFree(lanes);
    } catch (error) {
      if (!(error instanceof Refusal) || reasons.size === due.length - 1) throw error;
      reasons.set(match.id, error.message);
    }
  }
  return { free: due.filter(({ match }) => !reasons.has(match.id)), reasons };
}

function nothingToStart(): never {
  return reject(409, "nothing_to_start", "There is nothing to start: it is on the lanes already, finished or put off.");
}

function dueNow(figures: Figures, choice: Choice): Due[] {
  checkUnlocked(figures.season);
  const due = choice.due(figures);
  if (due.length === 0) nothingToStart();
  return due;
}

async function putOnLanes(work: Work, before: Figures, due: Due[]): Promise<Started["sheets"]> {
  const ready = new Figures(due.map(({ match }) => match).reduce(withMatch, before.season), before);
  checkSeason(ready.season, before.season);
  let season = ready.season;
  const sheets = due.map(({ match, lanes, teamIds }) => {
    const sheet = { ...matchSheet(ready, match.id, teamIds, newId), lanes };
    const teams = sheet.match!.sides.map((side) => side.team).join(" or ");
    if (!gameInPlay(sheet))
      refuse("no_bowlers", `Nobody is left to bowl for ${teams}. Add bowlers to the roster first.`);
    season = recordSheet(withMatch(season, { ...match, sheetId: sheet.id }), match.id, sheet);
    return sheet;
  });
  const [first, ...others] = due.map(({ match }) => match);
  const what = others.length > 0 ? `${due.length} matches` : titleOf(season, first!);
  const after = await saveSeason(work, before, season, {
    summary: say`started ${what} of week ${first!.week} on the lanes`,
    undoing: { kind: "start", sheetIds: sheets.map(({ id }) => id) },
  });
  const started: Started["sheets"] = [];
  const now = Date.now();
  for (const sheet of sheets) {
    const practising = withPractice(withTerms(after, sheet), season.rules.practiceMinutes, now);
    started.push(sheetView(await openSheet(work, practising)));
  }
  return started;
}
