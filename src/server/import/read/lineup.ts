import { holdsSlot } from "../../../competition/score.js";
import { onlyPaces } from "../../../league/results/lineup.js";
import { MAX_TEAM_SIZE } from "../../../league/season/season.js";
import { assignSlots } from "../../../league/season/slots.js";
import { quoted } from "./findings.js";
import type { FileLine } from "./score-row.js";

/** Room for a full lineup, its substitutes and its pacers. */
export const MAX_ROWS_A_SIDE = 3 * MAX_TEAM_SIZE;

function slotsOf(lines: FileLine[], teamSize: number): number[] {
  const rows = lines.map(({ slot, games }) => ({ slot: slot || undefined, games }));
  return assignSlots(rows, teamSize).map(({ slot }) => slot);
}

/** The most who bowl for one team at once, or more if every team keeps more places than that. */
export function teamSizeOf(sides: FileLine[][]): number {
  let atOnce = 1;
  let kept = MAX_TEAM_SIZE;
  for (const side of sides) {
    const lines = side.filter((line) => !onlyPaces(line));
    const scores = lines[0]?.games.map((_, game) => lines.filter(({ games }) => holdsSlot(games[game])).length) ?? [];
    atOnce = Math.max(atOnce, ...scores, ...lines.map(({ slot }) => slot));
    kept = Math.min(kept, Math.max(...slotsOf(lines, MAX_TEAM_SIZE)));
  }
  return Math.min(Math.max(atOnce, kept), MAX_TEAM_SIZE);
}

/** Gives each line of one side its slot, and finds the rows that have no room in the lineup. */
export function placeLines(lines: FileLine[], teamSize: number): void {
  const slots = slotsOf(lines, teamSize);
  lines.forEach((line, index) => {
    const { row, team, week, games } = line;
    line.slot = slots[index] ?? 0;
    const clashes = (other: FileLine): boolean =>
      other.slot === line.slot && games.some((score, game) => holdsSlot(score) && holdsSlot(other.games[game]));
    const rival = lines.slice(0, index).find(clashes);
    if (rival) {
      row.problem("slot", `Row ${rival.row.number} has a score for the same game in slot ${line.slot}.`);
    } else if (line.slot > teamSize && games.some(holdsSlot)) {
      const advice = 'Give a substitute the "slot" of the bowler replaced, and type a pacer\'s games like p167.';
      row.problem("bowler", `${quoted(team)} already has ${teamSize} bowlers in week ${week}. ${advice}`);
    }
  });
}
