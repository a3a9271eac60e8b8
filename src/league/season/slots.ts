// A lineup belongs to a game. A line has the slot that it starts in, and a score in any other slot says so itself.
import { numbersTo } from "../../competition/lists.js";
import { holdsSlot, type Score } from "../../competition/score.js";
import type { ScoreLine } from "./season.js";

interface Row {
  slot?: number | undefined;
  games: (Score | null)[];
}

export const slotIn = (line: Pick<ScoreLine, "slot" | "games">, game: number): number =>
  line.games[game]?.slot ?? line.slot;

/** The same line with its first game's slot as its own, and a slot on only those scores that are in another. */
export function withPlainSlots<Line extends Pick<ScoreLine, "slot" | "games">>(line: Line): Line {
  if (!line.games.some((score) => score?.slot)) return line;
  const first = line.games.findIndex(holdsSlot);
  const slot = first < 0 ? line.slot : slotIn(line, first);
  const games = line.games.map((score, game) => {
    if (!score) return null;
    const { slot: _, ...plain } = score;
    return holdsSlot(score) && slotIn(line, game) !== slot ? { ...plain, slot: slotIn(line, game) } : plain;
  });
  return { ...line, slot, games };
}

/**
 * Gives a slot to each row that names none. Rows take the free slots in order, but one whose games fill exactly the
 * blanks of an earlier slot is a substitute, and shares it. One that fits no single slot takes whichever is free in
 * each game. A pacer takes none from the lineup, and one who bowls for their average alone takes only one that is left.
 */
export function assignSlots<Given extends Row>(rows: Given[], teamSize: number): (Given & { slot: number })[] {
  /** For each slot, the games in which it has a score. */
  const filled = new Map<number, boolean[]>();
  function take<Line extends Pick<ScoreLine, "slot" | "games">>(line: Line): Line {
    if (!filled.has(line.slot))
      filled.set(
        line.slot,
        line.games.map(() => false),
      );
    line.games.forEach((score, game) => {
      if (!holdsSlot(score)) return;
      const slot = slotIn(line, game);
      filled.set(
        slot,
        line.games.map((_, other) => other === game || (filled.get(slot)?.[other] ?? false)),
      );
    });
    return line;
  }
  for (const { slot, games } of rows) if (slot !== undefined) take({ slot, games });
  const lines = rows.map((row) => take({ ...row, slot: row.slot ?? slotFor(row, filled, teamSize) }));
  return lines.map((line, index) => {
    const hasNoRoom = rows[index]!.slot === undefined && line.slot > teamSize;
    if (!hasNoRoom) return withPlainSlots(line);
    const isExtra = !line.games.some(holdsSlot) && line.games.some((score) => score?.kind === "extra");
    const left = Array.from({ length: teamSize }, (_, at) => at + 1).find((slot) => !filled.has(slot));
    return withPlainSlots(take(isExtra && left ? { ...line, slot: left } : inFreeSlots(line, filled, teamSize)));
  });
}

function slotFor({ games }: Row, filled: Map<number, boolean[]>, teamSize: number): number {
  const held = games.map(holdsSlot);
  const holdsAny = held.includes(true);
  const isPacer = !holdsAny && games.some(Boolean);
  let free = isPacer ? teamSize + 1 : 1;
  while (filled.has(free)) free++;
  if (!holdsAny) return free;

  const lineup = [...filled].filter(([slot]) => slot <= teamSize).map(([slot, taken]) => ({ slot, taken }));
  const completed = lineup.find(({ taken }) => taken.includes(true) && taken.every((has, game) => has !== held[game]));
  if (completed && !games.some((score) => score?.kind === "extra")) return completed.slot;
  if (free <= teamSize) return free;

  // With the lineup full, a row can only be a substitute, even on a night that is not over.
  const withRoom = lineup.filter(({ taken }) => taken.every((has, game) => !has || !held[game]));
  const replaced = withRoom.length === 1 ? withRoom[0] : withRoom.find(({ taken }) => !taken.includes(true));
  return replaced?.slot ?? free;
}

/** A game that finds the lineup full stays outside it, to be refused. */
function inFreeSlots<Line extends Row>(line: Line, filled: Map<number, boolean[]>, teamSize: number): Line {
  const slots = numbersTo(teamSize);
  let last: number | undefined;
  const games = line.games.map((score, game) => {
    if (!holdsSlot(score)) return score;
    const free = slots.filter((slot) => !filled.get(slot)?.[game]);
    last = free.find((slot) => slot === last) ?? free[0];
    return last ? { ...score, slot: last } : score;
  });
  return { ...line, games };
}

/** A bowler who has a row for each slot that they held becomes one line. Rows that share a game stay apart. */
export function joinRows<Line extends Pick<ScoreLine, "bowlerId" | "slot" | "games">>(rows: Line[]): Line[] {
  const lines: Line[] = [];
  for (const row of rows) {
    const sharesNoGame = (line: Line): boolean => line.games.every((score, game) => !score || !row.games[game]);
    const at = lines.findIndex(
      (line) => row.bowlerId !== null && line.bowlerId === row.bowlerId && line.slot !== row.slot,
    );
    const earlier = lines[at];
    if (!earlier || !sharesNoGame(earlier)) {
      lines.push(row);
      continue;
    }
    const games = row.games.map((score, game) =>
      score ? { ...score, slot: slotIn(row, game) } : earlier.games[game]!,
    );
    lines[at] = withPlainSlots({ ...earlier, games });
  }
  return lines;
}

/** A line with the slot that it is picked for in each game. */
export function withPicks(
  { picks: _, ...line }: ScoreLine,
  pick: (game: number) => number | null | undefined,
): ScoreLine {
  const picks = line.games.map((score, game) => (holdsSlot(score) ? null : (pick(game) ?? null)));
  return picks.some(Boolean) ? { ...line, picks } : line;
}

export const hasScoreIn = (lines: ScoreLine[], game: number, slot: number): boolean =>
  lines.some((line) => slotIn(line, game) === slot && holdsSlot(line.games[game]));
