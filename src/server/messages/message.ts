// A message is written when it is sent, from how things then stand. So it is never stale, and the outbox holds no name.
import type { Subject } from "../../protocol/messages/subjects.js";
import type { House } from "../platform/house.js";
import { onePer } from "../platform/one-per.js";

export interface Message {
  title: string;
  lines: string[];
  /** Where it leads, and the words on the button. */
  path: string;
  action: string;
  /** For mail alone. The first row is the heading. */
  table?: string[][];
}

/** Answers with nothing if the news no longer holds. `readerId` is the bowler whom it is for. */
export type Writer<Details> = (house: House, details: Details, readerId: string) => Promise<Message | undefined>;

/** One kind of message. `name` is stored in the outbox. */
export interface Kind<Details> {
  name: string;
  /** What its reader must have ticked, and still have as it leaves. */
  subject?: Subject;
  /** Its words differ from reader to reader, so a phone that two bowlers share gets each one's. */
  isPersonal?: boolean;
  /** For how long it is worth sending. */
  lifeMs: number;
  write: Writer<Details>;
}

export const kindsOf = onePer<House, Kind<never>[]>(() => []);

export const HOUR_MS = 60 * 60_000;
export const DAY_MS = 24 * HOUR_MS;

const DAY = new Intl.DateTimeFormat("en-GB", { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" });

/** As "Friday 8 January". */
export const dayInWords = (date: string): string => DAY.format(new Date(date)).replace(",", "");

export const lanesInWords = (lanes: number[]): string => `${lanes.length > 1 ? "lanes" : "lane"} ${lanes.join("–")}`;
