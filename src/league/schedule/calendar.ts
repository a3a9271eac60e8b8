import { repeated } from "../../competition/lists.js";
import { refuse } from "../../scoring/refusal.js";
import type { Calendar, Week, WeekKind } from "../season/season.js";

const DAY = 86_400_000;

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY;

export const weekly = (firstNight: string): Calendar => ({ firstNight, everyWeeks: 1, holidays: [] });

export function isLeagueNight({ firstNight, everyWeeks }: Calendar, date: string): boolean {
  return daysBetween(firstNight, date) % (7 * everyWeeks) === 0;
}

export type SpecialWeek = Pick<Week, "discipline"> & { week: number; kind: WeekKind };

/** The weeks on their usual nights, passing over the holidays. */
export function planWeeks(
  calendar: Calendar,
  count: number,
  positionRounds: number[] = [],
  special: SpecialWeek[] = [],
): Week[] {
  const dates: string[] = [];
  for (let date = calendar.firstNight; dates.length < count; date = addDays(date, 7 * calendar.everyWeeks)) {
    if (calendar.holidays.includes(date)) continue;
    dates.push(...(calendar.doubleHeaders?.includes(date) ? [date, date] : [date]));
  }
  const twice = repeated(special.map(({ week }) => week));
  if (twice) refuse("contradictory_rules", `Week ${twice} cannot be of two kinds.`);
  return dates.slice(0, count).map((date, index) => {
    const number = index + 1;
    const { kind, discipline } = special.find(({ week }) => week === number) ?? {};
    return {
      number,
      date,
      positionRound: positionRounds.includes(number),
      ...(kind && { kind }),
      ...(discipline && { discipline }),
    };
  });
}

export function withNights(
  { firstNight, everyWeeks }: Calendar,
  holidays: string[],
  doubleHeaders: string[],
): Calendar {
  const calendar = { firstNight, everyWeeks, holidays: [...new Set(holidays)].sort() };
  for (const [what, dates] of [
    ["holiday", holidays],
    ["double-header", doubleHeaders],
  ] as const) {
    const stray = dates.find((date) => !isLeagueNight(calendar, date));
    if (stray) refuse("not_a_league_night", `The ${what} ${stray} is not on the league's day of the week.`);
  }
  return doubleHeaders.length > 0 ? { ...calendar, doubleHeaders: [...new Set(doubleHeaders)].sort() } : calendar;
}
