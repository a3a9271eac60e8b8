// The sums behind points, as sentences.
import type { Comparison } from "../results/all-play-all.js";
import { totalOf, type Contest, type Effort } from "../results/points.js";
import { counted, pointsInWords, printPoints } from "../results/words.js";
import type { Rules } from "../season/rules.js";

export function pointWorking(rules: Rules, { points, efforts, verdicts }: Contest, side: number): string {
  const [own, other, verdict] = [efforts[side], efforts[1 - side], verdicts[side]];
  if (!own || !verdict) return "";
  const result =
    verdict === "tied" ? `a tie, so ${printPoints(points / 2)} each.` : `${pointsInWords(points)} ${verdict}.`;
  const unopposed = !other ? "On a bye" : other.forfeited ? "Against a forfeit" : undefined;
  if (own.forfeited) return `Forfeited: ${result}`;
  if (own.empty && (unopposed || other?.empty)) return `Nobody bowled in this slot, so it follows the team: ${result}`;
  if (own.empty) return `Nobody bowled in this slot: ${result}`;
  if (unopposed && rules.unopposed.mode === "win") return `${unopposed}: ${result}`;
  if (unopposed || !other || other.empty) {
    const { within, withinPercent } = rules.unopposed;
    const margin = withinPercent === null ? `${within} a bowler a game` : `${withinPercent}%`;
    const needs = `${own.target} scratch is needed (average less ${margin})`;
    return `${unopposed ?? "Against an empty slot"}, ${needs}. Bowled ${own.scratch}: ${result}`;
  }
  const [ours, theirs] = [own, other].map((effort) =>
    effort.handicap === 0 ? effort.scratch : `${effort.scratch} + ${effort.handicap} handicap = ${totalOf(effort)}`,
  );
  return `${ours}, against ${theirs}: ${result}`;
}

export function pinsWorking({ points }: Rules, effort: Effort, won: number): string {
  return `A point for every whole ${points.perPins} pins of ${totalOf(effort)}: ${pointsInWords(won)}.`;
}

export function allPlayAllWorking({ beaten, level, beatenBy }: Comparison, won: number): string {
  const teams = counted(beaten + level + beatenBy, "team");
  return `Against all the league, it beat ${beaten} of ${teams}${level > 0 ? ` and tied with ${level}` : ""}: ${pointsInWords(won)}.`;
}
