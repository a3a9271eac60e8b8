// Rules that cannot hold together. Each refusal names both, in the words of the Rules tab.
import { percentRatio } from "../../competition/handicap.js";
import { repeated } from "../../competition/lists.js";
import { disciplines } from "../../scoring/discipline.js";
import { refuse } from "../../scoring/refusal.js";
import { groupsOf, sharesALine, type Format, type Rules } from "./rules.js";

/** Whether it applies, and what to say if so. */
type Contradiction = [unknown, string];

export function checkRules(rules: Rules, format: Format): void {
  if (rules.handicap) percentRatio(rules.handicap.percent);
  const all = [ofLineups, ofScores, ofHandicaps, ofSharedLines, ofPrizes].flatMap((find) => find(rules, format));
  const found = all.find(([applies]) => applies);
  if (found) refuse("contradictory_rules", found[1]);
}

function ofLineups(rules: Rules, { teamSize }: Format): Contradiction[] {
  const { lanes, framesPerTurn, legalLineup, bestScores, eligibility } = rules;
  const needed = groupsOf(rules).reduce((sum, [, { inLineup }]) => sum + (inLineup ?? 0), 0);
  const twice = repeated(Object.keys(rules.groups).map((name) => name.toLowerCase()));
  return [
    [
      lanes === "cross" && framesPerTurn !== 1,
      `Teams that cross lanes bowl one frame a turn. For ${framesPerTurn}, set lanes to "stay".`,
    ],
    [legalLineup > teamSize, `A legal lineup of ${legalLineup} is more than a team of ${teamSize} can field.`],
    [(bestScores ?? 0) > teamSize, `The best ${bestScores} scores cannot count when only ${teamSize} bowl.`],
    [needed > teamSize, `The groups need ${needed} bowlers in a lineup, but a team has ${teamSize}.`],
    [
      (eligibility.rosterSize ?? teamSize) < teamSize,
      `A largest roster of ${eligibility.rosterSize} cannot fill a team of ${teamSize}.`,
    ],
    [twice, `The group ${twice} has two sets of rules.`],
  ];
}

function ofScores(rules: Rules, { discipline }: Format): Contradiction[] {
  const { best } = disciplines[discipline];
  const { absent, vacancy, handicap } = rules;
  const scores: [string, number | null | undefined][] = [
    ["vacancy score", vacancy.score],
    ["vacancy's average", vacancy.average],
    ["flat absent score", absent.score],
    ["handicap basis", handicap?.basis],
    ...groupsOf(rules).flatMap(([name, group]): [string, number | null][] => [
      [`vacancy score of ${name}`, group.vacancy.score],
      [`vacancy's average of ${name}`, group.vacancy.average],
    ]),
  ];
  return [
    ...scores.map(([name, pins]): Contradiction => [
      (pins ?? 0) > best,
      `The ${name}, ${pins}, is above the best possible game, ${best}.`,
    ]),
    [
      absent.percent !== null && absent.score !== null,
      `An absentee cannot get both the average less ${absent.percent}% and a flat score of ${absent.score}. Choose one.`,
    ],
  ];
}

function ofHandicaps(rules: Rules): Contradiction[] {
  const { handicap, bestScores, points, format } = rules;
  const isPooled = handicap !== null && handicap.team !== "sum";
  const capped = groupsOf(rules).find(([, group]) => group.handicap.max !== null)?.[0];
  const addUp = "Make the team's handicap its bowlers' added up.";
  return [
    [capped && !handicap, `A scratch league cannot have a highest handicap for ${capped}.`],
    [
      capped && isPooled,
      `A highest handicap for ${capped} cannot hold when a team's comes from its averages. ${addUp}`,
    ],
    [
      capped && format === "scotch",
      `A highest handicap for ${capped} cannot hold in Scotch doubles, where a pair has one.`,
    ],
    [
      bestScores !== null && isPooled,
      `The best ${bestScores} scores go by each bowler's own handicap, but a team's comes from its averages. ${addUp}`,
    ],
    [
      points.allPlayAll > 0 && handicap?.team === "difference",
      `All-play-all compares every team, but a handicap from the gap between two teams holds only for those. ${addUp}`,
    ],
  ];
}

function ofSharedLines(rules: Rules, { teamSize }: Format): Contradiction[] {
  if (!sharesALine(rules)) return [];
  const { format, points, bestScores, average } = rules;
  const name = format === "scotch" ? "Scotch doubles" : "Baker";
  return [
    [format === "scotch" && teamSize !== 2, `Scotch doubles needs teams of 2, not ${teamSize}.`],
    [teamSize < 2, `${name} needs teams of 2 or more.`],
    [
      points.bowlerGame + points.bowlerSeries > 0,
      `In ${name} a team bowls one line, so there are no points for a bowler's game or series.`,
    ],
    [bestScores !== null, `In ${name} a team bowls one line, so there are no best ${bestScores} scores to count.`],
    [average.rollingGames !== null, `${name} enters no average, so there is no rolling average.`],
    [average.dropLimit !== null, `${name} enters no average, so there is no drop limit.`],
  ];
}

function ofPrizes({ points, playOffs, awards }: Rules): Contradiction[] {
  const forWinning = points.game + points.series + points.bowlerGame + points.bowlerSeries;
  const empty = awards.local.find(({ score, overAverage }) => score === null && overAverage === null);
  return [
    [
      forWinning + points.allPlayAll === 0 && points.perPins === null,
      "No points are on offer. Give some for a game or for the series.",
    ],
    [
      playOffs?.decidedBy === "points" && forWinning === 0,
      "Play-offs are decided by points, but a match has none for winning. Decide them by pins.",
    ],
    [empty, `The award ${empty?.name} needs a score, or pins over average.`],
  ];
}
