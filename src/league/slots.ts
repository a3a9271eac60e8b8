import { holdsSlot, type Score } from "./score.js";

interface Row {
  slot?: number | undefined;
  games: (Score | null)[];
}

/**
 * Gives a slot to each row that names none. Rows take the free slots in order, but one whose games fill exactly the
 * blanks of an earlier slot is a substitute, and shares it. A pacer takes none from the lineup.
 */
export function assignSlots<Given extends Row>(rows: Given[], teamSize: number): (Given & { slot: number })[] {
  const filled = new Map<number, boolean[]>();
  const take = (slot: number, { games }: Row): void => {
    filled.set(
      slot,
      games.map((score, game) => holdsSlot(score) || (filled.get(slot)?.[game] ?? false)),
    );
  };
  for (const row of rows) if (row.slot !== undefined) take(row.slot, row);
  return rows.map((row) => {
    const slot = row.slot ?? slotFor(row, filled, teamSize);
    take(slot, row);
    return { ...row, slot };
  });
}

function slotFor({ games }: Row, filled: Map<number, boolean[]>, teamSize: number): number {
  const held = games.map(holdsSlot);
  const paces = !held.includes(true) && games.some(Boolean);
  let free = paces ? teamSize + 1 : 1;
  while (filled.has(free)) free++;
  if (!held.includes(true)) return free;
  const lineup = [...filled].filter(([slot]) => slot <= teamSize);
  const exact = lineup.find(([, other]) => other.includes(true) && other.every((has, game) => has !== held[game]));
  // With the lineup full, a row can only be a substitute, even on a night that is not over.
  const fitting = lineup.filter(([, other]) => other.every((has, game) => !has || !held[game]));
  const replaced = fitting.length === 1 ? fitting[0] : fitting.find(([, other]) => !other.includes(true));
  return exact?.[0] ?? (free > teamSize ? replaced?.[0] : undefined) ?? free;
}
