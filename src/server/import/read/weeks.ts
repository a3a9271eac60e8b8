import { DateOrder } from "../../../protocol/files/import.js";
import { giveWay } from "../../platform/background/pace.js";
import { readDate, type Readings } from "./dates.js";
import { quoted } from "./findings.js";
import type { Row } from "./row.js";

export interface Calendar {
  /** The highest week there can be. */
  weeks: number;
  /** The week of each date in the league's schedule. With no schedule, the file's dates in order are its weeks. */
  weekOfDate?: Map<string, number>;
  /** The dates on which two weeks are bowled. */
  doubleHeaders?: string[];
  dateOrder?: DateOrder;
}

export interface When {
  week: number;
  /** The date in the file, where it reads only one way. */
  date: string | null;
}

/** One file writes its dates one way, so a single 30/09 settles how every 01/10 reads. */
function likelyOrders(dates: Readings[], { weekOfDate, dateOrder }: Calendar): DateOrder[] {
  if (dateOrder) return [dateOrder];
  // A real date earns 2, and one that is a league night 1 more.
  const fit = (order: DateOrder): number => {
    const real = dates.flatMap((date) => date[order] ?? []);
    return 2 * real.length + real.filter((date) => weekOfDate?.has(date)).length;
  };
  const best = Math.max(...DateOrder.options.map(fit));
  return DateOrder.options.filter((order) => fit(order) === best);
}

function weeksInOrder(dates: (string | null)[]): Map<string, number> {
  const sorted = [...new Set(dates)].filter((date) => date !== null).sort();
  return new Map(sorted.map((date, index) => [date, index + 1]));
}

const agreed = <T>(values: T[]): T | null => (new Set(values).size === 1 ? (values[0] ?? null) : null);

/** The week of each row, from its week or else its date. A date that reads two ways is a problem only if it matters. */
export async function weeksOf(rows: Row[], calendar: Calendar): Promise<Map<Row, When>> {
  const written = new Map<string, Readings>();
  for (const row of rows) {
    const text = row.text("date");
    if (!written.has(text)) written.set(text, readDate(text));
    await giveWay();
  }
  const orders = likelyOrders([...written.values()], calendar);
  const datesIn = (text: string): (string | null)[] => orders.map((order) => written.get(text)?.[order] ?? null);
  const nights = [...written.keys()].map(datesIn);
  const schedules = orders.map((_, index) => calendar.weekOfDate ?? weeksInOrder(nights.map((n) => n[index] ?? null)));

  function unclear(row: Row): null {
    const text = row.text("date");
    const dates = datesIn(text).filter(Boolean);
    const otherWay = Object.values(written.get(text) ?? {}).some(Boolean);
    let cause = "is not a date. Write it like 2025-09-30.";
    if (dates.length > 1) {
      cause = `may be ${dates.join(" or ")}. Write dates like 2025-09-30, or say whether the day comes first.`;
    } else if (otherWay) {
      cause = "has its day and month the other way round from other dates. Write dates like 2025-09-30.";
    }
    return row.problem("date", `${quoted(text)} ${cause}`);
  }

  function weekByDate(row: Row): number | null {
    const dates = datesIn(row.text("date"));
    const weeks = dates.map((date, index) => schedules[index]?.get(date ?? ""));
    const week = agreed(weeks);
    if (week && week > calendar.weeks) return row.problem("date", `A season has at most ${calendar.weeks} weeks.`);
    if (dates.some((date) => calendar.doubleHeaders?.includes(date ?? ""))) {
      return row.problem("date", `The league bowls two weeks on ${quoted(row.text("date"))}. Add a "week" column.`);
    }
    if (week) return week;
    if (dates.includes(null) || (weeks.some(Boolean) && !agreed(dates))) return unclear(row);
    if (weeks.every(Boolean)) return row.problem("date", "The dates read two ways, which give this row two weeks.");
    return row.problem("date", `The league does not bowl on ${quoted(row.text("date"))}. Add a "week" column.`);
  }

  function weekOf(row: Row): number | null {
    const text = row.text("week");
    if (text) return row.whole("week", 1, calendar.weeks, text.replace(/^(week|wk|w)\.? ?#?(?=\d)/i, ""));
    // Without a schedule, counting dates could disagree with the weeks that the other rows give.
    if (row.text("date") && (calendar.weekOfDate || !row.has("week"))) return weekByDate(row);
    return row.has("week") ? row.problem("week", "The week is missing.") : row.problem("date", "The date is missing.");
  }

  const firstDates = new Map<number, string>();
  const whens = new Map<Row, When>();
  for (const row of rows) {
    const week = weekOf(row);
    if (!week) continue;
    const text = row.text("date");
    const date = agreed(datesIn(text));
    // A second date in one week says that somebody bowled early or late, and then the very day matters.
    if (text && !firstDates.has(week)) firstDates.set(week, text);
    if (text && !date && row.text("week") && firstDates.get(week) !== text) unclear(row);
    whens.set(row, { week, date });
    await giveWay();
  }
  return whens;
}
