import { checkSeason } from "../../league/check.js";
import { withMatch } from "../../league/entry.js";
import { Figures, matchOf, weekOf } from "../../league/figures.js";
import { recordSheet } from "../../league/from-sheet.js";
import { resumedLater } from "../../league/resume.js";
import { isOnLanes, type Match } from "../../league/season.js";
import { matchSheet, withTerms } from "../../league/to-sheet.js";
import { gameInPlay } from "../../play/turn.js";
import type { StartMatch } from "../../protocol/league-requests.js";
import type { Started } from "../../protocol/league.js";
import { refuse } from "../../scoring/refusal.js";
import { allowLeague } from "../access/actor.js";
import { newId } from "../database/database.js";
import { reject } from "../http/rejection.js";
import type { Call } from "../http/route.js";
import { clearLanes } from "../lanes/occupancy.js";
import { readSheet } from "../sheets/load.js";
import { openSheets } from "../sheets/placing.js";
import { once, type RequestId } from "../sheets/repeats.js";
import { sheetView } from "../sheets/view.js";
import { transact, type Work } from "../transaction.js";
import { checkUnlocked, saveSeason } from "./change.js";
import { leagueOfMatch } from "./matches.js";

/** Starts the matches that are bowled on a week's own night, and are neither over nor on the lanes already. */
export function startWeek(call: Call, leagueId: string, week: number): Promise<Started> {
  return start(call, leagueId, {}, (figures) => {
    const { date, positionRound } = weekOf(figures.season, week);
    const matches = figures.book.matches(week);
    if (matches.length === 0) {
      const advice = positionRound ? "Confirm its position round first." : "Add teams or pairings first.";
      refuse("no_matches", `Week ${week} has no matches. ${advice}`);
    }
    return matches.filter((match) => !match.postponed && (match.date ?? date) === date);
  });
}

export async function startMatch(call: Call, matchId: string, given: StartMatch): Promise<Started> {
  return start(call, await leagueOfMatch(call.house.db, matchId), given, ({ season }) => [matchOf(season, matchId)]);
}

type Choice = (figures: Figures) => Match[];

function start(call: Call, leagueId: string, given: StartMatch, choose: Choice): Promise<Started> {
  const { house, actor } = call;
  allowLeague(actor, leagueId);
  const due: Choice = (figures) =>
    dueOf(figures, choose(figures)).map((match) => resumedLater(figures.season, match, asGiven(match, given)));
  return once(
    call,
    async (request) => {
      // Lanes are locked before the league, so a first look says which.
      const lanes = due(await house.seasons.read(leagueId)).flatMap((match) => match.lanes);
      return transact(house, actor, async (work) => {
        await clearLanes(work, lanes);
        const figures = await house.seasons.lock(work, leagueId);
        const matches = due(figures);
        if (matches.some((match) => match.lanes.some((lane) => !lanes.includes(lane)))) {
          reject(409, "schedule_changed", "The schedule changed just now. Look at it, and start again.");
        }
        return putOnLanes(work, figures, matches, request);
      });
    },
    async () => {
      const ids = choose(await house.seasons.read(leagueId)).flatMap((match) => match.sheetId ?? []);
      return { sheets: (await Promise.all(ids.map((id) => readSheet(house, id)))).map(sheetView) };
    },
  );
}

function dueOf(figures: Figures, matches: Match[]): Match[] {
  checkUnlocked(figures.season);
  const due = matches.filter((match) => !isOnLanes(match) && figures.match(match.id).status !== "finished");
  if (due.length === 0) {
    reject(409, "nothing_to_start", "There is nothing to start: it is on the lanes already, finished or put off.");
  }
  return due;
}

function asGiven({ postponed, ...match }: Match, { lanes = match.lanes, date }: StartMatch): Match {
  if (lanes.length === 0) refuse("no_lanes", `A match of week ${match.week} has no lanes. Give it a pair first.`);
  return { ...match, lanes, ...(date && { date }) };
}

async function putOnLanes(work: Work, before: Figures, matches: Match[], request?: RequestId): Promise<Started> {
  const ready = new Figures(matches.reduce(withMatch, before.season), before);
  checkSeason(ready.season, before.season);
  let season = ready.season;
  const sheets = matches.map((match) => {
    const sheet = matchSheet(ready, match.id, newId);
    const teams = sheet.match!.sides.map((side) => side.team).join(" or ");
    if (!gameInPlay(sheet))
      refuse("no_bowlers", `Nobody is left to bowl for ${teams}. Add bowlers to the roster first.`);
    season = recordSheet(withMatch(season, { ...match, sheetId: sheet.id }), match.id, sheet);
    return sheet;
  });
  const after = await saveSeason(work, before, season);
  const settled = sheets.map((sheet) => withTerms(after, sheet.match!.matchId, sheet));
  return { sheets: (await openSheets(work, settled, request)).map(sheetView) };
}
