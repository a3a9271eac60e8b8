import { onlyPaces } from "../../../league/lineup.js";
import { holdsSlot } from "../../../league/score.js";
import { MAX_TEAM_SIZE } from "../../../league/season.js";
import { giveWay } from "../pace.js";
import { quoted } from "./findings.js";
import type { FileLine } from "./score-row.js";

const sameGames = (a: number[], b: number[]): boolean => a.join() === b.join();

/** The games in which a line takes a place in the lineup. A pacer takes none. */
const gamesOf = (line: FileLine): number[] => line.games.flatMap((game, index) => (holdsSlot(game) ? [index + 1] : []));

/**
 * Gives each line of one side its slot. Rows take slots in order, but a row whose games fill exactly the blanks of
 * an earlier slot is a substitute there. In a side with too many rows, it is enough that its games fit.
 */
export async function assignSlots(lines: FileLine[], teamSize: number | undefined): Promise<void> {
  const bowledGames = [...new Set(lines.flatMap(gamesOf))].sort((a, b) => a - b);
  const taken = new Map<number, number[]>();
  const blanksOf = (slot: number): number[] => bowledGames.filter((game) => !taken.get(slot)?.includes(game));
  const take = (line: FileLine, slot: number): void => {
    line.slot = slot;
    taken.set(slot, [...new Set([...(taken.get(slot) ?? []), ...gamesOf(line)])]);
  };

  for (const line of lines.filter(({ slot }) => slot > 0)) {
    const twice = gamesOf(line).find((game) => taken.get(line.slot)?.includes(game));
    if (twice) line.row.problem("slot", `An earlier row already has game ${twice} in slot ${line.slot}.`);
    take(line, line.slot);
    await giveWay();
  }

  const limit = teamSize ?? MAX_TEAM_SIZE;
  const allFit = teamSize !== undefined && lines.length <= teamSize;
  for (const line of lines.filter((line) => line.slot === 0 && !onlyPaces(line))) {
    const games = gamesOf(line);
    const slots = [...taken.keys()].filter((slot) => !(allFit && taken.get(slot)?.length === 0));
    const slot =
      slots.find((slot) => games.length > 0 && sameGames(blanksOf(slot), games)) ??
      Array.from({ length: limit }, (_, index) => index + 1).find((slot) => !taken.has(slot)) ??
      slots.find((slot) => games.every((game) => blanksOf(slot).includes(game)));
    if (slot) take(line, slot);
    else line.row.problem("bowler", `${quoted(line.team)} already has ${limit} bowlers in week ${line.week}.`);
    await giveWay();
  }
  for (const line of lines) line.slot ||= Math.max(1, ...taken.keys());
}
