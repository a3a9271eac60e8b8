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

export function toIcs(name: string, events: CalendarEvent[], now: Date): string {
  const calendar = ical({ name, prodId: { company: "Pindeck", product: "League schedule" } });
  for (const { id, date, time, minutes, ...text } of events) {
    const start = new Date(`${date}T${time ?? "00:00"}Z`);
    const end = new Date(start.getTime() + minutes * 60_000);
    // A time with no zone is the same on every clock, which is what people who all bowl in one building want.
    const when = time ? { start, end, floating: true } : { start, allDay: true };
    calendar.createEvent({ id: `${id}@pindeck`, stamp: now, ...when, ...text });
  }
  return calendar.toString();
}
