// What a week or a match counts for.
import { roundsFor, roundTitle } from "../../competition/knockout.js";
import type { DisciplineName } from "../../scoring/discipline.js";
import { sharesALine } from "./rules.js";
import type { Match, Season, Week, WeekKind } from "./season.js";

type Weeks = Pick<Season, "weeks">;

/** Undefined for a match that counts in the standings. */
export function kindOfMatch({ weeks }: Weeks, { week, stake }: Match): WeekKind | undefined {
  return weeks[week - 1]?.kind && (stake?.kind ?? "fun");
}

export function entersAverages(season: Pick<Season, "weeks" | "rules">, match: Match): boolean {
  return !sharesALine(season.rules) && kindOfMatch(season, match) !== "fun";
}

export function occasionOf(season: Weeks, match: Match): string | undefined {
  const { stake } = match;
  const kind = kindOfMatch(season, match);
  if (kind !== "play-off" || stake?.kind !== "play-off") return kind && (kind === "fun" ? "Fun night" : "Roll-off");
  return `Play-off ${roundTitle(stake.round, roundsFor(stake.format, stake.teamIds.length)).toLowerCase()}`;
}

export function disciplineIn(season: Pick<Season, "weeks" | "discipline">, week: number): DisciplineName {
  return season.weeks[week - 1]?.discipline ?? season.discipline;
}

/** Whether a week has no matches until the secretary confirms them. */
export const isPairedLater = ({ positionRound, kind }: Week): boolean =>
  positionRound || kind === "play-off" || kind === "roll-off";

/** The last week up to `week` that counts in the standings, or else `week` itself. */
export function lastCountingWeek({ weeks }: Weeks, week = weeks.length): number {
  return weeks.findLast(({ number, kind }) => number <= week && !kind)?.number ?? week;
}

export const divisionsOf = ({ teams }: Pick<Season, "teams">): string[] =>
  [...new Set(teams.flatMap(({ division }) => division ?? []))].sort((a, b) => a.localeCompare(b));

/** The splits that have taken effect by a week. Points start again only with a week that counts. */
export function splitsBefore(season: Pick<Season, "weeks" | "rules">, week: number): number[] {
  const last = lastCountingWeek(season, week);
  return season.rules.splitAfterWeeks.filter((split) => split < last);
}
