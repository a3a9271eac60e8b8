import { setTimeout as pause } from "node:timers/promises";
import type { LeagueView, ProgressEvent } from "../../../protocol/leagues/standings.js";
import type { House } from "../../platform/house.js";
import { sheetPart, type Stamp, type TopicSource } from "../../platform/live/topic.js";
import type { SheetVersion } from "../../sheets/load.js";
import { sheetsOnLanes } from "../night/sheets.js";
import { liveMatches, overlaid, sheetsInPlay } from "./progress.js";

const VIEW_GAP_MS = 250;
const PROGRESS_GAP_MS = 500;

function stampOf(version: number, sheets: SheetVersion[]): Stamp {
  return { version, ...Object.fromEntries(sheets.map((sheet) => [sheetPart(sheet.id), sheet.version])) };
}

export function leagueTopic(house: House): TopicSource<LeagueView> {
  return {
    async read(id) {
      const figures = await house.seasons.read(id);
      const sheets = await sheetsInPlay(house, id);
      const { latestWeek: week, season } = figures;
      const live = liveMatches(figures, sheets);
      const standings = figures.standingsWith(week, live);
      const view = { name: season.name, standings, matches: overlaid(figures.matches(week), live) };
      return { view, stamp: stampOf(season.version, sheets) };
    },
    async stamps(ids) {
      const leagues = await house.db.league.findMany({
        where: { id: { in: ids } },
        select: { id: true, version: true },
      });
      const sheets = await sheetsOnLanes(house.db, ids);
      return new Map(
        leagues.map(({ id, version }) => [
          id,
          stampOf(
            version,
            sheets.filter((s) => s.leagueId === id),
          ),
        ]),
      );
    },
  };
}

/** Runs `send` soon after it is called for a league, but never in the caller's turn nor twice within `gap`. */
function gathered(house: House, gap: number, send: (leagueId: string) => Promise<void>): (leagueId: string) => void {
  const wanted = new Set<string>();
  const running = new Set<string>();
  async function run(leagueId: string): Promise<void> {
    running.add(leagueId);
    await pause(0);
    while (wanted.delete(leagueId) && !house.stopping.aborted) {
      await send(leagueId).catch((error: Error) => house.log.warn({ cause: error.message }, "league news not sent"));
      await pause(gap, undefined, { ref: false });
    }
    running.delete(leagueId);
  }
  return (leagueId) => {
    wanted.add(leagueId);
    if (!running.has(leagueId)) void run(leagueId);
  };
}

/** Tells a league's displays of changes and of balls. Lanes hear every ball, and a league only a few times a second. */
export function leagueNews(house: House): (leagueId: string) => void {
  const movedSheets = new Map<string, Set<string>>();
  const progressed = gathered(house, PROGRESS_GAP_MS, (leagueId) => {
    const moved = movedSheets.get(leagueId) ?? new Set();
    movedSheets.delete(leagueId);
    return sendProgress(house, leagueId, moved);
  });
  house.live.onRoll(({ leagueId, sheetId }) => {
    if (leagueId === null || !house.live.isWatched(`league:${leagueId}`)) return;
    movedSheets.set(leagueId, (movedSheets.get(leagueId) ?? new Set<string>()).add(sheetId));
    progressed(leagueId);
  });
  return gathered(house, VIEW_GAP_MS, (leagueId) => house.live.refresh([`league:${leagueId}`]));
}

async function sendProgress(house: House, leagueId: string, movedSheets: Set<string>): Promise<void> {
  const figures = await house.seasons.read(leagueId);
  const topic = `league:${leagueId}`;
  // Progress is laid over a view of its own version, so a view that is still being gathered goes first.
  if (house.live.announced.get(topic)?.version !== figures.season.version) await house.live.refreshHere([topic]);
  const live = liveMatches(figures, await sheetsInPlay(house, leagueId));
  const { week, version, teams } = figures.standingsWith(figures.latestWeek, live);
  const event: ProgressEvent = {
    leagueId,
    version,
    week,
    matches: live
      .filter(({ sheetId }) => movedSheets.has(sheetId!))
      .map(({ id, sides }) => ({
        id,
        sides: sides.map(({ teamId, totals, projected }) => ({ teamId, totals, projected })),
      })),
    teams: teams.map(({ id, projected, projectedPlace }) => ({ id, projected, projectedPlace })),
  };
  house.live.io.local.to(topic).emit("progress", event);
}
