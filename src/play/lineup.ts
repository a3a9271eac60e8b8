import { refuse } from "../scoring/refusal.js";
import { joinGame } from "./owed.js";
import {
  blankCard,
  counts,
  hasBalls,
  lineOf,
  MAX_LINES_PER_LANE,
  takesTurns,
  withLine,
  type Card,
  type Edit,
  type Line,
  type Person,
  type Sheet,
} from "./sheet.js";
import { gameInPlay } from "./turn.js";

/** A line that is about to be put on a sheet. */
export interface Newcomer extends Person {
  id: string;
  side?: 1 | 2;
  unnamed?: boolean;
  baker?: Person[];
}

/** Adds a line to the game in play, or to the next one if all are finished. In a match it is a pacer. */
export function addLine(sheet: Sheet, newcomer: Newcomer): Edit {
  if (sheet.match && newcomer.baker)
    refuse("baker_in_match", "A pacer in a match is one bowler, and not a Baker line.");
  const side = sideFor(sheet, newcomer.side);
  const cards = Array.from({ length: sheet.games }, () => blankCard("out"));
  const line: Line = { ...newcomer, side, slot: 0, cards };
  let added = checkLineup({ ...sheet, lines: [...sheet.lines, line].sort((a, b) => a.side - b.side) });
  for (let game = gameInPlay(sheet) ?? Infinity; game <= sheet.games; game++) {
    added = joinGame(added, line.id, game, blankCard(sheet.match ? "pacer" : "bowled"));
  }
  return { sheet: added, entry: { kind: "add-line", line: line.id } };
}

/** Takes a line off the sheet. A known bowler keeps the games that they bowled. */
export function removeLine(sheet: Sheet, lineId: string): Edit {
  const { id, name, bowlerId, cards } = lineOf(sheet, lineId);
  if (sheet.lines.length === 1) refuse("last_line", "That is the only bowler. Close the sheet instead.");
  if (sheet.match && cards.some(counts)) {
    refuse("holds_slot", "That line counts for its team. Mark it absent or vacant, or bring in a substitute.");
  }
  const lines = sheet.lines.filter((line) => line.id !== id);
  return {
    sheet: { ...sheet, lines, removed: [...sheet.removed, { id, name, bowlerId }] },
    entry: { kind: "remove-line", line: id },
  };
}

/** A bare name renames the line, and it stays the same bowler's. A known bowler takes the line over. */
export function renameLine(sheet: Sheet, lineId: string, person: Person): Edit {
  const line = lineOf(sheet, lineId);
  if (person.bowlerId && person.bowlerId !== line.bowlerId && (sheet.match || line.baker)) {
    refuse(
      "cannot_replace",
      line.baker ? "A Baker line takes a team's name." : "In a match, bring in a substitute instead.",
    );
  }
  const aliased = line.bowlerId && !person.bowlerId;
  const renamed = aliased
    ? { ...line, alias: person.name }
    : { ...line, ...person, alias: undefined, unnamed: undefined };
  const shown = ({ alias, name, bowlerId }: Line): string | undefined => alias ?? (bowlerId ? undefined : name);
  return {
    sheet: checkLineup(withLine(sheet, renamed)),
    entry: { kind: "rename", line: lineId, before: shown(line), after: shown(renamed) },
  };
}

/** Sets the bowling order of every line, or of one side's. */
export function reorder(sheet: Sheet, ids: string[]): Edit {
  const named = ids.map((id) => lineOf(sheet, id));
  const sides = new Set(named.map(({ side }) => side));
  if (new Set(ids).size !== ids.length || sheet.lines.some((line) => sides.has(line.side) && !named.includes(line))) {
    refuse("bad_order", "List each line once: all those of the sheet, or all those of one side.");
  }
  const lines = ([1, 2] as const).flatMap((side) =>
    sides.has(side)
      ? withSlots(named.filter((line) => line.side === side))
      : sheet.lines.filter((line) => line.side === side),
  );
  const after = lines.map(({ id }) => sheet.lines.findIndex((line) => line.id === id) + 1).join(" ");
  return { sheet: { ...sheet, lines }, entry: { kind: "reorder", after, others: ids } };
}

/** Slots follow the order until the side has a ball, a game from elsewhere or a change of slot. After that, moving them would change who has met whom. */
function withSlots(lines: Line[]): Line[] {
  const isOver = (_: Card, game: number): boolean =>
    lines.some(({ cards }) => cards[game]!.kind === "typed") && !lines.some(({ cards }) => takesTurns(cards[game]!));
  const isFixed = (card: Card, game: number): boolean =>
    hasBalls(card) || isOver(card, game) || card.slot !== undefined;
  if (lines.some(({ cards }) => cards.some(isFixed))) return lines;
  const slots = [...new Set(lines.map(({ slot }) => slot).filter((slot) => slot > 0))];
  const inOrder = slots.toSorted((a, b) => a - b);
  return lines.map((line) => ({ ...line, slot: inOrder[slots.indexOf(line.slot)] ?? 0 }));
}

function sideFor(sheet: Sheet, chosen: 1 | 2 | undefined): 1 | 2 {
  if ((sheet.match?.sides.length ?? sheet.lanes.length) === 1) return sheet.lines.at(-1)?.side ?? 1;
  const onLeft = sheet.lines.filter(({ side }) => side === 1).length;
  return chosen ?? (onLeft * 2 > sheet.lines.length ? 2 : 1);
}

/** Refuses a crowded lane, and a known bowler who is on the sheet twice. */
export function checkLineup(sheet: Sheet): Sheet {
  const sides =
    sheet.lanes.length === 1 && !sheet.match
      ? [sheet.lines]
      : [1, 2].map((side) => sheet.lines.filter((line) => line.side === side));
  // Substitutes share slots, so a match may have more lines than bowlers on the approach.
  const limit = sheet.match ? 2 * MAX_LINES_PER_LANE : MAX_LINES_PER_LANE;
  if (sides.some((lines) => lines.length > limit)) refuse("too_many_bowlers", `A lane takes at most ${limit} bowlers.`);

  // In a match a line's partners are its owner's to check, and may be on a substitute's line too.
  const peopleOf = (line: Line): Person[] => (sheet.match ? [line] : [line, ...(line.baker ?? [])]);
  const known = sheet.lines.flatMap(peopleOf).filter(({ bowlerId }) => bowlerId);
  const twice = known.find((person) => known.find(({ bowlerId }) => bowlerId === person.bowlerId) !== person);
  if (twice) refuse("bowler_twice", `${twice.name} cannot be on one sheet twice.`);
  return sheet;
}
