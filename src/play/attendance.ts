import { FRAMES } from "../scoring/discipline.js";
import { refuse } from "../scoring/refusal.js";
import { checkLineup } from "./lineup.js";
import { joinGame } from "./owed.js";
import { framesLeft } from "./score-card.js";
import {
  blankCard,
  cardOf,
  counts,
  hasBalls,
  lineOf,
  slotOf,
  takesTurns,
  withCard,
  withLine,
  type Card,
  type CardKind,
  type Edit,
  type Line,
  type Person,
  type Sheet,
} from "./sheet.js";

/** Says what a line does in a game, and with `onward` in the later games that it has not begun. */
export function setKind(sheet: Sheet, lineId: string, game: number, kind: CardKind, onward: boolean): Edit {
  const line = lineOf(sheet, lineId);
  const entry = { kind: "attendance", line: lineId, game, after: kind };
  const leaves = !sheet.match && kind === "out" && onward;
  // Somebody who has bowled every game so far can still be leaving.
  if (leaves && game === sheet.games + 1) return { sheet: withLeaving(sheet, lineId, true), entry };
  const before = cardOf(line, game).kind;
  if (!sheet.match && kind !== "bowled" && kind !== "out") {
    refuse("not_a_match", `Only a league match can mark a game ${kind}. Take the bowler out of the game instead.`);
  }
  // An absence does not push out a substitute who is down for a later game.
  const follows = (card: Card): boolean =>
    isUntouched(card) && (counts(card) || (kind !== "absent" && kind !== "vacant"));
  const changed = gamesFrom(sheet, game, onward)
    .filter((number) => number === game || follows(cardOf(line, number)))
    .reduce((soFar, number) => withKind(soFar, lineOf(soFar, lineId), number, kind), sheet);
  const staysGone = line.hasLeft === true && (kind === "out" || (!onward && game < sheet.games));
  return { sheet: withLeaving(changed, lineId, leaves || staysGone), entry: { ...entry, before } };
}

function withLeaving(sheet: Sheet, lineId: string, hasLeft: boolean): Sheet {
  const { hasLeft: had = false, ...line } = lineOf(sheet, lineId);
  if (had === hasLeft) return sheet;
  return withLine(sheet, hasLeft ? { ...line, hasLeft } : line);
}

/** Gives a line's slot to another bowler. In a game that has begun, the two share its card. Naming the line's own bowler takes that back. */
export function substitute(
  sheet: Sheet,
  lineId: string,
  newcomer: Person & { id: string },
  game: number,
  onward: boolean,
): Edit {
  const replaced = lineOf(sheet, lineId);
  const card = cardOf(replaced, game);
  if (!sheet.match) refuse("not_a_match", "Only a league match has substitutes. Add or rename a bowler instead.");
  if (!counts(card)) refuse("no_slot", `That line has no slot in game ${game}. Replace the bowler who has.`);
  if (replaced.baker && hasBalls(card)) {
    refuse(
      "shared_line",
      `The whole team bowls game ${game} on this line, and it has begun. Bring a substitute in for the next.`,
    );
  }
  const { id, ...person } = newcomer;
  if (card.relief && person.bowlerId === replaced.bowlerId) return withoutRelief(sheet, replaced, game, onward);
  const slot = slotOf(replaced, game);
  const isElsewhere = (line: Line, number: number): boolean => {
    const own = cardOf(line, number);
    const bowls = own.relief?.bowlerId === person.bowlerId || (line.bowlerId === person.bowlerId && counts(own));
    return bowls && slotOf(line, number) !== slot;
  };
  const isTheirs = (line: Line): boolean => hasPartIn(line, person);
  const cannotCome = sheet.lines
    .filter(isTheirs)
    .some((line) => line.side !== replaced.side || line.slot === 0 || isElsewhere(line, game));
  if (cannotCome || replaced.bowlerId === person.bowlerId)
    refuse("bowler_twice", `${person.name} is already in this match.`);

  let changed = hasBalls(card) ? withCard(sheet, lineId, game, relieved(sheet, card, person)) : sheet;
  const wholeGames = gamesFrom(sheet, game, onward).filter((number) => {
    if (number === game) return !hasBalls(card);
    const holder = holderOf(sheet, replaced.side, slot, number) ?? replaced;
    return isUntouched(cardOf(holder, number)) && !sheet.lines.some((line) => isElsewhere(line, number));
  });
  const line = sheet.lines.find(({ bowlerId }) => bowlerId === person.bowlerId) ?? {
    id,
    ...person,
    side: replaced.side,
    slot,
    cards: replaced.cards.map(() => blankCard("out")),
  };
  if (wholeGames.length > 0 && !sheet.lines.includes(line)) {
    changed = checkLineup({ ...changed, lines: changed.lines.toSpliced(sheet.lines.indexOf(replaced) + 1, 0, line) });
  }
  for (const number of wholeGames) changed = withKind(changed, lineOf(changed, line.id), number, "bowled", slot);
  const others = changed.lines.some((one) => one.id === line.id) ? [line.id] : undefined;
  return { sheet: changed, entry: { kind: "substitute", line: lineId, game, others } };
}

function withKind(sheet: Sheet, line: Line, game: number, kind: CardKind, slot = slotOf(line, game)): Sheet {
  const { slot: _, ...card } = cardOf(line, game);
  if (card.kind === kind) return sheet;
  const changed: Card = hasBalls(card) ? { ...card, kind, owed: [] } : blankCard(kind);
  if (slot !== line.slot) changed.slot = slot;
  const ready = sheet.match ? makeRoom(sheet, line, game, changed) : sheet;
  return takesTurns(changed) ? joinGame(ready, line.id, game, changed) : withCard(ready, line.id, game, changed);
}

/** Keeps exactly one line counting for each slot in each game. */
function makeRoom(sheet: Sheet, line: Line, game: number, changed: Card): Sheet {
  const holder = holderOf(sheet, line.side, changed.slot ?? line.slot, game);
  if (takesTurns(changed) || changed.kind === "absent") {
    if (line.slot > 0 && !line.bowlerId)
      refuse("vacant_slot", "That slot is vacant. Bring in a substitute to fill it.");
  }
  if (!counts(changed)) {
    if (holder === line)
      refuse("holds_slot", "Somebody must count for that slot. Mark it absent or vacant, or bring in a substitute.");
    return sheet;
  }
  if (line.slot === 0)
    refuse("no_slot", "A pacer has no slot in the lineup. Remove the line and bring them in as a substitute.");
  if (!holder) return sheet;
  const held = cardOf(holder, game);
  if (held.kind === "typed") refuse("typed_game", `Game ${game} of that slot was typed in. Change it on the recap.`);
  if (hasBalls(held))
    refuse("has_balls", `Game ${game} of that slot has begun. Credit the frames left, or bring in a substitute.`);
  return withCard(sheet, holder.id, game, blankCard("out"));
}

function relieved(sheet: Sheet, card: Card, person: Person): Card {
  const fromFrame = card.frames.findLastIndex((balls) => balls.length > 0) + 2;
  if (fromFrame > FRAMES || framesLeft(sheet.discipline, card).length === 0) {
    refuse("no_frame_left", "That game has no frame left for a substitute. Bring them in for the next one.");
  }
  if (card.relief && card.relief.fromFrame < fromFrame) refuse("already_shared", "That game already has a substitute.");
  return { ...card, relief: { ...person, fromFrame } };
}

/** A shared game enters nobody's average, so a substitution made by mistake must be open to correction. */
function withoutRelief(sheet: Sheet, line: Line, game: number, onward: boolean): Edit {
  const { relief, ...card } = cardOf(line, game);
  const { name, fromFrame } = relief!;
  if (card.frames.slice(fromFrame - 1).some((balls) => balls.length > 0)) {
    refuse("already_shared", `${name} has bowled from frame ${fromFrame}. Take those balls back first.`);
  }
  const restored = setKind(withCard(sheet, line.id, game, card), line.id, game, card.kind, onward).sheet;
  return { sheet: restored, entry: { kind: "substitute", line: line.id, game, others: [line.id] } };
}

const isUntouched = (card: Card): boolean => card.kind !== "typed" && !hasBalls(card);

const hasPartIn = (line: Line, { bowlerId }: Person): boolean =>
  line.bowlerId === bowlerId || line.cards.some(({ relief }) => relief?.bowlerId === bowlerId);

function holderOf(sheet: Sheet, side: number, slot: number, game: number): Line | undefined {
  return sheet.lines.find(
    (line) => line.side === side && slot > 0 && slotOf(line, game) === slot && counts(cardOf(line, game)),
  );
}

function gamesFrom(sheet: Sheet, game: number, onward: boolean): number[] {
  return Array.from({ length: onward ? sheet.games - game + 1 : 1 }, (_, index) => game + index);
}
