import { refuse } from "../../scoring/refusal.js";
import type { Calendar, Week } from "../season/season.js";

const DAY = 86_400_000;

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY;

export const weekly = (firstNight: string): Calendar => ({ firstNight, everyWeeks: 1, holidays: [] });

export function isLeagueNight({ firstNight, everyWeeks }: Calendar, date: string): boolean {
  return daysBetween(firstNight, date) % (7 * everyWeeks) === 0;
}

/** The weeks on their usual nights, passing over the holidays. */
export function planWeeks(calendar: Calendar, count: number, positionRounds: number[] = []): Week[] {
  const weeks: Week[] = [];
  for (let date = calendar.firstNight; weeks.length < count; date = addDays(date, 7 * calendar.everyWeeks)) {
    const number = weeks.length + 1;
    if (!calendar.holidays.includes(date)) weeks.push({ number, date, positionRound: positionRounds.includes(number) });
  }
  return weeks;
}

export function withHolidays(calendar: Calendar, holidays: string[]): Calendar {
  const stray = holidays.find((date) => !isLeagueNight(calendar, date));
  if (stray) refuse("not_a_league_night", `The holiday ${stray} is not on the league's day of the week.`);
  return { ...calendar, holidays: [...new Set(holidays)].sort() };
}
