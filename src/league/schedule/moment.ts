import type { Week } from "../season/season.js";
import { daysBetween } from "./calendar.js";

/** A day's place among the league nights, so that games bowled early or late sort between them. */
export interface Moment {
  /** The week of the next night on or after the day, or else the last week. */
  week: number;
  /** From that night to the day: negative before it. */
  days: number;
}

export const nightOf = (week: number): Moment => ({ week, days: 0 });

/** When games of `week` were bowled. With no date, on its own night. */
export function momentOf(weeks: Week[], week: number, date: string | undefined): Moment {
  if (date === undefined || date === weeks[week - 1]?.date) return nightOf(week);
  const next = weeks.find((other) => other.date >= date) ?? weeks.at(-1);
  return next ? { week: next.number, days: daysBetween(next.date, date) } : nightOf(week);
}

export const compareMoments = (a: Moment, b: Moment): number => a.week - b.week || a.days - b.days;

export const isBefore = (a: Moment, b: Moment): boolean => compareMoments(a, b) < 0;

export const later = (a: Moment, b: Moment): Moment => (isBefore(a, b) ? b : a);
