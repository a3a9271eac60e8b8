// Tells a league's displays of changes and of balls. Lanes hear every ball, and a league only a few times a second.
import { withExpected } from "../../../league/outlook/outlook.js";
import type { ProgressEvent, TeamProgress } from "../../../protocol/leagues/standings.js";
import type { Work } from "../../platform/commands/command.js";
import type { House } from "../../platform/house.js";
import { throttled } from "../../platform/live/throttled.js";
import { onePer } from "../../platform/one-per.js";
import { readLeague } from "../store/seasons.js";
import { liveMatches, overlaid, sheetsInPlay } from "./progress.js";

const VIEW_GAP_MS = 250;
const PROGRESS_GAP_MS = 500;

const viewSenderOf = onePer((house: House) =>
  throttled(house, VIEW_GAP_MS, (leagueId) => house.live.refresh([`league:${leagueId}`])),
);

/** Sends the league's displays a new view, once `work` has committed. */
export function announceLeague({ house, afterCommit }: Work, leagueId: string): void {
  afterCommit.push(() => viewSenderOf(house)(leagueId));
}

export function sendProgressOfBalls(house: House): void {
  const movedSheets = new Map<string, Set<string>>();
  const progressed = throttled(house, PROGRESS_GAP_MS, (leagueId) => {
    const moved = movedSheets.get(leagueId) ?? new Set();
    movedSheets.delete(leagueId);
    return sendProgress(house, leagueId, moved);
  });
  house.live.onRoll(({ ownerTopic: topic, sheetId }) => {
    if (!topic?.startsWith("league:") || !house.live.isWatched(topic)) return;
    const leagueId = house.live.sourceOf(topic).id;
    movedSheets.set(leagueId, (movedSheets.get(leagueId) ?? new Set<string>()).add(sheetId));
    progressed(leagueId);
  });
}

function progressOf({
  id,
  projected,
  projectedPlace,
  expected,
  expectedPlace,
  expectedInWeek,
}: TeamProgress): TeamProgress {
  return { id, projected, projectedPlace, expected, expectedPlace, expectedInWeek };
}

async function sendProgress(house: House, leagueId: string, movedSheets: Set<string>): Promise<void> {
  const figures = await readLeague(house, leagueId);
  const topic = `league:${leagueId}`;
  // Progress is laid over a view of its own version, so a view that is still being gathered goes first.
  if (house.live.announced.get(topic)?.version !== figures.season.version) await house.live.refreshHere([topic]);
  const sheets = await sheetsInPlay(house, leagueId);
  const live = liveMatches(figures, sheets);
  const standings = figures.standingsWith(figures.latestWeek, live);
  const { week, version, teams, yearToDate } = withExpected(figures, standings, sheets);
  const reachesAll = figures.season.rules.points.allPlayAll > 0;
  const event: ProgressEvent = {
    leagueId,
    version,
    week,
    matches: overlaid(figures, live, live)
      .filter(({ sheetId }) => reachesAll || movedSheets.has(sheetId!))
      .map(({ id, sides }) => ({
        id,
        sides: sides.map(({ teamId, totals, projected }) => ({ teamId, totals, projected })),
      })),
    teams: teams.map(progressOf),
    yearToDate: yearToDate?.map(progressOf),
  };
  house.live.deliveries.send([topic], "progress", event);
}
