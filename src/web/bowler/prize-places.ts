import type { AnswerOf } from "../../protocol/api.js";
import { hasHandicap, PRIZE_NAMES } from "../../protocol/sport.js";

type Report = AnswerOf<"GET /leagues/{id}/report">;
type Rules = AnswerOf<"GET /leagues/{id}">["rules"];

/** The final report lists three places for each prize. */
const PLACES = ["First", "Second", "Third"];

/** Where a bowler stands in the lists of a league's final report. */
export function prizePlacesOf({ groups }: Report, rules: Rules, bowlerId: string): { title: string; score: string }[] {
  // In a scratch league the lists with handicap only repeat the others.
  const prizes = (Object.keys(PRIZE_NAMES) as (keyof typeof PRIZE_NAMES)[]).filter(
    (prize) => hasHandicap(rules) || !prize.startsWith("handicap"),
  );
  return groups.flatMap(({ group, highs, ...averages }) =>
    prizes.flatMap((prize) => {
      const list: { id: string; place: number; score: number }[] = { ...highs, ...averages }[prize];
      const own = list.find(({ id }) => id === bowlerId);
      if (!own) return [];
      const title = `${PLACES[own.place - 1]} in ${PRIZE_NAMES[prize].toLowerCase()}${group ? ` (${group})` : ""}`;
      const score = prize in highs ? String(own.score) : own.score.toFixed(2);
      return { title, score: prize === "mostImproved" ? `+${score}` : score };
    }),
  );
}
