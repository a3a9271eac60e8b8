// The scores that would mean something to a bowler tonight.
import type { Goal } from "../../play/sheet.js";
import { averageForAwards, honourScoresOf, scoreToEarn } from "../reports/honours.js";
import { tallyBefore } from "../results/averages.js";
import type { Figures } from "../results/figures.js";
import type { LineResult, MatchResult } from "../results/results.js";
import { later, momentOf, nightOf } from "../schedule/moment.js";

/** With fewer games, nearly any night brings a high. */
const GAMES_FOR_A_HIGH = 9;

function seasonHighs({ season, lookup }: Figures, match: MatchResult, line: LineResult): Goal[] {
  const member = lookup.members.get(line.bowlerId ?? "");
  // Games that were carried in may hold a higher one, and a play-off sets no highs.
  if (!member || member.carriedGames > 0 || match.kind) return [];
  const tonight = later(nightOf(match.week), momentOf(season.weeks, match.week, match.date));
  if (tallyBefore(lookup.tallies, member, tonight).games < GAMES_FOR_A_HIGH) return [];
  // Tonight's finished games must be beaten too, and so must later weeks' when this is a make-up.
  const { highGame = null, highSeries = null } = lookup.tallies.get(member.id)?.at(-1) ?? {};
  const toBeat = (of: Goal["of"], high: number | null): Goal[] =>
    high === null ? [] : [{ name: `Season-high ${of}`, of, score: high + 1 }];
  return [...toBeat("game", highGame), ...(season.gamesPerMatch > 1 ? toBeat("series", highSeries) : [])];
}

const isOpposed = ({ sides: [one, other] }: MatchResult): boolean =>
  other !== undefined && one!.date === other.date && ![...one!.games, ...other.games].some((game) => game.forfeited);

export function goalsOf(figures: Figures, match: MatchResult, line: LineResult): Goal[] {
  const { season } = figures;
  if (!season.rules.chances || match.kind === "fun" || line.bowlerId === null || line.crew) return [];
  const honours = isOpposed(match) ? honourScoresOf(season) : [];
  const awards = [...honours, ...season.rules.awards.local].flatMap((award) => {
    const score = scoreToEarn(award, averageForAwards(line), award.of === "series" ? season.gamesPerMatch : 1);
    return score === null ? [] : { name: award.name, of: award.of, score };
  });
  return [...awards, ...seasonHighs(figures, match, line)];
}
