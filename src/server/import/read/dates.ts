import type { DateOrder } from "../../../protocol/files/import.js";
import { numberIn } from "./numbers.js";

/** What a written date means under each order, as `2025-09-11`. Null where it is no date. */
export type Readings = Record<DateOrder, string | null>;

const DAY_MS = 86_400_000;
const months = "january february march april may june july august september october november december".split(" ");

function calendarDate(year: number, month: number, day: number): string | null {
  const fullYear = year < 100 ? year + (year < 70 ? 2000 : 1900) : year;
  const date = new Date(Date.UTC(fullYear, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists && fullYear >= 1900 && fullYear < 2200 ? date.toISOString().slice(0, 10) : null;
}

const either = (date: string | null): Readings => ({ "day-first": date, "month-first": date });

export function readDate(written: string): Readings {
  // A spreadsheet counts days from the end of 1899. These bounds are 1954 and 2119.
  const serial = numberIn(written);
  if (serial !== null && serial >= 20_000 && serial < 80_000) {
    return either(new Date(Date.UTC(1899, 11, 30) + serial * DAY_MS).toISOString().slice(0, 10));
  }
  if (written.length > 50) return either(null);

  const text = written
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[t ]\d{1,2}:\d\d.*$/, "")
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*/, "")
    .replace(/(?<=\d)(st|nd|rd|th)\b( of)?/, "")
    .replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
  const words = text.match(/\p{L}+/gu) ?? [];
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const [first = 0, second = 0, third = 0] = numbers;

  const [word = ""] = words;
  if (words.length === 1 && numbers.length === 2 && word.length >= 3) {
    const month = months.findIndex((name) => name.startsWith(word)) + 1;
    return either(first > 31 ? calendarDate(first, month, second) : calendarDate(second, month, first));
  }
  if (words.length > 0 || numbers.length !== 3) return either(null);
  if (first > 31) return either(calendarDate(first, second, third));
  return { "day-first": calendarDate(third, second, first), "month-first": calendarDate(third, first, second) };
}
