// What an event does to a page's copy of a view. Each rule returns the same view to ignore the event, a new view, or
// BEHIND when something was missed and the topic must be watched again.
import type { BowlerView } from "../../../protocol/bowlers/bowler.js";
import type { CentreView } from "../../../protocol/centre/centre.js";
import type { DisplayView } from "../../../protocol/displays/display.js";
import type { RollEvent, ViewEvent } from "../../../protocol/events.js";
import type { Lane, LaneSummary } from "../../../protocol/lanes/lane.js";
import type { Recap } from "../../../protocol/leagues/recap.js";
import type { LeagueView, ProgressEvent, TeamProgress, TeamStanding } from "../../../protocol/leagues/standings.js";
import type { Sheet } from "../../../protocol/sheets/sheet.js";

export const BEHIND = Symbol("behind");
export type Next<View> = View | typeof BEHIND;

export interface Rules<View> {
  view(held: View, event: ViewEvent<View>): Next<View>;
  roll?(held: View, roll: RollEvent): Next<View>;
  progress?(held: View, progress: ProgressEvent): Next<View>;
}

type AnySheet = NonNullable<LaneSummary["sheet"]>;

const newer = <View extends { version: number }>(held: View, sent: View): View =>
  sent.version < held.version ? held : sent;

function rollOnSheet<Held extends AnySheet>(sheet: Held, roll: RollEvent): Next<Held> {
  if (sheet.id !== roll.sheetId || roll.version <= sheet.version) return sheet;
  if (roll.version > sheet.version + 1) return BEHIND;
  const { version, up, last, status, match = sheet.match } = roll;
  const lines = sheet.lines.map((line) =>
    line.id === roll.line
      ? { ...line, games: line.games.map((game, index) => (index + 1 === roll.game ? roll.score : game)) }
      : line,
  );
  return { ...sheet, version, up, last, status, match, lines };
}

function rollOnLane<Held extends LaneSummary>(lane: Held, roll: RollEvent): Next<Held> {
  if (lane.sheet?.id !== roll.sheetId) return roll.lane === lane.number ? BEHIND : lane;
  const sheet = rollOnSheet(lane.sheet, roll);
  if (sheet === BEHIND) return BEHIND;
  return sheet === lane.sheet ? lane : { ...lane, version: lane.version + 1, sheet };
}

/** For a view that is always sent whole, and has no version. */
export const wholeRules = <View>(): Rules<View> => ({ view: (_, { view }) => view });

export const sheetRules: Rules<Sheet> = { view: (held, { view }) => newer(held, view), roll: rollOnSheet };

export const laneRules: Rules<Lane> = { view: (held, { view }) => newer(held, view), roll: rollOnLane };

export const centreRules: Rules<CentreView> = {
  view(held, { view, lane }) {
    const kept = lane === undefined ? [] : held.lanes.filter(({ number }) => number !== lane);
    const sent = view.lanes.map((one) => newer(held.lanes.find(({ number }) => number === one.number) ?? one, one));
    return { ...view, lanes: [...kept, ...sent].sort((a, b) => a.number - b.number) };
  },
  roll(held, roll) {
    const lanes: LaneSummary[] = [];
    for (const lane of held.lanes) {
      const next = rollOnLane(lane, roll);
      if (next === BEHIND) return BEHIND;
      lanes.push(next);
    }
    return lanes.every((lane, index) => lane === held.lanes[index]) ? held : { ...held, lanes };
  },
};

export const bowlerRules: Rules<BowlerView> = {
  view(held, { view }) {
    // The versions of two sheets cannot be compared, so only the server can say which is the current one.
    if (held.sheet?.id !== view.sheet?.id) return BEHIND;
    return held.sheet && view.sheet && view.sheet.version < held.sheet.version ? held : view;
  },
  roll(held, roll) {
    const sheet = held.sheet && rollOnSheet(held.sheet, roll);
    if (sheet === BEHIND) return BEHIND;
    return sheet === held.sheet ? held : { ...held, sheet };
  },
};

const withProgress = (teams: TeamStanding[], moved: TeamProgress[] = []): TeamStanding[] =>
  teams.map((team) => ({ ...team, ...moved.find(({ id }) => id === team.id) }));

export const leagueRules: Rules<LeagueView> = {
  view: (held, { view }) => (view.standings.version < held.standings.version ? held : view),
  progress(held, progress) {
    const { standings } = held;
    if (progress.version > standings.version) return BEHIND;
    if (progress.version < standings.version || progress.week !== standings.week) return held;
    const teams = withProgress(standings.teams, progress.teams);
    const yearToDate = standings.yearToDate && withProgress(standings.yearToDate, progress.yearToDate);
    const matches = held.matches.map((match) => {
      const moved = progress.matches.find(({ id }) => id === match.id)?.sides ?? [];
      const sides = match.sides.map((side) => ({ ...side, ...moved.find(({ teamId }) => teamId === side.teamId) }));
      return { ...match, sides };
    });
    return { ...held, standings: { ...standings, teams, yearToDate }, matches };
  },
};

export const matchRules: Rules<Recap> = { view: (held, { view }) => newer(held, view) };

export const displayRules: Rules<DisplayView> = { view: (held, { view }) => newer(held, view) };
