import { percentRatio, type HandicapRules } from "../../competition/handicap.js";
import { disciplines, type DisciplineName } from "../../scoring/discipline.js";
import { refuse } from "../../scoring/refusal.js";

export interface Rules {
  /** Null in a scratch league. */
  handicap: HandicapRules | null;
  lanes: "cross" | "stay";
  framesPerTurn: 1 | 2 | 5;
  /** Between starting a match on the lanes and its first ball. */
  practiceMinutes: number;
  enteringAverageGames: number;
  absent: { minus: number };
  vacancy: { score: number };
  legalLineup: number;
  unopposed: { mode: "earn" | "win"; within: number };
  points: { game: number; series: number; bowlerGame: number; bowlerSeries: number };
  /** The weeks after which team points start again. */
  splitAfterWeeks: number[];
  /** Who qualifies in the final report. Null games means two thirds of the season's. */
  awards: { minimumGames: number | null; substitutes: boolean };
}

/** Rules as people give them, with any key left out. */
export type GivenRules = { [Key in keyof Rules]?: Rules[Key] extends unknown[] ? Rules[Key] : Partial<Rules[Key]> };

/** What the defaults and limits of the rules depend on. */
export interface Format {
  discipline: DisciplineName;
  teamSize: number;
  gamesPerMatch: number;
}

const customs: Record<DisciplineName, { basis: number; vacancy: number; margin: number; points: number }> = {
  tenpin: { basis: 220, vacancy: 120, margin: 10, points: 1 },
  candlepin: { basis: 125, vacancy: 80, margin: 5, points: 2 },
  duckpin: { basis: 150, vacancy: 90, margin: 5, points: 1 },
  fivepin: { basis: 250, vacancy: 140, margin: 10, points: 1 },
  notap9: { basis: 250, vacancy: 145, margin: 10, points: 1 },
  notap8: { basis: 270, vacancy: 170, margin: 10, points: 1 },
  "369": { basis: 250, vacancy: 160, margin: 10, points: 1 },
  "current-frame": { basis: 240, vacancy: 140, margin: 10, points: 1 },
};

/** Fills in the discipline's defaults, and refuses rules that contradict each other. */
export function resolveRules(given: GivenRules, format: Format): Rules {
  const { basis, vacancy, margin, points } = customs[format.discipline];
  const turn = disciplines[format.discipline].framesPerTurn === 2 ? 2 : 1;
  const lanes = given.lanes ?? (turn === 1 ? "cross" : "stay");
  const handicap: HandicapRules = { percent: 90, basis, max: null, negative: false, team: "sum", ...given.handicap };
  const rules: Rules = {
    handicap: given.handicap === null ? null : handicap,
    lanes,
    framesPerTurn: given.framesPerTurn ?? (lanes === "cross" ? 1 : turn),
    practiceMinutes: given.practiceMinutes ?? 0,
    enteringAverageGames: given.enteringAverageGames ?? format.gamesPerMatch,
    absent: { minus: margin, ...given.absent },
    vacancy: { score: vacancy, ...given.vacancy },
    legalLineup: given.legalLineup ?? Math.ceil(format.teamSize / 2),
    unopposed: { mode: "earn", within: margin, ...given.unopposed },
    points: { game: points, series: points, bowlerGame: 0, bowlerSeries: 0, ...given.points },
    splitAfterWeeks: [...new Set(given.splitAfterWeeks)].sort((a, b) => a - b),
    awards: { minimumGames: null, substitutes: false, ...given.awards },
  };
  checkRules(rules, format);
  return rules;
}

/** Lays changes over a league's rules. What is not named stays as it is. */
export function amendRules(rules: Rules, changes: GivenRules, format: Format): Rules {
  const { handicap = rules.handicap } = changes;
  const merged: GivenRules = {
    ...rules,
    ...changes,
    handicap: handicap && { ...rules.handicap, ...handicap },
    framesPerTurn: changes.framesPerTurn ?? (changes.lanes === "cross" ? 1 : rules.framesPerTurn),
    absent: { ...rules.absent, ...changes.absent },
    vacancy: { ...rules.vacancy, ...changes.vacancy },
    unopposed: { ...rules.unopposed, ...changes.unopposed },
    points: { ...rules.points, ...changes.points },
    awards: { ...rules.awards, ...changes.awards },
  };
  return resolveRules(merged, format);
}

function checkRules(rules: Rules, { discipline, teamSize }: Format): void {
  const { best } = disciplines[discipline];
  const contradiction = (message: string): never => refuse("contradictory_rules", message);
  if (rules.handicap) percentRatio(rules.handicap.percent);
  if (rules.lanes === "cross" && rules.framesPerTurn !== 1) {
    contradiction(`Teams that cross lanes bowl one frame a turn. For ${rules.framesPerTurn}, set lanes to "stay".`);
  }
  if (rules.legalLineup > teamSize) {
    contradiction(`A legal lineup of ${rules.legalLineup} is more than a team of ${teamSize} can field.`);
  }
  if (rules.vacancy.score > best) {
    contradiction(`The vacancy score, ${rules.vacancy.score}, is above the best possible game, ${best}.`);
  }
  if (rules.handicap && rules.handicap.basis > best) {
    contradiction(`The handicap basis, ${rules.handicap.basis}, is above the best possible game, ${best}.`);
  }
  if (Object.values(rules.points).every((points) => points === 0)) {
    contradiction("No points are on offer. Give some for a game or for the series.");
  }
}

/** The points that one team can win in a match. */
export function pointsOnOffer({ points }: Rules, { teamSize, gamesPerMatch }: Format): number {
  return (points.game + points.bowlerGame * teamSize) * gamesPerMatch + points.series + points.bowlerSeries * teamSize;
}
