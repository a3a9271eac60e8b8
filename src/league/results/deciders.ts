// Who has won a play-off or a roll-off.
import type { Season, Stake } from "../season/season.js";
import type { MatchResult, SideResult } from "./results.js";

type RollOffStake = Extract<Stake, { kind: "roll-off" }>;

export type BowledRollOff = RollOffStake & { bowledIn: number };

const staysAway = ({ forfeit, games }: SideResult): boolean => forfeit?.games.length === games.length;

/** The teams in finishing order, once one of them has won. More than two have no one opponent, so they go by pins. */
export function finishingOrder({ rules }: Season, matches: MatchResult[]): string[] | undefined {
  const sides = matches.flatMap((match) => match.sides);
  const isWalkover = sides.filter((side) => !staysAway(side)).length === 1;
  if (!isWalkover && matches.some(({ status }) => status !== "finished")) return undefined;
  const byPoints = (a: SideResult, b: SideResult): number => (sides.length > 2 ? 0 : b.points - a.points);
  const byPins = (a: SideResult, b: SideResult): number => b.series.total - a.series.total;
  const [first, second] = rules.playOffs?.decidedBy === "pins" ? [byPins, byPoints] : [byPoints, byPins];
  const compare = (a: SideResult, b: SideResult): number =>
    Number(staysAway(a)) - Number(staysAway(b)) || first(a, b) || second(a, b);
  const [winner, next] = sides.sort(compare);
  return winner && (!next || compare(winner, next) !== 0) ? sides.map(({ teamId }) => teamId) : undefined;
}

/** The roll-offs that have been bowled to a result, each with its teams in finishing order. The latest is first. */
export function bowledRollOffs(season: Season, resultsOf: (week: number) => MatchResult[]): BowledRollOff[] {
  const weeks = season.weeks.filter(({ kind }) => kind === "roll-off").reverse();
  return weeks.flatMap(({ number }) => {
    const ties = new Map<string, { stake: RollOffStake; matches: MatchResult[] }>();
    for (const result of resultsOf(number)) {
      const { stake } = season.matches.find(({ id }) => id === result.id)!;
      if (stake?.kind !== "roll-off") continue;
      const key = `${stake.week} ${stake.teamIds.join()}`;
      ties.set(key, { stake, matches: [...(ties.get(key)?.matches ?? []), result] });
    }
    return [...ties.values()].flatMap(({ stake, matches }) => {
      const teamIds = finishingOrder(season, matches);
      return teamIds ? { ...stake, teamIds, bowledIn: number } : [];
    });
  });
}
