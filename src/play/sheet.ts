import type { Ball } from "../scoring/ball.js";
import type { DisciplineName } from "../scoring/discipline.js";
import { emptyFrames } from "../scoring/game.js";
import { refuse } from "../scoring/refusal.js";

export const MAX_LINES_PER_LANE = 12;
export const MAX_GAMES = 20;

/** A known bowler, or a guest with only a name. */
export interface Person {
  name: string;
  bowlerId: string | null;
}

/**
 * What a line does in one game. Only `bowled` and `pacer` take turns. `typed` was bowled elsewhere, and `out` has
 * no part in the game: a bowler who has left or not yet come, or either half of a substitution.
 */
export type CardKind = "bowled" | "pacer" | "absent" | "vacant" | "typed" | "out";

/** A ball on a card, with what undo needs to know. */
export interface RecordedBall extends Ball {
  /** The version of the sheet that bowled it, or that bowled the ball which it replaced. */
  at?: number;
  /** Entered by a correction, so there is no roll to undo. */
  corrected?: boolean;
  /** Its frame was owed until this ball. */
  wasOwed?: boolean;
}

/** One line's record of one game. Cards are never changed in place, so their scores can be remembered. */
export interface Card {
  kind: CardKind;
  /** The balls of each of the ten frames. */
  frames: RecordedBall[][];
  /** Frames that were skipped or left short. They wait until chosen, or until nothing else is left. */
  owed: number[];
  /** The total of an `absent`, `vacant` or `typed` game. The owner sets it. */
  score?: number;
  /** Frames not bowled, each worth a tenth of `score`: the absent score, which the owner sets. */
  credit?: { frames: number[]; score: number };
  /** The place in a match's lineup for this game, when that is not the line's own. */
  slot?: number;
  /** A substitute who took over in mid-game. */
  relief?: Person & { fromFrame: number };
}

/** A scratch score that would mean something to a bowler. */
export interface Goal {
  name: string;
  of: "game" | "series";
  score: number;
}

export interface Line extends Person {
  id: string;
  /** On a pair of lanes, the half of the sheet that the line bowls with. In a match it is the team's side. */
  side: 1 | 2;
  /** The place in a match's lineup, from 1. A substitute shares the slot of the bowler replaced. A pacer has 0. */
  slot: number;
  /** What a known bowler is called on this sheet alone. */
  alias?: string;
  /** The lane was opened by head count, and nobody has typed this bowler's name yet. */
  unnamed?: boolean;
  /** The bowlers of a Baker line, who take its frames in turn. */
  baker?: Person[];
  /** They take every ball in turn instead, as in Scotch doubles. */
  scotch?: boolean;
  /** In a match, what the owner gives this bowler tonight. */
  figures?: { average: number; handicap: number; provisional: boolean; goals?: Goal[] };
  /** In open play, out of any game that is added. */
  hasLeft?: boolean;
  /** One card for each game of the sheet. */
  cards: Card[];
}

/** A line's place in the lineup, without its games. */
export type Seat = Omit<Line, "cards" | "figures">;

/** What a step changed, as it was before. */
export interface Replaced {
  games: number;
  cards: { line: string; game: number; card: Card }[];
  /** The whole lineup, if any of it changed. */
  seats?: Seat[];
  /** The step brought a newcomer to the sheet's owner. */
  enrolled?: boolean;
}

/** A change other than a ball, as Undo knows it. */
export interface Step extends Pick<Entry, "kind" | "line" | "game" | "frame"> {
  /** The version of the sheet that it made. */
  at: number;
  /** Missing when it cannot be undone. */
  replaced?: Replaced;
}

/** What the owner says of one side. With it a ball needs nothing from the owner until a game ends. */
export interface SideTerms {
  teamId: string;
  team: string;
  /** The team's handicap in each game. */
  handicaps: number[];
  /** Whether each game is forfeited. */
  forfeits: boolean[];
  /** Games that the side has been declared to forfeit, in which it takes no turns. */
  declared?: { games: number[]; reason: string };
  /** The scratch score that earns each game against a bye or a forfeit. Null when there is an opponent. */
  targets: (number | null)[];
  /** Where only so many scores count: the best with these handicaps, which are for each game and slot. */
  best?: { count: number; handicaps: number[][] };
  /** Points from the finished games. */
  points: number;
}

/** Whatever gives a sheet its terms and is told of its games. The sheet does not know what that is. */
export interface Owner {
  kind: string;
  id: string;
  /** Which of the owner's contests is bowled on the sheet. */
  contestId: string;
}

export interface MatchTerms {
  /** The name of the competition, and which of its rounds this is. */
  title: string;
  round: number;
  /** Such as "Play-off final". */
  occasion?: string;
  /** A late bowler may catch up until this frame is over. */
  lateUntilFrame?: number;
  /** True while a handicap still depends on tonight's scores. */
  provisional: boolean;
  /** Between two averages, the share of each pin of a newcomer's average tonight that comes off their handicap. */
  newcomers?: { share: number; from: number; to: number };
  /** It is won on the pins of all its games together, and no game by itself. */
  byTotal?: boolean;
  /** The owner wants no chances shown. */
  hidesChances?: boolean;
  /** The team that starts on the left lane first. A bye has one side, and so has a team that bowls alone. */
  sides: SideTerms[];
  /** The other team, when it is not on this sheet. */
  opponent?: string;
  /** Set when one bowler bowls alone, on this day, and the games are banked for the match. */
  bankedOn?: string;
}

/** What a tournament says of its sheet. */
export interface Billing {
  title: string;
  /** Such as "Singles, Qualifying". */
  occasion: string;
  eventId: string;
  stage: number;
  squadId?: string;
  rollOffId?: string;
  /** By entry, which of its games the sheet's first is, where that is not its first. */
  firstGames: Record<string, number>;
  /** For each side, the lane that it goes to when the sheet is finished. */
  nextLanes?: number[];
}

/** The lines that bowl together on one lane or a pair. Every change makes a new sheet and leaves the old one alone. */
export interface Sheet {
  id: string;
  version: number;
  discipline: DisciplineName;
  /** One lane, or a pair with the left lane first. */
  lanes: number[];
  games: number;
  /** How the sides use a pair: changing lane every frame, every game, or never. */
  pattern: "cross" | "stay" | "fixed";
  framesPerTurn: number;
  closed: boolean;
  /** Until this instant, as an ISO string, balls are practice and score nothing. */
  practiceUntil?: string;
  /** In bowling order, the first side first. */
  lines: Line[];
  /** Who was on the lines that have been removed, for the history. */
  removed: (Person & { id: string })[];
  /** The latest steps that stand, oldest first. A closed sheet has none. */
  steps?: Step[];
  /** Null in open play. */
  owner: Owner | null;
  match: MatchTerms | null;
  billing?: Billing;
}

/** What the history says of a change. It names no known bowler, so that a name can be erased in one place. */
export interface Entry {
  kind: string;
  line?: string;
  game?: number;
  frame?: number;
  before?: string;
  after?: string;
  /** The other lines that it concerns, in order. */
  others?: string[];
}

/** A changed sheet, and what to record of it. The version is raised when it is saved. */
export interface Edit {
  sheet: Sheet;
  entry: Entry;
  /** Somebody whom the sheet's owner is to take on, with the average that they enter at. */
  enrols?: { bowlerId: string; name: string; average?: number };
  /** Undoes such an edit, so the owner lets go of whoever has left the sheet. */
  withdraws?: boolean;
}

export function blankCard(kind: CardKind = "bowled"): Card {
  return { kind, frames: emptyFrames(), owed: [] };
}

export const takesTurns = (card: Card): boolean => card.kind === "bowled" || card.kind === "pacer";

/** Whether the game counts for the line's team. */
export const counts = (card: Card): boolean => card.kind !== "pacer" && card.kind !== "out";

export const slotOf = (line: Line, game: number): number => line.cards[game - 1]?.slot ?? line.slot;

export const sitsOut = ({ match }: Sheet, line: Line, game: number): boolean =>
  match?.sides[line.side - 1]?.declared?.games.includes(game) ?? false;

export const hasBalls = (card: Card): boolean => card.frames.some((balls) => balls.length > 0);

export function lineOf(sheet: Sheet, id: string): Line {
  return sheet.lines.find((line) => line.id === id) ?? refuse("unknown_line", "That line is not on this sheet.");
}

export function cardOf(line: Line, game: number): Card {
  return line.cards[game - 1] ?? refuse("unknown_game", `This sheet has no game ${game}.`);
}

export function withLine(sheet: Sheet, line: Line): Sheet {
  return { ...sheet, lines: sheet.lines.map((old) => (old.id === line.id ? line : old)) };
}

export function withCard(sheet: Sheet, lineId: string, game: number, card: Card): Sheet {
  const line = lineOf(sheet, lineId);
  return withLine(sheet, { ...line, cards: line.cards.with(game - 1, card) });
}

/** A team's line in a match is kept under its first bowler. A pair goes by both names, and a Baker team by its own. */
export function nameOfLine(
  { match }: Pick<Sheet, "match">,
  { alias, name, bowlerId, baker, scotch, side }: Seat,
): string {
  if (alias || !bowlerId || !baker) return alias ?? name;
  return scotch ? baker.map((person) => person.name).join(" / ") : (match?.sides[side - 1]?.team ?? name);
}

/** A side with no name of its own goes by its bowlers, whose names a sheet's terms may not keep. */
export function nameOfSide(sheet: Sheet, side: number): string {
  const names = sheet.lines.filter((line) => line.side === side).map((line) => nameOfLine(sheet, line));
  return sheet.match!.sides[side - 1]!.team || names.join(" / ");
}

/** Everyone named on the sheet: Baker bowlers, reliefs, removed lines and those whom Undo could bring back included. */
export function peopleOn({ lines, removed, steps = [] }: Pick<Sheet, "lines" | "removed" | "steps">): Person[] {
  const inSeat = (seat: Seat): Person[] => [seat, ...(seat.baker ?? [])];
  const onLine = (line: Line): Person[] => [...inSeat(line), ...line.cards.flatMap((card) => card.relief ?? [])];
  const replacedBy = ({ replaced }: Step): Person[] => [
    ...(replaced?.seats ?? []).flatMap(inSeat),
    ...(replaced?.cards ?? []).flatMap(({ card }) => card.relief ?? []),
  ];
  return [...lines.flatMap(onLine), ...removed, ...steps.flatMap(replacedBy)];
}

export function bowlerIdsOf(people: Person[]): string[] {
  return [...new Set(people.flatMap(({ bowlerId }) => bowlerId ?? []))];
}
