import { disciplines } from "../../protocol/disciplines.js";
import type { Match } from "../../protocol/league-match.js";
import type { LeagueSummary } from "../../protocol/league.js";
import { dateText, lanesText } from "./reading.js";

export function leagueText({ discipline, startDate, startTime, week, weeks, locked }: LeagueSummary): string {
  const night = `${dateText(startDate, { weekday: "long" })} ${startTime ?? ""}`.trim();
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
  const state =
    status === "partial" && !sheetId
      ? "Partly bowled"
      : status === "upcoming" && sheetId
        ? "On the lanes"
        : STATUS_WORDS[status];
  return [lanes.length > 0 && lanesText(lanes), dateText(date), state].filter(Boolean).join(" · ");
}
