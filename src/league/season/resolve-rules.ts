// From rules as people give them to rules with every key.
import { disciplines, type DisciplineName } from "../../scoring/discipline.js";
import { isTree } from "../history/patch.js";
import { checkRules } from "./contradictions.js";
import {
  bowlerPrizes,
  isSameGroup,
  type Format,
  type GivenRules,
  type GroupRules,
  type PlayOffRules,
  type Rules,
} from "./rules.js";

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

/** The rules that move no figure until a league sets them. One that was stored before a rule existed gets it from here. */
const UNSET = {
  format: "individual",
  practiceMinutes: 0,
  lateUntilFrame: null,
  chances: true,
  average: { dropLimit: null, rollingGames: null },
  absent: { percent: null, score: null, handicap: true },
  vacancy: { average: null },
  groups: {},
  bestScores: null,
  unopposed: { withinPercent: null },
  points: { perPins: null, allPlayAll: 0 },
  tieBreak: "handicap",
  scheduleInsideDivisions: false,
  playOffs: null,
  eligibility: {
    rosterSize: null,
    lineupAverage: null,
    positionRoundGames: null,
    playOffGames: null,
    lastWeekForNewSubstitutes: null,
    preBowls: null,
    oneMatchANight: false,
  },
  awards: { improvedFromGames: null, onePrize: false, prizeOrder: [...bowlerPrizes], local: [] },
} satisfies GivenRules;

const USUAL_GROUP: GroupRules = {
  handicap: { max: null },
  vacancy: { score: null, average: null },
  extraPins: 0,
  inLineup: null,
};
const USUAL_PLAY_OFFS: PlayOffRules = {
  format: "bracket",
  wildCards: 0,
  repeatWinner: "champion",
  decidedBy: "points",
};
const USUAL_AWARD = { of: "game", score: null, averageUpTo: null, overAverage: null };

/** What `over` names, to any depth, and `under` for the rest. A list is taken whole. */
function laidOver<Result>(under: unknown, over: unknown): Result {
  if (!isTree(under) || !isTree(over)) return (over === undefined ? under : over) as Result;
  const laid = Object.entries(over).map(([key, value]) => [key, laidOver(under[key], value)]);
  return { ...under, ...Object.fromEntries(laid) };
}

export const withUnsetRules = (stored: unknown): Rules => laidOver(UNSET, stored);

/** Fills in the discipline's defaults, and refuses rules that contradict each other. */
export function resolveRules(given: GivenRules, format: Format): Rules {
  const { basis, vacancy, margin, points } = customs[format.discipline];
  const turn = disciplines[format.discipline].framesPerTurn === 2 ? 2 : 1;
  const lanes = given.lanes ?? (turn === 1 ? "cross" : "stay");
  const usual = withUnsetRules({
    handicap: { percent: 90, basis, max: null, negative: false, team: "sum" },
    lanes,
    framesPerTurn: lanes === "cross" ? 1 : turn,
    enteringAverageGames: format.gamesPerMatch,
    absent: { minus: margin },
    vacancy: { score: vacancy },
    legalLineup: Math.ceil(format.teamSize / 2),
    unopposed: { mode: "earn", within: margin },
    points: { game: points, series: points, bowlerGame: 0, bowlerSeries: 0 },
    splitAfterWeeks: [],
    awards: { minimumGames: null, substitutes: false },
  } satisfies GivenRules);
  const rules = tidied(laidOver(usual, given));
  checkRules(rules, format);
  return rules;
}

function tidied({ groups, playOffs, splitAfterWeeks, awards, ...rest }: Rules): Rules {
  const kept = Object.entries(groups).filter(([, group]) => group);
  return {
    ...rest,
    groups: Object.fromEntries(kept.map(([name, group]) => [name, laidOver<GroupRules>(USUAL_GROUP, group)])),
    playOffs: playOffs && laidOver(USUAL_PLAY_OFFS, playOffs),
    splitAfterWeeks: [...new Set(splitAfterWeeks)].sort((a, b) => a - b),
    awards: {
      ...awards,
      prizeOrder: [...new Set([...awards.prizeOrder, ...bowlerPrizes])],
      local: awards.local.map((award) => laidOver(USUAL_AWARD, award)),
    },
  };
}

/** Lays changes over a league's rules. What is not named stays as it is. */
export function amendRules(rules: Rules, changes: GivenRules, format: Format): Rules {
  const framesPerTurn = changes.framesPerTurn ?? (changes.lanes === "cross" ? 1 : undefined);
  const spelling = (name: string): string =>
    Object.keys(rules.groups).find((known) => isSameGroup(known, name) && changes.groups?.[known] !== null) ?? name;
  const groups = Object.entries(changes.groups ?? {}).map(([name, group]) => [spelling(name), group]);
  return resolveRules(laidOver(rules, { ...changes, framesPerTurn, groups: Object.fromEntries(groups) }), format);
}
