import type { OwnLeague } from "../../protocol/me/routes.js";
import type { Sending } from "../shared/api/client.js";
import { dateText, timeText } from "../shared/sheet/reading.js";
import { daysBetween } from "../shared/ui/days.js";

/** What each part of one league's section is given. */
export interface Mine {
  league: OwnLeague;
  bowlerId: string;
  /** The centre's bowling day. */
  today: string;
  /** Names the key that covers this league. */
  sending: Sending;
  reload: () => void;
}

/** "tonight", "Friday" within the week, or "Fri, Jan 22". */
export function dayText({ today }: Mine, date: string): string {
  if (date === today) return "tonight";
  const isThisWeek = daysBetween(today, date) < 7;
  return dateText(date, isThisWeek ? { weekday: "long" } : { weekday: "short", month: "short", day: "numeric" });
}

export const tonightText = (time: string | null): string => (time ? `Tonight · ${timeText(time)}` : "Tonight");
