import { holdsSlot, type Score } from "../../competition/score.js";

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
  const holdsAny = held.includes(true);
  const isPacer = !holdsAny && games.some(Boolean);
  let free = isPacer ? teamSize + 1 : 1;
  while (filled.has(free)) free++;
  if (!holdsAny) return free;

  const lineup = [...filled].filter(([slot]) => slot <= teamSize).map(([slot, taken]) => ({ slot, taken }));
  const completed = lineup.find(({ taken }) => taken.includes(true) && taken.every((has, game) => has !== held[game]));
  if (completed) return completed.slot;
  if (free <= teamSize) return free;

  // With the lineup full, a row can only be a substitute, even on a night that is not over.
  const withRoom = lineup.filter(({ taken }) => taken.every((has, game) => !has || !held[game]));
  const replaced = withRoom.length === 1 ? withRoom[0] : withRoom.find(({ taken }) => !taken.includes(true));
  return replaced?.slot ?? free;
}
