import type { Week } from "./season.js";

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

/** The league nights that fall between two weeks and are not bowled. */
export function holidaysOf(weeks: Week[]): string[] {
  return weeks.flatMap((week, index) => {
    const gap = daysBetween(week.date, weeks[index + 1]?.date ?? week.date);
    const missed = gap % 7 === 0 ? Math.max(0, gap / 7 - 1) : 0;
    return Array.from({ length: missed }, (_, night) => addDays(week.date, 7 * (night + 1)));
  });
}

/**
 * When games of `week` were bowled, on a scale where week 3's night is 3. Another date falls between two whole
 * numbers, so that games bowled early or late sort among the league nights.
 */
export function momentOf(weeks: Week[], week: number, date: string | undefined): number {
  if (date === undefined || date === weeks[week - 1]?.date) return week;
  const near = weeks.find((other) => other.date >= date) ?? weeks.at(-1);
  return near ? near.number + daysBetween(near.date, date) / 1e7 : week;
}
