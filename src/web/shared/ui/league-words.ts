import type { LeagueSummary } from "../../../protocol/leagues/league.js";
import type { Match } from "../../../protocol/leagues/match.js";
import { disciplines } from "../../../protocol/sport.js";
import { dateText, lanesText, timeText } from "../sheet/reading.js";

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
}: Pick<Match, "lanes" | "date" | "status" | "sheetId">): string {
  let state = STATUS_WORDS[status];
  if (status === "partial" && !sheetId) state = "Partly bowled";
  if (status === "upcoming" && sheetId) state = "On the lanes";
  return [lanes.length > 0 && lanesText(lanes), dateText(date), state].filter(Boolean).join(" · ");
}
