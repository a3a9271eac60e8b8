import { repeated } from "../../competition/lists.js";
import { holdsSlot } from "../../competition/score.js";
import { disciplines } from "../../scoring/discipline.js";
import { refuse } from "../../scoring/refusal.js";
import { differsOnlyInMatches, weekOf } from "../results/figures.js";
import { titleOf } from "../schedule/pairing.js";
import { disciplineIn } from "./occasions.js";
import { slotsOf } from "./rules.js";
import {
  bowlsIn,
  hasScores,
  isOnLanes,
  MAX_GAMES_PER_MATCH,
  MAX_GROUPS,
  MAX_MEMBERS,
  MAX_TEAM_SIZE,
  MAX_TEAMS,
  MAX_WEEKS,
  type Match,
  type Season,
  type Side,
  type Team,
} from "./season.js";
import { slotIn } from "./slots.js";

interface Names {
  team(id: string): Team;
  bowler(id: string): string;
}

/** Refuses a season that breaks a limit or contradicts itself. Matches that `before` shares are taken as checked. */
export function checkSeason(season: Season, before?: Season): void {
  checkLimits(season);
  const teams = new Map(season.teams.map((team) => [team.id, team]));
  const members = new Map(season.members.map((member) => [member.id, member.name]));
  const names: Names = {
    team: (id) => teams.get(id) ?? refuse("unknown_team", "That team is not in this league."),
    bowler: (id) => members.get(id) ?? refuse("unknown_bowler", "That bowler is not in this league."),
  };
  checkWeeks(season);
  checkRoster(season, names);
  const checked = new Set(before && differsOnlyInMatches(before, season) ? before.matches : []);
  const changed = season.matches.filter((match) => !checked.has(match));
  for (const week of new Set(changed.map((match) => match.week))) checkPairings(season, week, names);
  for (const match of changed) checkScores(season, match, names);
  for (const match of before?.matches.filter(isOnLanes) ?? []) checkStaysOnLanes(before!, match, season);
}

/** A sheet cannot follow its match to another pair or another day, so the match must wait for it. */
function checkStaysOnLanes(before: Season, match: Match, season: Season): void {
  const now = season.matches.find(({ id }) => id === match.id);
  if (now && (!isOnLanes(now) || (now.lanes.join() === match.lanes.join() && now.postponed === match.postponed)))
    return;
  const advice = "Move its sheet at the console, or close it there first.";
  refuse("match_in_play", `${titleOf(before, match)} is on the lanes in week ${match.week}. ${advice}`);
}

function checkLimits(season: Season): void {
  const limits: [number, number, string][] = [
    [season.teamSize, MAX_TEAM_SIZE, "bowlers in a lineup"],
    [season.gamesPerMatch, MAX_GAMES_PER_MATCH, "games in a match"],
    [season.weeks.length, MAX_WEEKS, "weeks"],
    [season.teams.filter((team) => team.withdrawnFrom === null).length, MAX_TEAMS, "teams"],
    [season.teams.length, 2 * MAX_TEAMS, "teams, withdrawn ones included"],
    [season.members.length, MAX_MEMBERS, "bowlers"],
    [Object.keys(season.rules.groups).length, MAX_GROUPS, "groups with rules of their own"],
  ];
  for (const [count, most, what] of limits) {
    if (count > most) refuse("over_the_limit", `A league can have at most ${most} ${what}, not ${count}.`);
  }
}

function checkWeeks(season: Season): void {
  season.weeks.forEach((week, index) => {
    const next = season.weeks[index + 1];
    if (week.kind && week.positionRound) {
      refuse("contradictory_rules", `Week ${week.number} cannot be both a position round and a ${week.kind} week.`);
    }
    if (week.discipline && week.kind !== "fun") {
      refuse("contradictory_rules", `Week ${week.number} is not a fun night, so it cannot be of another discipline.`);
    }
    if (next && next.date < week.date) {
      refuse("weeks_out_of_order", `Week ${next.number} (${next.date}) would come before week ${week.number}.`);
    }
  });
  const split = season.rules.splitAfterWeeks.find((week) => week >= season.weeks.length);
  if (split) refuse("contradictory_rules", `A season of ${season.weeks.length} weeks cannot split after ${split}.`);
  weekOf(season, season.firstWeek);
  for (const { week } of [...season.overrides, ...season.adjustments, ...season.rollOffs]) weekOf(season, week);
}

function checkRoster(season: Season, names: Names): void {
  const twice = repeated(season.teams.map((team) => team.name.toLowerCase()));
  const namesake = season.teams.find((team) => team.name.toLowerCase() === twice);
  if (namesake) refuse("team_twice", `There is already a team called ${namesake.name}.`);
  const again = repeated(season.members.map((member) => member.id));
  if (again) refuse("bowler_twice", `${names.bowler(again)} is on the roster twice.`);
  const { best } = disciplines[season.discipline];
  for (const { name, enteringAverage, carriedPins, carriedGames, spells } of season.members) {
    if ((enteringAverage ?? 0) > best) {
      refuse("score_too_high", `${name}'s entering average, ${enteringAverage}, is above the best game, ${best}.`);
    }
    if (carriedPins > carriedGames * best) {
      refuse("score_too_high", `${name} cannot have bowled ${carriedPins} pins in ${carriedGames} games.`);
    }
    for (const { teamId } of spells) if (teamId !== null) names.team(teamId);
  }
  const ruled = [
    ...season.adjustments.map(({ teamId }) => teamId),
    ...season.rollOffs.flatMap(({ teamIds }) => teamIds),
  ];
  for (const id of [...ruled, ...season.teams.flatMap(({ replaces }) => replaces ?? [])]) names.team(id);
  for (const { bowlerId, average } of season.overrides) {
    const name = names.bowler(bowlerId);
    if ((average ?? 0) > best) refuse("score_too_high", `${name} cannot average ${average}. The best game is ${best}.`);
  }
}

function checkPairings(season: Season, week: number, names: Names): void {
  const { date } = weekOf(season, week);
  const matches = season.matches.filter((match) => match.week === week);
  const playing = (match: Match): Side[] => match.sides.filter((side) => bowlsIn(names.team(side.teamId), week));
  const team = repeated(matches.flatMap((match) => playing(match).map((side) => side.teamId)));
  if (team) refuse("team_twice", `${names.team(team).name} would bowl twice in week ${week}.`);
  const bookings = matches
    .filter((match) => playing(match).length > 0 && !match.postponed)
    .flatMap((match) => match.lanes.map((lane) => `${lane} on ${match.date ?? date}`));
  const booking = repeated(bookings);
  if (booking) refuse("lane_twice", `Week ${week} would put two matches on lane ${booking}.`);
}

function checkScores(season: Season, match: Match, names: Names): void {
  const bowlers = match.sides.flatMap((side) => side.lines.flatMap((line) => line.bowlerId ?? []));
  bowlers.forEach(names.bowler);
  const partners = match.sides.flatMap(({ partners = [], lines }) =>
    partners.flatMap((id) => (id === null || lines.some((line) => line.bowlerId === id) ? [] : id)),
  );
  partners.forEach(names.bowler);
  const twice = repeated([...bowlers, ...partners]);
  if (twice) refuse("bowler_twice", `${names.bowler(twice)} is in one match twice in week ${match.week}.`);
  for (const side of match.sides) {
    const team = names.team(side.teamId);
    if (hasScores(side) && !bowlsIn(team, match.week)) {
      refuse("team_not_bowling", `${team.name} has scores in week ${match.week}, so it must be in the league then.`);
    }
    checkSlots(season, side, match.week, `${team.name} in week ${match.week}`);
  }
}

function checkSlots(season: Season, side: Side, week: number, where: string): void {
  const { gamesPerMatch } = season;
  const slots = slotsOf(season);
  const { best } = disciplines[disciplineIn(season, week)];
  const taken = new Set<string>();
  for (const line of side.lines) {
    const { bowlerId, games } = line;
    if (games.length !== gamesPerMatch) {
      refuse("wrong_game_count", `A match has ${gamesPerMatch} games, but a line of ${where} has ${games.length}.`);
    }
    games.forEach((score, index) => {
      if (score && bowlerId === null && score.kind !== "vacant" && !score.onLanes) {
        refuse("score_without_bowler", `A score of ${where} has no bowler. Name one, or type v for a vacancy.`);
      }
      if ((score?.pins ?? 0) > best) refuse("score_too_high", `A score of ${where} is above the best game, ${best}.`);
      if (!holdsSlot(score)) return;
      const slot = slotIn(line, index);
      if (slot > slots && slots < season.teamSize) {
        refuse("lineup_too_long", `${where} bowls one line, so give each game once, under the bowler who starts it.`);
      }
      if (slot > slots) {
        const advice = "Leave a game blank for whoever sat it out, and type a pacer's as p167.";
        refuse("lineup_too_long", `${where} has more than ${slots} scores for game ${index + 1}. ${advice}`);
      }
      const place = `game ${index + 1} in slot ${slot}`;
      if (taken.has(place)) refuse("slot_twice", `${where} has two scores for ${place}.`);
      taken.add(place);
    });
  }
}
