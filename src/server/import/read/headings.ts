import type { Field, PlainField } from "../../../protocol/files/columns.js";
import { readDate } from "./dates.js";
import { numberIn } from "./numbers.js";

/** After the bar come headings that count only when no other column holds the same. */
const spellings: Record<PlainField, string> = {
  week: "week wk weekno weeknumber wkno | weeknum",
  date: "date datebowled weekdate matchdate leaguedate night",
  team: "team teamname tm",
  "team number": "teamno teamnumber teamnum | teamid",
  entry: "entry entryname | entryno entrynumber",
  squad: "squad squadname shift | squadno",
  opponent: "opponent opp opponents vs versus against opposingteam opponentteam",
  lane: "lane ln lanes laneno startlane startinglane | lanebowledon",
  bowler: "bowler name bowlername bowlersname player playername fullname",
  "first name": "firstname first givenname forename",
  "last name": "lastname last surname familyname",
  "bowler id": "bowlerid playerid",
  slot: "slot lineupslot lineup lineuppos lineupposition",
  "entering average": "enteringaverage enteringavg entavg enteravg entryavg bookavg bookaverage book startingaverage",
  average: "average avg ave | averagebeforebowling",
  handicap: "handicap hdcp hcp hdc handicapbeforebowling",
  "carried pins": "carriedpins",
  "carried games": "carriedgames",
  group: "group",
  gender: "gender sex mf",
  "member number": "membernumber memberno memberid usbc usbcid usbcno usbcnumber nationalid cardno sanctionno",
  email: "email emailaddress",
  "game number": "game gameno gamenumber gamenum gm gmno",
  score: "score gamescore | pins",
  type: "type scoretype",
  series: "series total ser scratchseries seriestotal totalpins | ss scratch scratchtotal",
  "handicap series": "handicapseries handicapseriestotal hdcpseries hdcptotal handicaptotal hs",
  points: "points pts pointswon",
  "average override": "averageoverride avgoverride",
  "handicap override": "handicapoverride hdcpoverride hcpoverride",
  "relief bowler": "reliefbowler",
  "relief game": "reliefgame",
  "relief frames": "reliefframes",
  "forfeited games": "forfeitedgames",
  "forfeit reason": "forfeitreason",
  "points adjustment": "pointsadjustment",
  "adjustment reason": "adjustmentreason",
};

/** How strong a column's claim to its field is. Of two with one field, the lower number has it. */
export const CHOSEN = 0;
export const USUAL = 1;
export const UNUSUAL = 2;

export interface Meaning {
  field: Field;
  rank: number;
}

const meanings = new Map(
  Object.entries(spellings).flatMap(([field, tiers]) =>
    tiers
      .split(" | ")
      .flatMap((words, tier) => words.split(" ").map((word) => [word, { field, rank: USUAL + tier } as Meaning])),
  ),
);

/** A heading without its case, spaces and punctuation. */
export const headingKey = (heading: string): string =>
  heading
    .normalize("NFKC")
    .toLowerCase()
    .replace(/#\s*$/, "no")
    .replace(/[^\p{L}\d]/gu, "");

const gameHeading =
  /^(?:game|gm|g|string|score)(?:no)?0?([1-9]\d?)(?:score|scratch)?$|^([1-9])(?:st|nd|rd|th)(?:game|gm)?$/;

/** What a column holds, from its heading. */
export function meaningOf(heading: string): Meaning | null {
  if (heading.length > 40) return null;
  const word = headingKey(heading);
  const game = gameHeading.exec(word)?.slice(1).find(Boolean);
  if (game) return { field: `game ${Number(game)}`, rank: USUAL };
  const dashed = /^'?[-–] ?([1-9]) ?[-–]$/.exec(heading.trim())?.[1];
  if (dashed) return { field: `game ${Number(dashed)}`, rank: UNUSUAL };
  const type = /^(?:score)?type([1-9]\d?)$/.exec(word)?.[1];
  return type ? { field: `type ${Number(type)}`, rank: USUAL } : (meanings.get(word) ?? null);
}

export const gameNumberOf = (field: Field | null): number => Number(/^game (\d+)$/.exec(field ?? "")?.[1] ?? 0);

/** Whether a column has games' scores, in a row for each night or a row for each game. */
export const holdsGames = (field: Field | null): boolean => field === "score" || gameNumberOf(field) > 0;

/** A week as a heading, a banner or a tab gives it. */
export type WeekLabel = { week: string; date?: undefined } | { date: string; week?: undefined };

/** Parts `Week 3 G1` into its week and the rest. A date has no rest. */
export function splitWeek(text: string): { label: WeekLabel; rest: string } | null {
  const [, week, rest = ""] = /^(?:week|wk|w)[\s._#-]{0,3}(\d{1,2})(?!\d)[\s._:-]*(.*)$/i.exec(text.trim()) ?? [];
  if (week) return { label: { week: String(Number(week)) }, rest };
  const isDate = numberIn(text) === null && Object.values(readDate(text)).some(Boolean);
  return isDate ? { label: { date: text }, rest: "" } : null;
}

/** How many different things a row's cells would be the headings of. */
export function countHeadings(cells: string[]): number {
  const fieldIn = (cell: string): Field | undefined => {
    const rest = /^w/i.test(cell) && splitWeek(cell)?.rest;
    return meaningOf(rest || cell)?.field;
  };
  return new Set(cells.map(fieldIn).filter(Boolean)).size;
}
