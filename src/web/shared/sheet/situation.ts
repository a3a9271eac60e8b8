import type { MatchScore, Sheet } from "../../../protocol/sheets/sheet.js";
import { printPoints } from "../../../protocol/sport.js";
import { gameOnShow } from "./reading.js";
import { verdictOf } from "./result.js";

/** The game whose totals a screen shows: the one in play, or the one just ended until the next has a ball. */
export const matchGameOnShow = (sheet: Sheet, match: MatchScore): number => Math.min(match.game, gameOnShow(sheet));

/**
 * A team's running series. Between games it leaves out the next one, which so far is only its handicap. Nothing in the
 * first game, where it would repeat the total.
 */
function seriesOnShow(sheet: Sheet, match: MatchScore, side: MatchScore["sides"][number]): number | undefined {
  const game = matchGameOnShow(sheet, match);
  if (game === 1) return undefined;
  return game < match.game ? side.series - (side.totals[match.game - 1] ?? 0) : side.series;
}

export interface SideFigures {
  /** The one that wins: the series in a match by total pins, and else the game. */
  deciding: number | undefined;
  /** From the second game on. */
  other?: { label: string; pins: number | undefined };
}

export function figuresOnShow(sheet: Sheet, match: MatchScore, side: MatchScore["sides"][number]): SideFigures {
  const game = matchGameOnShow(sheet, match);
  const total = side.totals[game - 1];
  const series = seriesOnShow(sheet, match, side);
  if (series === undefined) return { deciding: total };
  if (match.byTotal) return { deciding: series, other: { label: `Game ${game}`, pins: total } };
  return { deciding: total, other: { label: "Series", pins: series } };
}

/** How a match stands, as a commentator would put it. */
export function situation(sheet: Sheet, match: MatchScore): string {
  const { sides, game, lead, target, needs, opponent } = match;
  if (match.bankedOn) return `${sheet.status === "open" ? "These games count" : "Banked"} for week ${match.week}`;
  if (opponent && target === null) return `Against ${opponent}, who are not bowling now`;
  if (sheet.status !== "open") {
    if (match.byTotal) return verdictOf(sheet);
    return `Final: ${sides.map(({ team, points }) => `${team} ${printPoints(points)}`).join(", ")}`;
  }
  if (needs) return `${sheet.lines.find((line) => line.id === needs.line)?.name} ${needs.text}`;
  if (matchGameOnShow(sheet, match) < game) return `Game ${game - 1} is final`;

  const leader = sides[(match.leader ?? 0) - 1]?.team;
  if (match.byTotal)
    return leader ? `${leader} ${match.decided ? "cannot be caught" : `ahead by ${lead}`}` : "All square";
  if (target !== null) return `${target} earns the game`;
  const isLevel = sides.length > 1 && sides[0]!.totals[game - 1] === sides[1]!.totals[game - 1];
  if (!leader) return isLevel ? "All square" : "Unopposed";
  return match.decided ? `Game ${game} goes to ${leader}` : `${leader} ahead by ${lead}`;
}
