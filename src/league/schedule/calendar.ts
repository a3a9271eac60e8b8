import { refuse } from "../../scoring/refusal.js";
import type { Week } from "../season/season.js";

const DAY = 86_400_000;

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY;

/** One night a week from `startDate`, passing over the holidays. */
export function planWeeks(
  startDate: string,
  count: number,
  { holidays = [], positionRounds = [] }: { holidays?: string[]; positionRounds?: number[] } = {},
): Week[] {
  const weeks: Week[] = [];
  for (let date = startDate; weeks.length < count; date = addDays(date, 7)) {
    const number = weeks.length + 1;
    if (!holidays.includes(date)) weeks.push({ number, date, positionRound: positionRounds.includes(number) });
  }
  return weeks;
}

export function checkHolidays(startDate: string, holidays: string[]): void {
  const stray = holidays.find((date) => daysBetween(startDate, date) % 7 !== 0);
  if (stray) refuse("not_a_league_night", `The holiday ${stray} is not on the league's day of the week.`);
}

/** The league nights from the first week to the last that have no week within three days of them. */
export function holidaysOf(weeks: Week[]): string[] {
  const [start, end] = [weeks[0]?.date ?? "", weeks.at(-1)?.date ?? ""];
  const bowled = new Set(weeks.map((week) => Math.round(daysBetween(start, week.date) / 7)));
  const nights = Array.from({ length: daysBetween(start, end) / 7 }, (_, night) => night);
  return nights.filter((night) => !bowled.has(night)).map((night) => addDays(start, 7 * night));
}
