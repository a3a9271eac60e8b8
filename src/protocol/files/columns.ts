// What a file's column can hold. No schemas here, so that pages can import these values.
import { numbersTo } from "../../competition/lists.js";

const whose = ["team", "team number", "bowler", "first name", "last name", "bowler id"] as const;

const rosterFields = [
  ...whose,
  "entering average",
  "average",
  "handicap",
  "carried pins",
  "carried games",
  "group",
  "gender",
  "member number",
  "email",
] as const;

const scoreFields = [
  ...whose,
  "week",
  "date",
  "opponent",
  "lane",
  "slot",
  "game number",
  "score",
  "type",
  "series",
  "handicap series",
  "average",
  "entering average",
  "handicap",
  "points",
  "average override",
  "handicap override",
  "relief bowler",
  "relief game",
  "relief frames",
  "forfeited games",
  "forfeit reason",
  "points adjustment",
  "adjustment reason",
] as const;

const entryFields = ["entry", ...whose, "entering average", "average", "group", "squad", "lane"] as const;

export type PlainField = (typeof rosterFields | typeof scoreFields | typeof entryFields)[number];

/** `type 1` says what kind of score `game 1` is. `score` and `type` are for a file with a row for each game. */
export type Field = PlainField | `game ${number}` | `type ${number}`;

export type LeagueFileKind = "roster" | "scores";

/** `entries` is a tournament's file, with or without scores. */
export type FileKind = LeagueFileKind | "entries";

export const LEFT_OUT = "left out";

export type ColumnUse = Field | typeof LEFT_OUT;

/** The columns that a kind of file can have, with so many games to a match or a stage. */
export function fieldsOf(kind: FileKind, games: number): Field[] {
  if (kind === "roster") return [...rosterFields];
  const numbers = numbersTo(games);
  const each = (word: "game" | "type"): Field[] => numbers.map((number): Field => `${word} ${number}`);
  if (kind === "entries") return [...entryFields, ...each("game")];
  return [...each("game"), ...scoreFields, ...each("type")];
}

/** The answer that a name is not the known bowler's who is called just that. */
export const SOMEBODY_ELSE = "else";
