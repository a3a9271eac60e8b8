// Today's league matches, for lanes that have no sheet: those still to start, and those scored by somebody else.
import type { LeagueSummary } from "../../../protocol/leagues/league.js";
import type { Match } from "../../../protocol/leagues/match.js";
import type { DisciplineName } from "../../../protocol/sport.js";
import { usePolled } from "../api/use-polled.js";
import { bowlingDay } from "../ui/days.js";
import { hasBegun } from "./typed-match.js";
import { useLeagueViews } from "./use-league-views.js";

const MOST_WATCHED = 12;

export interface Fixture {
  matchId: string;
  leagueId: string;
  league: string;
  discipline?: DisciplineName;
  time: string | null;
  lanes: number[];
  teams: string[];
  /** Once it has scores from tonight. */
  match?: Match;
}

function todayIn(timeZone: string): string | undefined {
  try {
    return bowlingDay(timeZone);
  } catch {
    return undefined; // An old TV may not know a zone that was named after it was made.
  }
}

const weekdayOf = (date: string): number => new Date(`${date}T00:00Z`).getUTCDay();

/** The earliest first. The list is read again when `cause` changes, and the scores are live. */
export function useTonight(leagues: LeagueSummary[], cause?: unknown): Fixture[] {
  const timeZone = usePolled("GET /centre", {})?.timeZone;
  const unfinished = usePolled("GET /centre/tonight", {}, cause) ?? [];
  const today = unfinished[0]?.date ?? (timeZone && todayIn(timeZone));
  // A night that is over has no unfinished match to name its league, so those that usually bowl today are watched too.
  const usual = leagues.filter(
    ({ locked, firstNight }) => !locked && today && weekdayOf(firstNight) === weekdayOf(today),
  );
  const ids = new Set([...unfinished.map(({ leagueId }) => leagueId), ...usual.map(({ id }) => id)]);
  const views = useLeagueViews([...ids].slice(0, MOST_WATCHED).sort());

  const fixtures = new Map<string, Fixture>(unfinished.map((booked) => [booked.matchId, booked]));
  for (const [leagueId, { name: league, matches }] of views) {
    const { startTime: time = null, discipline } = leagues.find(({ id }) => id === leagueId) ?? {};
    for (const match of matches.filter(({ date }) => date === today)) {
      const { id: matchId, lanes, sides, sheetId, status } = match;
      const teams = sides.map(({ team }) => team);
      // A match that was bowled here gives its lanes back when it ends.
      if (status === "postponed" || (status === "finished" && sheetId)) fixtures.delete(matchId);
      else {
        const scored = status === "finished" || hasBegun(match) ? match : undefined;
        fixtures.set(matchId, { matchId, leagueId, league, discipline, time, lanes, teams, match: scored });
      }
    }
  }
  return [...fixtures.values()].sort((a, b) => (a.time ?? "").localeCompare(b.time ?? ""));
}

/** Where two leagues share a lane: the latest in play, or else the next to start, or else the last to finish. */
export function fixtureOn(lane: number, fixtures: Fixture[]): Fixture | undefined {
  const here = fixtures.filter(({ lanes }) => lanes.includes(lane));
  const latest = here.filter(({ match }) => match).pop();
  if (latest && latest.match?.status !== "finished") return latest;
  return here.find(({ match }) => !match) ?? latest;
}
