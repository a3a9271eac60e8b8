import { holdsSlot } from "../../../competition/score.js";
import { MAX_TEAM_SIZE } from "../../../league/season/season.js";
import { assignSlots, slotIn } from "../../../league/season/slots.js";
import { quoted } from "./findings.js";
import type { FileLine } from "./score-row.js";

/** Room for a full lineup, its substitutes and its pacers. */
export const MAX_ROWS_A_SIDE = 3 * MAX_TEAM_SIZE;

function placed(lines: FileLine[], teamSize: number): Pick<FileLine, "slot" | "games">[] {
  const rows = lines.map(({ slot, games }) => ({ slot: slot || undefined, games }));
  return assignSlots(rows, teamSize);
}

/** The most who bowl for one team at once, or more if every team keeps more places than that. */
export function teamSizeOf(sides: FileLine[][]): number {
  let atOnce = 1;
  let kept = MAX_TEAM_SIZE;
  for (const side of sides) {
    const lines = side.filter(({ games }) => games.some(holdsSlot) || !games.some(Boolean));
    const scores = lines[0]?.games.map((_, game) => lines.filter(({ games }) => holdsSlot(games[game])).length) ?? [];
    atOnce = Math.max(atOnce, ...scores, ...lines.map(({ slot }) => slot));
    // Where every game has as many scores, the rows beyond that are bowlers who took turns, and not places.
    const takesTurns = scores[0] && scores.every((count) => count === scores[0]);
    kept = Math.min(kept, takesTurns ? scores[0]! : Math.max(...placed(lines, MAX_TEAM_SIZE).map(({ slot }) => slot)));
  }
  return Math.min(Math.max(atOnce, kept), MAX_TEAM_SIZE);
}

/** Gives each line of one side its slot, and finds the rows that have no room in the lineup. */
export function placeLines(lines: FileLine[], teamSize: number): void {
  const places = placed(lines, teamSize);
  lines.forEach((line, index) => {
    const { row, team, week, games } = Object.assign(line, places[index]);
    const heldGames = [...games.keys()].filter((game) => holdsSlot(games[game]));
    const clashes = (other: FileLine): boolean =>
      heldGames.some((game) => holdsSlot(other.games[game]) && slotIn(other, game) === slotIn(line, game));
    const rival = lines.slice(0, index).find(clashes);
    if (rival) {
      row.problem("slot", `Row ${rival.row.number} has a score for the same game in slot ${line.slot}.`);
    } else if (heldGames.some((game) => slotIn(line, game) > teamSize)) {
      const advice = "Leave a game blank for whoever sat it out, and type a pacer's games like p167.";
      row.problem("bowler", `${quoted(team)} already has ${teamSize} bowlers in week ${week}. ${advice}`);
    }
  });
}
