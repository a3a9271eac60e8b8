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

const MAX_LINE_BYTES = 75;

const escaped = (text: string): string => text.replace(/[\\;,]/g, "\\$&").replace(/\r\n?|\n/g, "\\n");

/** Breaks a long line between characters, never inside one. */
function folded(line: string): string {
  const pieces: string[] = [];
  let piece = "";
  for (const character of line) {
    if (Buffer.byteLength(piece + character) > MAX_LINE_BYTES) {
      pieces.push(piece);
      piece = " ";
    }
    piece += character;
  }
  return [...pieces, piece].join("\r\n");
}

const compact = (iso: string): string => iso.replace(/[-:]|\.\d+/g, "");

function eventLines(event: CalendarEvent, now: Date): string[] {
  // A time with no zone is the same on every clock, which is what people who all bowl in one building want.
  const when = event.time
    ? [`DTSTART:${compact(`${event.date}T${event.time}:00`)}`, `DURATION:PT${event.minutes}M`]
    : [`DTSTART;VALUE=DATE:${compact(event.date)}`];
  return [
    "BEGIN:VEVENT",
    `UID:${event.id}@pindeck`,
    `DTSTAMP:${compact(now.toISOString())}`,
    ...when,
    `SUMMARY:${escaped(event.summary)}`,
    `DESCRIPTION:${escaped(event.description)}`,
    `LOCATION:${escaped(event.location)}`,
    "END:VEVENT",
  ];
}

export function toIcs(name: string, events: CalendarEvent[], now: Date): string {
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Pindeck//League schedule//EN",
    `X-WR-CALNAME:${escaped(name)}`,
    ...events.flatMap((event) => eventLines(event, now)),
    "END:VCALENDAR",
  ];
  return `${lines.map(folded).join("\r\n")}\r\n`;
}
