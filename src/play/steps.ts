// Undo for all that is not a ball. A ball carries its own version, so that saving one writes only its card. Any other
// change leaves a step on the sheet, which holds what it replaced.
import { refuse } from "../scoring/refusal.js";
import { marksOf } from "./score-card.js";
import {
  cardOf,
  lineOf,
  type Card,
  type Edit,
  type Entry,
  type Line,
  type Replaced,
  type Seat,
  type Sheet,
  type Step,
} from "./sheet.js";

const MAX_STEPS = 10;

/** What changes only frames and turns, and so is open to anybody who may bowl. */
const OF_PLAY = ["correction", "move-ball", "skip", "catch-up", "rejoin"];
const OF_LINEUP = ["add-line", "remove-line", "rename", "reorder", "attendance", "credit", "substitute"];
const UNDOABLE = [...OF_PLAY, ...OF_LINEUP, "add-game", "remove-game"];
/** Balls, and what changes neither a score nor a turn. Undo looks past these. */
const NOT_STEPS = [
  "open",
  "roll",
  "undo",
  "end-practice",
  "league-figures",
  "tournament-figures",
  "bowler-renamed",
  "bowlers-merged",
];

const UNDOING = "undo-";

export const isOfPlay = ({ kind }: Step): boolean => OF_PLAY.includes(kind);

/** For the entry of an undone step, the kind of that step. */
export const kindUndone = (kind: string): string | undefined =>
  kind.startsWith(UNDOING) ? kind.slice(UNDOING.length) : undefined;

/** The step as one that cannot be undone. It stays, so that Undo stops there and takes no older ball. */
const spent = ({ replaced: _, ...step }: Step): Step => step;

/** For when what the steps hold may no longer be put back. */
export const spentSteps = (steps: Step[] | undefined): Step[] | undefined => steps?.slice(-1).map(spent);

/** The edited sheet, with a step for the edit if it is one. */
export function withStep(before: Sheet, { sheet, entry, enrols }: Edit): Sheet {
  const { kind, line, game, frame } = entry;
  if (NOT_STEPS.includes(kind) || kindUndone(kind)) return sheet;
  if (sheet.closed) return { ...sheet, steps: undefined };

  const step: Step = { at: before.version + 1, kind, line, game, frame };
  if (!UNDOABLE.includes(kind)) return { ...sheet, steps: [step] };
  const replaced = { ...replacedBy(before, sheet), ...(enrols && { enrolled: true }) };
  const steps = [...(before.steps ?? []), { ...step, replaced }].slice(-MAX_STEPS - 1);
  return { ...sheet, steps: steps.length > MAX_STEPS ? steps.with(0, spent(steps[0]!)) : steps };
}

/** Figures are the owner's, who gives them afresh. */
const seatOf = ({ cards: _, figures: __, ...seat }: Line): Seat => seat;

function replacedBy(before: Sheet, after: Sheet): Replaced {
  const cards = before.lines.flatMap(({ id, cards }) => {
    const now = after.lines.find((line) => line.id === id)?.cards;
    return cards.flatMap((card, index) => (card === now?.[index] ? [] : { line: id, game: index + 1, card }));
  });
  const seats = before.lines.map(seatOf);
  const isSameLineup = JSON.stringify(seats) === JSON.stringify(after.lines.map(seatOf));
  return { games: before.games, cards, ...(!isSameLineup && { seats }) };
}

/** The step that a version of the sheet made, which must be the latest. */
export function stepAt({ steps = [] }: Sheet, at: number): Step {
  const step = steps.at(-1);
  if (step?.at === at) return step;
  if (steps.some((older) => older.at === at))
    refuse("changed_since", "Something else was done since. Undo that first.");
  return refuse("step_gone", "That change cannot be undone now. It may have been undone already.");
}

/** Puts back what a step replaced. */
export function undoStep(sheet: Sheet, at: number): Edit {
  const step = stepAt(sheet, at);
  const replaced = step.replaced ?? refuse("not_undoable", "That change cannot be undone.");
  if (cardsAtStake(sheet, replaced).some((card) => card.frames.flat().some((ball) => (ball.at ?? 0) > at))) {
    refuse("bowled_since", "A ball has been bowled since. Undo that first, on its own lane.");
  }

  const lines = (replaced.seats ?? sheet.lines).map((seat) => restoredLine(sheet, seat, replaced));
  const isBack = ({ id }: { id: string }): boolean => lines.some((line) => line.id === id);
  const gone = sheet.lines.filter((line) => !isBack(line)).map(({ id, name, bowlerId }) => ({ id, name, bowlerId }));
  const removed = [...sheet.removed.filter((line) => !isBack(line)), ...gone];
  const restored = { ...sheet, games: replaced.games, lines, removed, steps: sheet.steps!.slice(0, -1) };
  return { sheet: restored, entry: entryFor(step, sheet, restored), ...(replaced.enrolled && { withdraws: true }) };
}

/** The cards on which a later ball would be lost, or would come to mean something else. */
function cardsAtStake(sheet: Sheet, { games, seats, cards }: Replaced): Card[] {
  const isAtStake = (id: string, game: number): boolean =>
    seats !== undefined || game > games || cards.some((one) => one.line === id && one.game === game);
  return sheet.lines.flatMap((line) => line.cards.filter((_, index) => isAtStake(line.id, index + 1)));
}

function restoredLine(sheet: Sheet, seat: Seat, replaced: Replaced): Line {
  const now = sheet.lines.find(({ id }) => id === seat.id);
  const cards = Array.from({ length: replaced.games }, (_, index) => {
    const old = replaced.cards.find(({ line, game }) => line === seat.id && game === index + 1);
    return old?.card ?? now!.cards[index]!;
  });
  return { ...seat, ...(now?.figures && { figures: now.figures }), cards };
}

function entryFor({ kind, line, game, frame }: Step, before: Sheet, after: Sheet): Entry {
  const entry = { kind: UNDOING + kind, line, game, frame };
  if (kind !== "correction") return entry;
  const marksOn = (sheet: Sheet): string =>
    marksOf(sheet.discipline, cardOf(lineOf(sheet, line!), game!), frame!).join(" ");
  return { ...entry, before: marksOn(before), after: marksOn(after) };
}
