import type { MatchScore, Sheet } from "../../../protocol/sheets/sheet.js";
import { gameOnShow, pointsText } from "./reading.js";

/** The game whose totals a screen shows: the one in play, or the one just ended until the next has a ball. */
export const matchGameOnShow = (sheet: Sheet, match: MatchScore): number => Math.min(match.game, gameOnShow(sheet));

/** How a match stands, as a commentator would put it. */
export function situation(sheet: Sheet, match: MatchScore): string {
  const { sides, game, lead, target, needs, opponent } = match;
  if (opponent && target === null) return `Against ${opponent}, who are not bowling now`;
  if (sheet.status !== "open") {
    return `Final: ${sides.map(({ team, points }) => `${team} ${pointsText(points)}`).join(", ")}`;
  }
  if (needs) return `${sheet.lines.find((line) => line.id === needs.line)?.name} ${needs.text}`;
  if (matchGameOnShow(sheet, match) < game) return `Game ${game - 1} is final`;

  const leader = sides[(match.leader ?? 0) - 1]?.team;
  if (target !== null) return `${target} earns the game`;
  if (!leader) return "All square";
  return match.decided ? `Game ${game} goes to ${leader}` : `${leader} ahead by ${lead}`;
}
