// A league's settings as sentences, to be held against its by-laws. A rule that is not set says nothing.
import { disciplines } from "../../scoring/discipline.js";
import { partEndsOf } from "../play-offs/field.js";
import { rateVacancy, termsOfGroup } from "../results/rating.js";
import { expectedOf } from "../results/seating.js";
import { counted, listInWords, pointsInWords } from "../results/words.js";
import { divisionsOf } from "../season/occasions.js";
import {
  groupsAmong,
  groupsOf,
  pointsOnOffer,
  sharesALine,
  PRIZE_NAMES,
  type LocalAward,
  type Rules,
} from "../season/rules.js";
import type { Season, Week } from "../season/season.js";
import { honourScoresOf } from "./honours.js";

type Said = (string | false | null | undefined | 0)[];

export function plainRules(season: Season): { title: string; sentences: string[] }[] {
  const sections: [string, Said][] = [
    ["The league", ofFormat(season)],
    ["The season", ofCalendar(season)],
    ["Averages", ofAverages(season)],
    ["Handicap", ofHandicap(season)],
    ["Missing and late bowlers", ofAbsence(season)],
    ["Points", ofPoints(season)],
    ["Places and the champion", ofPlaces(season)],
    ["Who may bowl", ofEligibility(season)],
    ["Awards", ofAwards(season)],
  ];
  return sections
    .map(([title, said]) => ({ title, sentences: said.filter((sentence) => typeof sentence === "string") }))
    .filter(({ sentences }) => sentences.length > 0);
}

function ofFormat({ discipline, teamSize, gamesPerMatch, rules }: Season): Said {
  const { format, bestScores, lanes, framesPerTurn, practiceMinutes } = rules;
  return [
    `${disciplines[discipline].title}, with ${counted(teamSize, "bowler")} a team and ${counted(gamesPerMatch, "game")} a match.`,
    format === "scotch" && "It is Scotch doubles: a pair bowls one line, and the partners take every ball in turn.",
    format === "baker" && "It is Baker: a team bowls one line, and its bowlers take the frames in turn.",
    bestScores !== null &&
      `All bowl, and in each game the best ${bestScores} of the ${teamSize} scores with handicap count.`,
    `The teams change lanes after every ${lanes === "cross" ? "frame" : "game"}.`,
    framesPerTurn > 1 && `A bowler takes ${framesPerTurn} frames a turn.`,
    practiceMinutes && `A match begins with ${counted(practiceMinutes, "minute")} of practice.`,
    !rules.chances && "The screens show no chances of winning, and say nothing of what is at stake.",
  ];
}

function ofCalendar({ weeks, calendar }: Season): Said {
  function marked(isOne: (week: Week) => unknown, one: string, many: string): string | false {
    const numbers = weeks.filter(isOne).map(({ number }) => number);
    return (
      numbers.length > 0 &&
      (numbers.length > 1 ? `Weeks ${listInWords(numbers)} are ${many}.` : `Week ${numbers[0]} is ${one}.`)
    );
  }
  const doubled = weeks.filter(({ date }, index) => date === weeks[index - 1]?.date).map(({ number }) => number);
  const how = calendar.everyWeeks === 1 ? "every week" : `every ${calendar.everyWeeks} weeks`;
  return [
    `The season has ${counted(weeks.length, "week")} of bowling, with a league night ${how}.`,
    doubled.length > 0 &&
      `These weeks are bowled on the same day as the week before, and their averages take in its games: ${listInWords(doubled)}.`,
    marked(({ positionRound }) => positionRound, "a position round", "position rounds"),
    marked(({ kind }) => kind === "roll-off", "kept for a roll-off", "kept for roll-offs"),
    marked(({ kind }) => kind === "play-off", "for the play-offs", "for the play-offs"),
    ...weeks
      .filter(({ kind }) => kind === "fun")
      .map(
        ({ number, discipline }) =>
          `Week ${number} is a fun night${discipline ? ` (${disciplines[discipline].title})` : ""}, and counts for nothing.`,
      ),
  ];
}

function ofAverages({ rules }: Season): Said {
  const { enteringAverageGames: games, average } = rules;
  if (sharesALine(rules)) {
    return [
      "A line that is shared enters nobody's average, so entering averages hold all season.",
      `A bowler who has none counts as ${rateVacancy(rules, null).average.value}.`,
    ];
  }
  const over =
    average.rollingGames === null
      ? "all their games in this league"
      : `their last ${counted(average.rollingGames, "game")}`;
  return [
    `A bowler's average is pins divided by games, over ${over}, with the fraction dropped.`,
    "The average that a bowler brings to a night holds for the whole series.",
    games > 0
      ? `The entering average is used until a night starts with ${counted(games, "game")} bowled.`
      : "Entering averages are not used.",
    "A bowler with no average gets one from their first night's games, and it applies to that night.",
  ];
}

function ofHandicap({ rules }: Season): Said {
  const { handicap, format, average } = rules;
  const extras = groupsOf(rules).map(
    ([name, { extraPins, handicap: cap }]) =>
      extraPins &&
      `${name} get ${counted(extraPins, "extra pin")} a game${(cap.max ?? handicap?.max ?? null) === null ? "" : ", on top of the cap"}.`,
  );
  if (!handicap) return ["This is a scratch league, with no handicap.", ...extras];
  const { basis, max, negative } = handicap;
  const percent = `${String(handicap.percent).replace(/ *%$/, "")}%`;
  const team = {
    sum:
      format === "scotch"
        ? `A pair's handicap is ${percent} of the pins by which its two averages together are below ${2 * basis}.`
        : "A team's handicap is its bowlers' added up.",
    difference: `The team with the lower averages gets ${percent} of the gap between the two lineups. The other gets none.`,
    basis: `A team's handicap is ${percent} of the pins by which its averages together are below ${basis} a bowler.`,
  }[handicap.team];
  return [
    format === "scotch"
      ? team
      : `A bowler's handicap is ${percent} of the pins by which their average is below ${basis}, for each game, with the fraction dropped.`,
    negative ? `An average above ${basis} gives a handicap below 0.` : "It is never below 0.",
    max !== null && `It is never above ${max}.`,
    ...groupsOf(rules).map(
      ([name, group]) => group.handicap.max !== null && `For ${name} it is never above ${group.handicap.max}.`,
    ),
    ...extras,
    average.dropLimit !== null &&
      `A bowler whose average drops is handicapped from no less than ${average.dropLimit} under their entering average. One who has no entering average is exempt.`,
    format !== "scotch" && team,
    format === "scotch" && "The pair's line gets half of the pair's handicap.",
    format === "baker" && "The team's line gets that divided by the number of its bowlers.",
  ];
}

function vacancyText(rules: Rules, group: string | null): string {
  const { average, handicap } = rateVacancy(rules, group);
  const { score } = termsOfGroup(rules, group).vacancy;
  return handicap === 0
    ? `scores ${score}`
    : `scores ${score}, with a handicap of ${handicap} from an average of ${average.value}`;
}

function ofAbsence({ rules, teamSize }: Season): Said {
  const { absent, legalLineup, lateUntilFrame } = rules;
  const less = absent.percent === null ? absent.minus : `${absent.percent}%, with the fraction dropped`;
  const withHandicap = absent.handicap ? "keeps their handicap" : "gets no handicap";
  const own = groupsOf(rules).filter(
    ([name, group]) => expectedOf(group) > 0 && vacancyText(rules, name) !== vacancyText(rules, null),
  );
  return [
    `An absentee scores ${absent.score ?? `their average less ${less}`}${rules.handicap ? `, and ${withHandicap}` : ""}.`,
    `A vacancy ${vacancyText(rules, null)}.`,
    ...own.map(
      ([name]) =>
        `In a lineup that is short of ${name}, a vacancy counts as one of them, and ${vacancyText(rules, name)}.`,
    ),
    lateUntilFrame === null
      ? "A late bowler catches up, or takes a tenth of the absent score for each frame missed."
      : `A late bowler may catch up until frame ${lateUntilFrame} is over. After that, each frame missed is a tenth of the absent score.`,
    legalLineup > 0
      ? `A team needs ${legalLineup} of its ${teamSize} bowlers there, or it forfeits that game.`
      : "A team never forfeits for being short of bowlers.",
  ];
}

function ofPoints(season: Season): Said {
  const { points, unopposed, handicap } = season.rules;
  const pins = handicap ? "pins with handicap" : "pins";
  const margin =
    unopposed.withinPercent === null ? `${counted(unopposed.within, "pin")} a bowler` : `${unopposed.withinPercent}%`;
  const offer = pointsOnOffer(season.rules, season);
  return [
    points.game && `Each game is worth ${pointsInWords(points.game)}, to the team with more ${pins}.`,
    points.series && `The series is worth ${pointsInWords(points.series)}.`,
    points.bowlerGame &&
      `Each bowler meets the one in the same place of the other lineup, for ${pointsInWords(points.bowlerGame)} a game.`,
    points.bowlerSeries &&
      `The series between bowlers in the same place is worth ${pointsInWords(points.bowlerSeries)}.`,
    offer && `That makes ${pointsInWords(offer)} a match. A tie splits them.`,
    points.perPins !== null && `A team also gets a point for every whole ${points.perPins} ${pins} of each game.`,
    points.allPlayAll &&
      `In each game a team gets ${pointsInWords(points.allPlayAll)} for every team in the league that scored less, and half of that for a tie.`,
    offer &&
      (unopposed.mode === "win"
        ? "Against a bye or a forfeit, a team wins the points outright."
        : `Against a bye or a forfeit, a team must come within ${margin} of its averages, scratch. Points that it misses go to nobody.`),
  ];
}

function ofPlaces(season: Season): Said {
  const { tieBreak, splitAfterWeeks, scheduleInsideDivisions, playOffs, handicap } = season.rules;
  const divisions = divisionsOf(season);
  const parts = partEndsOf(season).length;
  const said: Said = [
    `Teams are placed by points, and then by ${tieBreak === "scratch" || !handicap ? "scratch pins" : "pins with handicap"}. A tie for first place is rolled off.`,
    splitAfterWeeks.length > 0 &&
      `Points start again after week ${listInWords(splitAfterWeeks)}. Averages and high scores go on.`,
    divisions.length > 0 && `Each division has its own places: ${listInWords(divisions)}.`,
    divisions.length > 0 && scheduleInsideDivisions && "Teams meet only those of their own division.",
  ];
  if (!playOffs) return said;
  const each = [divisions.length > 0 && "each division", parts > 1 && (parts === 2 ? "each half" : "each part")].filter(
    Boolean,
  );
  const winners = each.length > 0 ? `The winner of ${each.join(" in ")}` : "The team in first place";
  const wildCards =
    playOffs.wildCards > 0 ? `, with the next ${counted(playOffs.wildCards, "team")} by overall record` : "";
  const repeat = {
    champion:
      divisions.length > 0
        ? "A team that wins twice has one place."
        : "A team that wins every part is champion with no play-off.",
    next: "When a team wins again, the next team in that part moves up.",
  }[playOffs.repeatWinner];
  const seeds = parts * Math.max(1, divisions.length) + playOffs.wildCards;
  const ladderOrBracket = {
    stepladder: "It is a stepladder: the two lowest seeds meet, and the winner climbs to meet the next.",
    bracket: "It is a bracket: the best seed meets the worst, and the best seeds get any byes.",
  };
  const [first, second] = playOffs.decidedBy === "points" ? ["points", "total pins"] : ["total pins", "points"];
  return [
    ...said,
    `${winners} goes to the play-offs${wildCards}.`,
    parts > 1 && repeat,
    seeds > 2 && `Winners are seeded by overall record${playOffs.wildCards > 0 ? ", ahead of the wild cards" : ""}.`,
    seeds > 2 ? ladderOrBracket[playOffs.format] : "The two teams meet in one match.",
    `A play-off match is won on ${first}, then on ${second}, then by a roll-off.`,
    !sharesALine(season.rules) &&
      "Play-off and roll-off games enter averages. They add no points, and win no prizes for high scores.",
  ];
}

function ofEligibility({ rules }: Season): Said {
  const {
    rosterSize,
    lineupAverage,
    positionRoundGames,
    playOffGames,
    lastWeekForNewSubstitutes,
    preBowls,
    oneMatchANight,
  } = rules.eligibility;
  const said: Said = [
    rosterSize !== null && `A roster has at most ${counted(rosterSize, "bowler")}.`,
    lineupAverage !== null && `A lineup's entering averages add up to at most ${lineupAverage}, substitutes included.`,
    ...groupsOf(rules).map(([name, { inLineup }]) => inLineup && `A lineup needs at least ${inLineup} of the ${name}.`),
    positionRoundGames && `A bowler needs ${counted(positionRoundGames, "game")} before a position round.`,
    playOffGames && `A bowler needs ${counted(playOffGames, "game")} before a play-off or a roll-off.`,
    lastWeekForNewSubstitutes !== null && `There are no new substitutes after week ${lastWeekForNewSubstitutes}.`,
    preBowls !== null &&
      (preBowls === 0 ? "Nobody may pre-bowl." : `A bowler may pre-bowl ${counted(preBowls, "time")} a season.`),
    oneMatchANight && "Nobody bowls for two teams on one night.",
  ];
  return said.some(Boolean)
    ? [...said, "A breach is shown as a warning. It costs a team nothing unless the league rules so."]
    : [];
}

function awardText({ name, of, score, averageUpTo, overAverage }: LocalAward): string {
  const needs = [
    score !== null && `of ${score} or more`,
    overAverage !== null && `${overAverage} pins or more over average`,
  ];
  return `${name}: a ${of} ${needs.filter(Boolean).join(" and ")}${averageUpTo === null ? "" : `, with an average of ${averageUpTo} or less`}.`;
}

function ofAwards(season: Season): Said {
  if (sharesALine(season.rules)) return [];
  const { minimumGames, substitutes, improvedFromGames, onePrize, prizeOrder, local } = season.rules.awards;
  const honours = honourScoresOf(season).map(({ of, score }) => `a ${of} of ${score}`);
  const groups = groupsAmong(season.members).flatMap(({ group }) => group ?? []);
  return [
    groups.length > 0 && `High scores, averages and prizes are listed apart for ${listInWords(groups)}.`,
    `A bowler needs ${minimumGames === null ? "two thirds of the season's games" : counted(minimumGames, "game")} to win a prize. Substitutes ${substitutes ? "may" : "may not"} win one.`,
    `Most improved counts from the entering average${improvedFromGames ? `, or with none from the average of the first ${counted(improvedFromGames, "game")}` : ""}.`,
    onePrize &&
      `A bowler wins one prize, and the next moves up. First prizes go before seconds, in this order: ${listInWords(prizeOrder.map((prize) => PRIZE_NAMES[prize].toLowerCase()))}.`,
    honours.length > 0 && `An honour score is ${honours.join(" or ")}, unless it is bowled unopposed.`,
    ...local.map(awardText),
  ];
}
