// Pairs a week of play-offs or roll-offs.
import { roundsFor } from "../../competition/knockout.js";
import { repeated } from "../../competition/lists.js";
import { refuse } from "../../scoring/refusal.js";
import { Figures, weekOf } from "../results/figures.js";
import { isBegun, titleOf, type NewId, type Pairing } from "../schedule/pairing.js";
import { pairedOff } from "../schedule/places.js";
import { idsBowlingIn, setPairings } from "../schedule/schedule.js";
import { isBegunOnItsNight } from "../season/dates.js";
import { bowlsIn, hasScores, teamOf, type Match, type Season, type Stake } from "../season/season.js";
import { fieldOf, tiesOf, unknownRacesOf } from "./field.js";
import { drawnOf, knockoutOf, matchBetween } from "./play-offs.js";

export interface Asked {
  /** For the first round, the seeds in place of those by the rules. */
  teamIds?: string[] | undefined;
  /** Pairs the other teams too, for games that count for nothing. */
  fun?: boolean | undefined;
}

/** Teams that are to meet, and what for. */
interface Due {
  teamIds: string[];
  stake: Stake;
}

const withoutStake = ({ stake, ...match }: Match): Match => match;

export function pairDeciders({ season: given }: Figures, week: number, asked: Asked, newId: NewId): Season {
  const { kind } = weekOf(given, week);
  if (kind !== "play-off" && kind !== "roll-off") {
    refuse(
      "not_a_play_off",
      `Week ${week} is not a week of play-offs or roll-offs. Make it one in the calendar first.`,
    );
  }
  const begun = given.matches.find((match) => match.week >= week && match.stake && isBegunOnItsNight(given, match));
  if (begun)
    refuse("match_begun", `${titleOf(given, begun)} in week ${begun.week} has begun, so these pairings stand.`);
  const later = given.matches.find((match) => match.week > week && match.stake?.kind === kind);
  if (later) refuse("later_week_paired", `Week ${later.week} is paired already. Undo that in the history first.`);

  const season = {
    ...given,
    matches: given.matches.map((match) => (match.week === week ? withoutStake(match) : match)),
  };
  const figures = new Figures(season);
  const due = kind === "roll-off" ? rollOffsDue(figures, week) : playOffsDue(figures, week, asked.teamIds);
  const pairings: Pairing[] = [];
  for (const { teamIds } of due) {
    const bowling = teamIds.filter((id) => bowlsIn(teamOf(season, id), week));
    pairings.push(...pairedOff(season, bowling.length > 0 ? teamIds : [], pairings));
  }
  // Games that were bowled ahead stay with their team.
  const hasBowled = (id: string): boolean =>
    season.matches.some(
      (match) =>
        match.week === week && isBegun(match) && match.sides.some((side) => side.teamId === id && hasScores(side)),
    );
  const others = idsBowlingIn(season, week).filter(
    (id) => !due.some(({ teamIds }) => teamIds.includes(id)) && (asked.fun || hasBowled(id)),
  );
  const paired = setPairings(season, week, [...pairings, ...pairedOff(season, others, pairings)], newId);
  const staked = (match: Match): Match => {
    const stake = match.week === week && due.find(({ teamIds }) => teamIds.includes(match.sides[0]!.teamId))?.stake;
    return stake ? { ...match, stake } : match;
  };
  return { ...paired, matches: paired.matches.map(staked) };
}

/** A team that is in two ties bowls the earlier now, and the other in a later week. */
function rollOffsDue(figures: Figures, week: number): Due[] {
  const due: Due[] = [];
  for (const { week: after, teamIds } of tiesOf(figures)) {
    const isBusy = due.some((other) => other.teamIds.some((id) => teamIds.includes(id)));
    if (after < week && !isBusy) due.push({ teamIds, stake: { kind: "roll-off", week: after, teamIds } });
  }
  if (figures.season.rules.handicap?.team === "difference" && due.some(({ teamIds }) => teamIds.length > 2)) {
    const cause = "A handicap from the gap between two teams cannot decide among three or more.";
    refuse("contradictory_rules", `${cause} Bowl the roll-off as the league agrees, and record it under Season.`);
  }
  if (due.length === 0)
    refuse("not_tied", `No finished part before week ${week} has a tie for first place to roll off.`);
  return due;
}

function seedsOf(figures: Figures, given: string[] | undefined): string[] {
  const { season } = figures;
  if (given) {
    if (given.length < 2 || repeated(given)) refuse("bad_seeds", "List two teams or more, each once.");
    return given.map((id) => teamOf(season, id).id);
  }
  const [tie] = tiesOf(figures);
  if (tie) {
    const teams = tie.teamIds.map((id) => teamOf(season, id).name).join(" and ");
    refuse("tie_unsettled", `${teams} are tied for first place in ${tie.title}. Bowl or record their roll-off first.`);
  }
  const [unknown] = unknownRacesOf(figures);
  if (unknown) refuse("bad_seeds", `Who won ${unknown} is not known here. Set the seeds by hand.`);
  const field = fieldOf(figures).map(({ teamId }) => teamId);
  if (field.length < 2) {
    const who = field[0] ? `only ${teamOf(season, field[0]).name} is` : "nobody is yet";
    refuse("no_play_off", `By the rules ${who} in the play-offs, so there is nothing to bowl.`);
  }
  return field;
}

function playOffsDue(figures: Figures, week: number, given: string[] | undefined): Due[] {
  const { season } = figures;
  const drawn = drawnOf(figures);
  if (drawn && given) refuse("seeds_stand", "The play-offs have begun, so their seeds stand.");
  const format =
    drawn?.format ?? season.rules.playOffs?.format ?? refuse("no_play_off", "Turn on play-offs in the rules first.");
  const teamIds = drawn?.teamIds ?? seedsOf(figures, given);
  const { meetings, champion } = knockoutOf(figures, format, teamIds);
  if (champion) refuse("no_play_off", `${teamOf(season, champion).name} has won the play-offs already.`);
  const open = meetings.filter(({ winner }) => winner === undefined);
  const { round } = open[0]!;
  const waiting = open.filter((meeting) => meeting.round === round);
  const due = waiting.filter(({ entries }) => !matchBetween(figures, entries));
  if (due.length === 0) {
    const match = matchBetween(figures, waiting[0]!.entries)!;
    refuse("play_off_undecided", `${titleOf(season, match)} in week ${match.week} has no winner yet.`);
  }
  const needed = roundsFor(format, teamIds.length) - round + 1;
  const left = season.weeks.slice(week - 1).filter(({ kind }) => kind === "play-off").length;
  if (left < needed) {
    refuse(
      "too_few_weeks",
      `These play-offs need ${needed} weeks from week ${week} on, and have ${left}. Add more to the calendar.`,
    );
  }
  return due.map(({ entries }) => ({
    teamIds: entries as string[],
    stake: { kind: "play-off", format, teamIds, round },
  }));
}
