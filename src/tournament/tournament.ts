// All that is entered about a tournament. Every figure follows from it. It is never changed in place.
import { bowlerHandicap, dropFraction } from "../competition/handicap.js";
import { sum } from "../competition/lists.js";
import type { DisciplineName } from "../scoring/discipline.js";
import { refuse } from "../scoring/refusal.js";

export const MAX_ENTRIES = 2000;
export const MAX_ENTRY_SIZE = 5;
export const MAX_EVENTS = 12;
export const MAX_STAGES = 8;
export const MAX_STAGE_GAMES = 40;
export const MAX_SQUADS = 200;

/** What parts those who are level at a cut or in a match, when no roll-off has. */
export const tieBreaks = ["roll-off", "high-game", "last-game", "scratch"] as const;

export type TieBreak = (typeof tieBreaks)[number];

interface Cutting {
  /** How many go on to the next stage. Left out, all do. */
  advance?: number | undefined;
  /** It starts from the last stage's totals. */
  carry?: boolean | undefined;
}

export type Stage = { tieBreak?: TieBreak | undefined } & (
  | ({ kind: "pins"; games: number; /** `advance` counts for each squad. */ bySquad?: boolean | undefined } & Cutting)
  | ({
      kind: "round-robin";
      bonus: number;
      /** By default it ends with one. */ positionRound?: boolean | undefined;
    } & Cutting)
  | { kind: "stepladder" | "bracket"; /** In each round, by total pins. */ games?: number[] | undefined }
);

export type Knockout = Extract<Stage, { kind: "stepladder" | "bracket" }>;

/** It is placed and paid by itself, in the order of the whole event. An entry is in the first that it fits. */
export interface Division {
  name: string;
  /** Of the entry's bowlers together. */
  maxAverage: number | null;
  group: string | null;
  prizes: number[];
}

export interface Event {
  id: string;
  name: string;
  entrySize: number;
  /** An entry bowls one line, frame about. */
  baker: boolean;
  /** It is bowled by nobody: it adds up each bowler's games of the other events' first stages. */
  allEvents: boolean;
  reEntry: boolean;
  stages: Stage[];
  prizes: number[];
  fee: { name: string; cents: number; prizeFund: boolean }[];
  divisions: Division[];
}

export interface Setup {
  name: string;
  date: string;
  discipline: DisciplineName;
  handicap: { percent: number | string; basis: number; max: number | null } | null;
  locked: boolean;
  events: Event[];
}

/** A shift on a run of lanes, for one stage of one event. */
export interface Squad {
  id: string;
  eventId: string;
  stage: number;
  name: string;
  date: string;
  startTime: string | null;
  firstLane: number;
  lastLane: number;
  /** In bowlers. */
  perLane: number;
  /** After every so many games, so many pairs to the right. With `apart`, those on the left lane go left. */
  move: { pairs: number; every: number; apart: boolean } | null;
}

/** `pins` is null while the game is on the lanes. */
export interface Score {
  pins: number | null;
  /** The sheet that has its balls. */
  sheetId?: string | undefined;
}

export interface Entry {
  id: string;
  eventId: string;
  /** The order of entering, from 1 in each event. */
  number: number;
  /** Without one it goes by its bowlers. */
  name: string | null;
  bowlers: { id: string; average: number | null }[];
  group: string | null;
  checkedIn: boolean;
  /** It keeps what it has bowled, and goes no further. */
  withdrawn: boolean;
  /** By stage. */
  starts: Record<string, { squadId: string; lane: number | null }>;
  /** By `scoreKey`. In a stepladder or a bracket, an entry's games count on from round to round. */
  scores: Record<string, Score>;
}

export interface Cut {
  /** In the order of their seeds. */
  entryIds: string[];
  /** Whom the scores sent on at the time. A correction is flagged when it changes that. */
  earned: string[];
  /** Who was level for the last places then. */
  level: string[];
  /** Why the director sent on others than those. */
  reason: string | null;
}

export interface RollOff {
  id: string;
  entryIds: string[];
  /** The ninth and tenth, or a whole game. */
  frames: 2 | 10;
  /** By `lineId`. */
  scores: Record<string, Score>;
}

/** What was decided or published in one stage. These are facts, which no correction redraws. */
export interface Rulings {
  cut?: Cut | undefined;
  /** For each game of a round robin, the entries two by two. */
  pairings?: string[][][] | undefined;
  positionRound?: string[][] | undefined;
  rollOffs?: RollOff[] | undefined;
}

/** It is a tree of plain objects, so that a change is a patch. */
export interface Plan {
  setup: Setup;
  squads: Record<string, Squad>;
  entries: Record<string, Entry>;
  /** By `stageKey`. */
  rulings: Record<string, Rulings>;
}

export interface Person {
  id: string;
  name: string;
}

export interface Tournament extends Plan {
  id: string;
  version: number;
  /** For each bowler's id in an entry, the record that it now is, merges followed. */
  people: Map<string, Person>;
}

/** One stage of one event. */
export interface StageOf {
  event: Event;
  /** From 1. */
  number: number;
  stage: Stage;
}

/** Stages and games count from 1, and an entry's seats from 0. */
export const scoreKey = (stage: number, game: number, seat: number): string => `${stage}.${game}.${seat}`;

export const stageKey = ({ event, number }: Pick<StageOf, "event" | "number">): string => `${event.id}.${number}`;

/** Also the id of that seat's line on a sheet. */
export const lineId = (entryId: string, seat: number): string => `${entryId}.${seat}`;

export const isKnockout = (stage: Stage): stage is Knockout => stage.kind === "stepladder" || stage.kind === "bracket";

export const advanceOf = (stage: Stage): number | undefined => (isKnockout(stage) ? undefined : stage.advance);

export const seatsOf = ({ baker, entrySize }: Event): number[] =>
  Array.from({ length: baker ? 1 : entrySize }, (_, seat) => seat);

export function eventOf({ setup }: Plan, id: string): Event {
  return setup.events.find((event) => event.id === id) ?? refuse("unknown_event", "There is no such event.");
}

export function stageOf(plan: Plan, eventId: string, number: number): StageOf {
  const event = eventOf(plan, eventId);
  const stage = event.stages[number - 1] ?? refuse("unknown_stage", `${event.name} has no stage ${number}.`);
  return { event, number, stage };
}

export const entryOf = ({ entries }: Plan, id: string): Entry =>
  Object.hasOwn(entries, id) ? entries[id]! : refuse("unknown_entry", "There is no such entry.");

export const squadOf = ({ squads }: Plan, id: string): Squad =>
  Object.hasOwn(squads, id) ? squads[id]! : refuse("unknown_squad", "There is no such squad.");

export const rulingsOf = ({ rulings }: Plan, at: Pick<StageOf, "event" | "number">): Rulings =>
  rulings[stageKey(at)] ?? {};

export const personOf = ({ people }: Tournament, id: string): Person => people.get(id) ?? { id, name: "Former bowler" };

export const nameOfEntry = (tournament: Tournament, { name, bowlers }: Entry): string =>
  name ?? bowlers.map(({ id }) => personOf(tournament, id).name).join(" / ");

/** For one game of each seat. With no average a bowler is scratch, and a Baker line has its bowlers' mean. */
export function handicapsOf({ setup: { handicap } }: Plan, { baker }: Event, { bowlers }: Entry): number[] {
  const rules = handicap && { ...handicap, negative: false, team: "sum" as const };
  const each = bowlers.map(({ average }) => (average === null ? 0 : bowlerHandicap(rules, average)));
  return baker ? [dropFraction(sum(each) / each.length)] : each;
}

export const hasScores = ({ scores }: Entry): boolean => Object.keys(scores).length > 0;

export const hasGameInPlay = ({ scores }: Entry): boolean => Object.values(scores).some(({ pins }) => pins === null);

export const hasScoresIn = ({ scores }: Entry, stage: number): boolean =>
  Object.keys(scores).some((key) => key.startsWith(`${stage}.`));

export interface PlacedScore extends Score {
  stage: number;
  game: number;
  seat: number;
}

/** Each of an entry's scores, with what its `scoreKey` says. */
export function scoresOf({ scores }: Entry): PlacedScore[] {
  return Object.entries(scores).map(([key, { pins, sheetId }]) => {
    const [stage, game, seat] = key.split(".").map(Number) as [number, number, number];
    return { stage, game, seat, pins, sheetId };
  });
}

/** The games of a stage in which a seat has a score, in order. */
export function gameNumbersOf(entry: Entry, stage: number, seat: number): number[] {
  const own = scoresOf(entry).filter((score) => score.stage === stage && score.seat === seat);
  return own.map(({ game }) => game).sort((a, b) => a - b);
}

/** That of the entry's squad, or of the stage's first. A stage with no squad goes by the one before it. */
export function dateOfStage(plan: Plan, entry: Entry, stage: number): string {
  if (stage === 0) return plan.setup.date;
  const own = plan.squads[entry.starts[stage]?.squadId ?? ""];
  const squads = own
    ? [own]
    : Object.values(plan.squads).filter((squad) => squad.eventId === entry.eventId && squad.stage === stage);
  return squads.map(({ date }) => date).sort()[0] ?? dateOfStage(plan, entry, stage - 1);
}

export function withEntries(tournament: Tournament, entries: Entry[]): Tournament {
  if (entries.length === 0) return tournament;
  return {
    ...tournament,
    entries: { ...tournament.entries, ...Object.fromEntries(entries.map((entry) => [entry.id, entry])) },
  };
}

export function withRulings(tournament: Tournament, at: StageOf, change: Rulings): Tournament {
  return {
    ...tournament,
    rulings: { ...tournament.rulings, [stageKey(at)]: { ...rulingsOf(tournament, at), ...change } },
  };
}

export function without<Value>(record: Record<string, Value>, key: string): Record<string, Value> {
  const { [key]: gone, ...rest } = record;
  return rest;
}
