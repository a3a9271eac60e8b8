import ical from "ical-generator";

export interface CalendarEvent {
  /** Stays the same when the event moves, so that a subscriber's calendar moves it too. */
  id: string;
  /** As `2025-09-11`. */
  date: string;
  /** As `18:30`, on the centre's own clock. Without it the event takes the whole day. */
  time: string | null;
  minutes: number;
  summary: string;
  description: string;
  location: string;
}

/** When a zone's clocks show this time. In UTC every calendar reads it alike, and some read a time with no zone so anyway. */
function instantOf(date: string, time: string, timeZone: string): Date {
  const clock = new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "short" });
  const wanted = Date.parse(`${date}T${time}Z`);
  const nearer = (guess: number): number => guess + wanted - Date.parse(`${clock.format(guess).replace(" ", "T")}Z`);
  // Twice, since the clocks may change between the first guess and the answer.
  return new Date(nearer(nearer(wanted)));
}

export function toIcs(name: string, events: CalendarEvent[], timeZone: string, now: Date): string {
  // The library escapes an event's words, but not the calendar's name.
  const calendar = ical({
    name: name.replace(/[\\;,]/g, "\\$&"),
    prodId: { company: "Pindeck", product: "League schedule" },
  });
  for (const { id, date, time, minutes, ...text } of events) {
    const start = time ? instantOf(date, time, timeZone) : new Date(`${date}T00:00Z`);
    const when = time ? { start, end: new Date(start.getTime() + minutes * 60_000) } : { start, allDay: true };
    calendar.createEvent({ id: `${id}@pindeck`, stamp: now, ...when, ...text });
  }
  return calendar.toString();
}
