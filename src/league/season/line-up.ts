import { isEmptySlot, wasOnApproach, type Score } from "../../competition/score.js";
import { refuse } from "../../scoring/refusal.js";
import { rateLineup } from "../results/lineup.js";
import type { Lookup } from "../results/lookup.js";
import { withLines, withSide } from "./entry.js";
import type { Match, ScoreLine, Side } from "./season.js";

/** Who is down for a slot. A vacancy has no bowler. */
export interface Starter {
  bowlerId: string | null;
  absent: boolean;
}

/** Sets a side's bowlers and their order. Scores go with their bowlers, so nobody who has bowled can be left out. */
export function withStarters(lookup: Lookup, match: Match, side: Side, starters: Starter[]): Match {
  const { teamSize, gamesPerMatch } = lookup.season;
  if (starters.length !== teamSize) {
    refuse(
      "wrong_lineup",
      `A lineup has ${teamSize} slots, not ${starters.length}. Leave one vacant if you are short.`,
    );
  }
  const isLeftOut = ({ bowlerId }: ScoreLine): boolean => !starters.some((starter) => starter.bowlerId === bowlerId);
  const dropped = side.lines.find((line) => isLeftOut(line) && line.games.some(wasOnApproach));
  if (dropped) {
    const name = lookup.members.get(dropped.bowlerId ?? "")?.name ?? "A bowler";
    refuse("has_scores", `${name} has a score in this match, so must stay. Change who bowled at that game instead.`);
  }

  const isOver = rateLineup(lookup, match, side).seats.map(
    (row) => row.every(({ finished }) => finished) && row.some(({ score }) => wasOnApproach(score) && !score.date),
  );
  const lines = starters.map(({ bowlerId, absent }, index): ScoreLine => {
    const old = side.lines.find((line) => line.bowlerId === bowlerId && (bowlerId !== null || line.slot === index + 1));
    const missed: Score = { kind: bowlerId === null ? "vacant" : "absent", pins: null };
    const games = Array.from({ length: gamesPerMatch }, (_, game): Score | null => {
      const { slot, ...score } = old?.games[game] ?? missed;
      const isMissed = isOver[game] || (absent && bowlerId !== null);
      return isMissed || !isEmptySlot(score.kind) ? score : null;
    });
    return { ...old, bowlerId, slot: index + 1, games };
  });
  return withSide(match, withLines(side, lines));
}
