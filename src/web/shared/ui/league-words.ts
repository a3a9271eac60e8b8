import type { LeagueSummary, ScheduleWeek } from "../../../protocol/leagues/league.js";
import type { Match } from "../../../protocol/leagues/match.js";
import type { Honour } from "../../../protocol/leagues/reports.js";
import { dotted } from "../../../protocol/sharing/words.js";
import { disciplines } from "../../../protocol/sport.js";
import { dateText, lanesText, timeText } from "../sheet/reading.js";
import { recapText } from "../sheet/typed-match.js";

export function leagueText({ discipline, firstNight, startTime, week, weeks, locked }: LeagueSummary): string {
  const night = `${dateText(firstNight, { weekday: "long" })} ${startTime ? timeText(startTime) : ""}`.trim();
  return [disciplines[discipline].title, night, locked ? "Season over" : `Week ${week} of ${weeks}`].join(" · ");
}

export function matchTitle({ sides }: { sides: { team: string }[] }): string {
  return sides.length > 1 ? sides.map(({ team }) => team).join(" v ") : `${sides[0]?.team} (bye)`;
}

export const STATUS_WORDS: Record<Match["status"], string> = {
  upcoming: "To be bowled",
  postponed: "Postponed",
  partial: "In play",
  finished: "Final",
};

export function matchText({
  lanes,
  date,
  status,
  sheetId,
  occasion,
}: Pick<Match, "lanes" | "date" | "status" | "sheetId" | "occasion">): string {
  // "Play-off final" and then "Final" would read as a slip.
  let state = occasion && status === "finished" ? "Finished" : STATUS_WORDS[status];
  if (status === "partial" && !sheetId) state = "Partly bowled";
  if (status === "upcoming" && sheetId) state = "On the lanes";
  return dotted(occasion, lanes.length > 0 && lanesText(lanes), dateText(date), state);
}

export const WEEK_KINDS = { "play-off": "Play-offs", "roll-off": "Roll-offs", fun: "Fun night" };

/** Nothing for an ordinary week. */
export function weekKindText({ kind, discipline, positionRound }: ScheduleWeek): string | undefined {
  if (kind) return discipline ? `${WEEK_KINDS[kind]}: ${disciplines[discipline].title}` : WEEK_KINDS[kind];
  return positionRound ? "Position round" : undefined;
}

/** Bowlers who are in no group are the others, where there are groups. */
export const groupText = (group: string | null, all: unknown[]): string =>
  group ?? (all.length > 1 ? "Others" : "Bowlers");

export function honourText({ award, honour, game, average }: Honour): string {
  const about = [game === null ? "series" : `game ${game}`, !honour && average !== null && `average ${average}`];
  return `${honour ? "Honour score" : award} (${about.filter(Boolean).join(", ")})`;
}

/** The rarer marks are explained only where they appear. */
export function legendOf(matches: Match[], textOf = recapText): string {
  const games = matches.flatMap(({ sides }) => sides.flatMap(({ lines }) => lines.flatMap((line) => line.games)));
  const has = (mark: string): boolean => games.some((game) => textOf(game).includes(mark));
  const rare = [
    ["d", "d vacant with no handicap"],
    ["x", "x for the average only"],
    ["(", "( ) not among the best"],
  ];
  const marks = [
    "a is absent",
    "v vacant",
    "i incomplete",
    "p a pacer",
    ...rare.filter(([mark]) => has(mark!)).map(([, words]) => words),
  ];
  return `${marks.join(", ")}${matches.some(({ provisional }) => provisional) ? ", and * provisional" : ""}.`;
}
