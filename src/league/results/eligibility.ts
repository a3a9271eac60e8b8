// Breaches of the rules on who may bowl. A forfeit takes a protest, so none of them moves a figure.
import { wasOnApproach } from "../../competition/score.js";
import { nightOf } from "../schedule/moment.js";
import { dateOfGame, dateOfSide } from "../season/dates.js";
import { kindOfMatch } from "../season/occasions.js";
import { isInSide } from "../season/roster.js";
import { groupsOf, hasEligibilityRules, isSameGroup, sharesALine, type Eligibility } from "../season/rules.js";
import {
  hasScores,
  hasWithdrawn,
  spellIn,
  type Match,
  type Member,
  type ScoreLine,
  type Side,
} from "../season/season.js";
import { tallyBefore } from "./averages.js";
import { nextWeekOf, type Figures } from "./figures.js";
import { rateLineup, type Lineup } from "./lineup.js";
import type { Lookup } from "./lookup.js";
import { crewOf } from "./seating.js";
import { counted } from "./words.js";

export interface Breach {
  rule: keyof Eligibility | "inLineup";
  text: string;
}

export interface ListedBreach extends Breach {
  week: number;
  teamId: string;
  team: string;
  /** Null for one of the roster. */
  matchId: string | null;
}

/** The games that a bowler went on the approach for, as a line's partner too. */
function gamesOf(lookup: Lookup, match: Match, side: Side, bowlerId: string): { date: string }[] {
  const isShared = sharesALine(lookup.season.rules);
  return side.lines
    .filter((line) =>
      isShared ? crewOf(lookup, match, side, line.bowlerId).includes(bowlerId) : line.bowlerId === bowlerId,
    )
    .flatMap((line) =>
      line.games.flatMap((score, game) =>
        wasOnApproach(score) && score.kind !== "pacer"
          ? { date: dateOfGame(lookup.season, match, side, line, game) }
          : [],
      ),
    );
}

const countingBefore = ({ season }: Lookup, week: number): Match[] =>
  season.matches.filter((match) => match.week < week && kindOfMatch(season, match) !== "fun");

function gamesBefore(lookup: Lookup, member: Member, week: number): number {
  if (!sharesALine(lookup.season.rules)) return tallyBefore(lookup.tallies, member, nightOf(week)).games;
  const games = countingBefore(lookup, week).flatMap((match) =>
    match.sides.flatMap((side) => gamesOf(lookup, match, side, member.id)),
  );
  return member.carriedGames + games.length;
}

function hasPreBowled(lookup: Lookup, match: Match, bowlerId: string): boolean {
  const night = lookup.season.weeks[match.week - 1]!.date;
  // A match that both teams moved is no pre-bowl.
  const isAhead = ({ date }: { date: string }): boolean => date < (match.date ?? night);
  return match.sides.some((side) => gamesOf(lookup, match, side, bowlerId).some(isAhead));
}

/** What would be wrong with this bowler in this side, whoever else is in it. */
export function breachesOfBowler(lookup: Lookup, match: Match, side: Side, member: Member): Breach[] {
  const { season } = lookup;
  const {
    positionRoundGames,
    playOffGames,
    lastWeekForNewSubstitutes: lastWeek,
    preBowls,
    oneMatchANight,
  } = season.rules.eligibility;
  const { id, name } = member;
  const kind = kindOfMatch(season, match);
  const breaches: Breach[] = [];
  if (kind === "fun") return breaches;

  function needsGames(rule: Breach["rule"], needed: number, what: string): void {
    const games = gamesBefore(lookup, member, match.week);
    if (games < needed)
      breaches.push({ rule, text: `${name} has ${counted(games, "game")}, and ${what} needs ${needed}.` });
  }
  if (positionRoundGames && season.weeks[match.week - 1]!.positionRound)
    needsGames("positionRoundGames", positionRoundGames, "a position round");
  if (playOffGames && kind) needsGames("playOffGames", playOffGames, `a ${kind}`);

  const isSubstitute = spellIn(member, match.week)?.teamId !== side.teamId;
  if (lastWeek !== null && match.week > lastWeek && isSubstitute && gamesBefore(lookup, member, lastWeek + 1) === 0) {
    const text = `${name} had not bowled here by week ${lastWeek}, the last for new substitutes.`;
    breaches.push({ rule: "lastWeekForNewSubstitutes", text });
  }
  if (preBowls !== null && hasPreBowled(lookup, match, id)) {
    const count = countingBefore(lookup, match.week).filter((other) => hasPreBowled(lookup, other, id)).length + 1;
    if (count > preBowls)
      breaches.push({
        rule: "preBowls",
        text: `This is pre-bowl ${count} for ${name}, and a season allows ${preBowls}.`,
      });
  }
  const other = oneMatchANight ? otherTeamTonight(lookup, match, side, id) : undefined;
  if (other)
    breaches.push({ rule: "oneMatchANight", text: `${name} also bowls for ${lookup.teamName(other)} that night.` });
  return breaches;
}

/** A double-header is two matches for one's own team, and no breach. */
function otherTeamTonight({ season }: Lookup, match: Match, side: Side, bowlerId: string): string | undefined {
  const day = dateOfSide(season, match, side);
  const isDown = ({ lines, partners }: Side): boolean =>
    partners?.includes(bowlerId) || lines.some((line) => line.bowlerId === bowlerId && isThere(line));
  const sides = season.matches.flatMap((one) =>
    one.sides.filter(
      (other) => other.teamId !== side.teamId && isDown(other) && dateOfSide(season, one, other) === day,
    ),
  );
  return sides[0]?.teamId;
}

const isThere = ({ games }: ScoreLine): boolean => games.some(wasOnApproach) || !games.some(Boolean);

/** The other team that a bowler belongs to, or is down to bowl for on the same day. */
export function teamThatHas(lookup: Lookup, match: Match, side: Side, bowlerId: string): string | undefined {
  const { season } = lookup;
  const member = lookup.members.get(bowlerId);
  const ownTeam = member && spellIn(member, match.week)?.teamId;
  if (ownTeam && ownTeam !== side.teamId) return ownTeam;
  const day = dateOfSide(season, match, side);
  const beside = lookup
    .matches(match.week)
    .flatMap((one) => one.sides.filter((other) => one.id === match.id || dateOfSide(season, one, other) === day));
  return beside.find((other) => other.teamId !== side.teamId && isInSide(other, bowlerId))?.teamId;
}

/** Who has a place in one game. A vacancy has no member. */
function placesIn(
  lookup: Lookup,
  { lines, seats }: Lineup,
  game: number,
): { member?: Member; average: number; isThere: boolean }[] {
  return seats[game]!.flatMap(({ line, score, average }) => {
    const { crew, entered } = lines[line]!;
    const isVacant = score?.kind === "vacant";
    const people = crew?.map((one) => ({ id: one.bowlerId, average: one.average.value })) ?? [
      { id: entered.bowlerId, average },
    ];
    return people.map((one) => ({
      member: isVacant ? undefined : lookup.members.get(one.id ?? ""),
      average: one.average,
      isThere: !score || wasOnApproach(score),
    }));
  });
}

function breachesOfGame(lookup: Lookup, lineup: Lineup, game: number): Breach[] {
  const { rules } = lookup.season;
  const places = placesIn(lookup, lineup, game);
  const breaches: Breach[] = [];
  const cap = rules.eligibility.lineupAverage;
  const sum = places.reduce((total, { member, average }) => total + (member?.enteringAverage ?? average), 0);
  if (cap !== null && sum > cap) {
    breaches.push({
      rule: "lineupAverage",
      text: `The lineup's entering averages add up to ${sum}, and the cap is ${cap}.`,
    });
  }
  // A vacancy stands in for one of a group that is short.
  let vacancies = places.filter(({ member }) => !member).length;
  for (const [name, { inLineup }] of groupsOf(rules)) {
    const count = places.filter(({ member }) => member && isSameGroup(member.group, name)).length;
    const short = Math.max(0, (inLineup ?? 0) - count);
    if (short > vacancies)
      breaches.push({
        rule: "inLineup",
        text: `The lineup needs ${inLineup} of the ${name}, and has ${count || "none"}.`,
      });
    vacancies = Math.max(0, vacancies - short);
  }
  return breaches;
}

export function breachesOfSide(lookup: Lookup, match: Match, side: Side): Breach[] {
  const { season } = lookup;
  if (!hasEligibilityRules(season.rules) || kindOfMatch(season, match) === "fun") return [];
  const lineup = rateLineup(lookup, match, side);
  const games = [...lineup.seats.keys()].filter((game) => !side.forfeit?.games.includes(game + 1));
  const bowling = games
    .flatMap((game) => placesIn(lookup, lineup, game))
    .flatMap(({ member, isThere }) => (member && isThere ? member : []));
  const all = [
    ...games.flatMap((game) => breachesOfGame(lookup, lineup, game)),
    ...[...new Set(bowling)].flatMap((member) => breachesOfBowler(lookup, match, side, member)),
  ];
  return [...new Map(all.map((breach) => [breach.text, breach])).values()];
}

/** The secretary's list, the latest week first: rosters as they stand, lineups that were made, and next week's. */
export function listBreaches(figures: Figures): ListedBreach[] {
  const { season, lookup } = figures;
  const next = nextWeekOf(figures);
  const { rosterSize } = season.rules.eligibility;
  const rosters = season.teams.flatMap((team): ListedBreach[] => {
    const size = lookup.roster(Math.max(next, team.fromWeek), team.id).length;
    if (rosterSize === null || size <= rosterSize || hasWithdrawn(team, next)) return [];
    const text = `The roster has ${size} bowlers, and may have ${rosterSize}.`;
    return [{ week: next, teamId: team.id, team: team.name, matchId: null, rule: "rosterSize", text }];
  });
  const lineups = season.matches.flatMap((match) =>
    lookup
      .sides(match)
      .filter((side) => match.week === next || side.linedUp || hasScores(side))
      .flatMap((side) => {
        const where = { week: match.week, teamId: side.teamId, team: lookup.teamName(side.teamId), matchId: match.id };
        return breachesOfSide(lookup, match, side).map((breach) => ({ ...where, ...breach }));
      }),
  );
  return [...rosters, ...lineups].sort((a, b) => b.week - a.week);
}
