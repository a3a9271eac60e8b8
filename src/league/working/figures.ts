// The sums behind averages, handicaps and scores, as sentences.
import {
  bowlerHandicap,
  percentOf,
  percentRatio,
  teamHandicap,
  type HandicapRules,
} from "../../competition/handicap.js";
import type { Average } from "../results/averages.js";
import type { RatedLine, Seat } from "../results/lineup.js";
import {
  handicapOfTeam,
  sumOfWeights,
  teamHandicapRules,
  termsOfGroup,
  type Rating,
  type Weight,
} from "../results/rating.js";
import { counted, dropped } from "../results/words.js";
import { sharesALine, type Rules } from "../season/rules.js";

export function averageWorking(rules: Rules, { value, source, pins, games }: Average): string {
  const sum = `${pins} pins ÷ ${counted(games, "game")} = ${dropped(pins / games, value)}.`;
  const until = counted(rules.enteringAverageGames, "game");
  const { rollingGames } = rules.average;
  return {
    league: rollingGames === null ? sum : `Only the last ${counted(rollingGames, "game")} count: ${sum}`,
    tonight: `With no average yet, this night's own is used: ${sum}`,
    entering: sharesALine(rules)
      ? `The entering average, ${value}, holds all season.`
      : `The entering average, ${value}, is used until a night starts with ${until} bowled (${games} so far).`,
    override: `The secretary set the average at ${value} for this week.`,
    vacancy: `With no average to go by, the vacancy ${rules.vacancy.average === null ? "score" : "average"} of ${value} stands in.`,
  }[source];
}

export function crewWorking({ crew = [], average: { pins, games, value } }: RatedLine): string {
  return `(${crew.map(({ average }) => average.value).join(" + ")}) ÷ ${games} = ${dropped(pins / games, value)}.`;
}

function percentWorking(rules: HandicapRules, gap: string, pins: number, given: number): string {
  const [over, under] = percentRatio(rules.percent);
  const plain = percentOf(rules, pins);
  let limit = "";
  if (given > plain) limit = " A handicap is never below 0.";
  if (given < plain) limit = ` The most allowed is ${given}.`;
  const percent = String(rules.percent).replace(/ *%$/, "");
  return `${percent}% of (${gap}) = ${dropped((pins * over) / under || 0, plain)}.${limit}`;
}

export function handicapWorking(
  rules: Rules,
  { average, handicap, group, weight: { averages: from } }: Rating,
): string {
  const { handicap: own, extraPins } = termsOfGroup(rules, group);
  const usual = bowlerHandicap(own, from);
  if (handicap !== usual + extraPins) return `The secretary set the handicap at ${handicap} for this week.`;
  const extra = extraPins === 0 ? "" : ` ${group} get ${counted(extraPins, "extra pin")}, which makes ${handicap}.`;
  if (!own) return `This is a scratch league, with no handicap.${extra}`;
  const limit = `It comes from no less than the entering average less ${rules.average.dropLimit}, which is ${from}. `;
  return `${from > average.value ? limit : ""}${percentWorking(own, `${own.basis} − ${from}`, own.basis - from, usual)}${extra}`;
}

function absenceWorking({ absent }: Rules, { average }: RatedLine, { score, scratch }: Seat): string {
  if (score!.pins !== null) return `Absent, with a score of ${scratch} as typed.`;
  if (absent.score !== null) return `Absent, for the league's flat score of ${scratch}.`;
  if (average.source === "vacancy") return `Absent with no average, so the vacancy score, ${scratch}.`;
  if (absent.percent === null) return `Absent: the average of ${average.value} less ${absent.minus} is ${scratch}.`;
  const exact = (average.value * (100 - absent.percent)) / 100;
  return `Absent: the average of ${average.value} less ${absent.percent}% is ${dropped(exact, scratch)}.`;
}

function scoreWorking(rules: Rules, line: RatedLine, seat: Seat): string {
  const { score, scratch, average, handicap } = seat;
  switch (score!.kind) {
    case "bowled":
      return "";
    case "pacer":
      return "Bowled for company. It counts for nothing.";
    case "extra":
      return "It enters the bowler's average, and not the team's total.";
    case "vacant": {
      if (score!.scratch) return `A vacancy score of ${scratch}, with no handicap.`;
      return `The vacancy score, ${scratch}, with a handicap of ${handicap}${average === scratch ? "" : ` from an average of ${average}`}.`;
    }
    case "absent":
      return absenceWorking(rules, line, seat) + (rules.absent.handicap ? "" : " An absentee gets no handicap.");
    case "incomplete": {
      const { credited, relief, pins } = score!;
      const credit = `${pins} bowled + ${scratch - (pins ?? 0)} for ${counted(credited ?? 0, "missed frame")} = ${scratch}. `;
      const shared = `A substitute bowled ${counted(relief?.frames ?? 0, "frame")}, for a handicap of ${handicap}. `;
      return `${credited ? credit : ""}${relief ? shared : ""}It counts for the team, and in no average.`;
    }
  }
}

export function gameWorking(rules: Rules, line: RatedLine, seat: Seat): string | null {
  if (!seat.finished) return null;
  const isDropped = !seat.counts && seat.score!.kind !== "extra";
  const left = `With handicap it is ${seat.scratch + seat.handicap}, which is not among the team's best ${rules.bestScores}.`;
  return [scoreWorking(rules, line, seat), isDropped && left].filter(Boolean).join(" ") || null;
}

/** `own` has a weight for each score that counts, and `addends` the handicaps that a plain sum adds up. */
export function teamWorking(rules: Rules, own: Weight[], opposing: Weight[] | undefined, addends: number[]): string {
  const sum = sumOfWeights(own);
  const given = handicapOfTeam(rules, own, opposing);
  const pooled = teamHandicapRules(rules);
  const isAdded = !pooled || pooled.team === "sum";
  const other = opposing && sumOfWeights(opposing);
  const whole = isAdded ? sum.handicaps : teamHandicap(pooled, sum, other) + sum.extraPins;
  return [
    isAdded ? `${addends.join(" + ") || 0} = ${whole}.` : pooledWorking(pooled, sum, other),
    !isAdded && sum.extraPins > 0 && `With ${counted(sum.extraPins, "extra pin")} that is ${whole}.`,
    sharesALine(rules) &&
      sum.bowlers > 0 &&
      `For one line, ${whole} ÷ ${sum.bowlers} = ${dropped(whole / sum.bowlers, given)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function pooledWorking(rules: HandicapRules, own: Weight, other: Weight | undefined): string {
  const given = teamHandicap(rules, own, other);
  const averages = `The averages add up to ${own.averages}`;
  if (rules.team === "basis") {
    const gap = `${own.bowlers} × ${rules.basis} − ${own.averages}`;
    return `${averages}. ${percentWorking(rules, gap, own.bowlers * rules.basis - own.averages, given)}`;
  }
  if (!other) return "A team on a bye gets no handicap.";
  const against = `${averages}, against ${other.averages}.`;
  if (other.averages <= own.averages) return `${against} Only the lower team gets a handicap.`;
  const gap = `${other.averages} − ${own.averages}`;
  return `${against} ${percentWorking(rules, gap, other.averages - own.averages, given)}`;
}
