import { Refusal, refuse } from "../../scoring/refusal.js";
import { isBegun } from "../schedule/pairing.js";
import { bowlingSides, teamsWithoutMatch } from "../schedule/places.js";
import { checkBowledWeeksStay, checkDisciplinesStay, FORMAT_STANDS } from "../schedule/plan.js";
import { checkSeason } from "../season/check.js";
import { kindOfMatch } from "../season/occasions.js";
import { resolveRules } from "../season/resolve-rules.js";
import { isOnLanes, type Match, type Season } from "../season/season.js";
import { isSame, reversed, stepsOvertaken, touches, type Patch, type Place } from "./patch.js";
import { seasonOfTree, treeOf, type SeasonTree } from "./tree.js";

/** A change that came after the one to undo, and is still in force. */
export interface Later {
  patch: Patch;
  /** Balls name their whole match, since a patch cannot say what they did. */
  isBowling: boolean;
}

/** Why a change cannot be taken back as things stand. */
export interface Obstacle<Change> {
  inTheWay: Change | undefined;
  reason?: string;
}

/** The season without one earlier change, and with all the `later` ones, which are given latest first. */
export function withoutChange<Change extends Later>(
  season: Season,
  patch: Patch,
  later: Change[],
  nameOf: (bowlerId: string) => string,
): Season | Obstacle<Change> {
  const tree = treeOf(season);
  const overtaken = stepsOvertaken(tree, patch);
  if (overtaken.length > 0) return { inTheWay: later.find((change) => touches(change, overtaken)) };

  const undone = seasonOfTree(reversed(tree, patch) as SeasonTree, season, nameOf);
  const repaired = matchesPairedOtherwise(season, undone);
  // A later change that set the very same value has still said so for itself.
  const inTheWay = later.find((change) => touches(change, change.isBowling ? repaired : [...patch, ...repaired]));
  if (inTheWay) return { inTheWay };
  try {
    checkStillWhole(season, undone);
    return undone;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { inTheWay: reliantOn(patch, later), reason: error.message };
  }
}

/** Scores entered since stand on who bowled whom and what for, as a bye's do on the other team's withdrawal. */
function matchesPairedOtherwise(now: Season, undone: Season): Place[] {
  const teamsIn = (season: Season, match: Match): string =>
    [kindOfMatch(season, match), ...bowlingSides(season, match).map(({ teamId }) => teamId)].join();
  const then = new Map(undone.matches.map((match) => [match.id, teamsIn(undone, match)]));
  return now.matches
    .filter((match) => isBegun(match) && then.get(match.id) !== teamsIn(now, match))
    .map(({ id }) => ({ path: ["matches", id] }));
}

function checkStillWhole(now: Season, undone: Season): void {
  checkSeason(undone, now);
  resolveRules(undone.rules, undone);
  if (!isSame(now.calendar, undone.calendar)) checkBowledWeeksStay(now, undone);
  if (undone.teamSize !== now.teamSize && undone.matches.some(isBegun)) {
    refuse("season_begun", "The team size cannot change once there are scores.");
  }
  if (undone.rules.format !== now.rules.format && undone.matches.some(isBegun)) refuse("season_begun", FORMAT_STANDS);
  checkDisciplinesStay(now, undone);
  if (undone.locked && undone.matches.some(isOnLanes)) refuse("match_in_play", "A match is on the lanes.");
  for (const { number: week } of undone.weeks) {
    const wasLeftOut = week > now.weeks.length ? [] : teamsWithoutMatch(now, week).map(({ id }) => id);
    const leftOut = teamsWithoutMatch(undone, week).find(({ id }) => !wasLeftOut.includes(id));
    if (leftOut) refuse("no_match", `${leftOut.name} would have no match in week ${week}.`);
  }
}

/** The later change that relies on a team, a bowler or a week that the patch made or changed. */
function reliantOn<Change extends Later>(patch: Patch, later: Change[]): Change | undefined {
  const ids = patch.flatMap(({ path: [part, id] }) => (part === "teams" || part === "members" ? id! : []));
  const mentions = (change: Later): boolean => {
    const text = JSON.stringify(change.patch);
    return ids.some((id) => text.includes(id));
  };
  const parts = [...new Set(patch.map(({ path }) => path[0]!))].map((part) => ({ path: [part] }));
  const likeliestFirst = [
    (change: Later) => mentions(change) && touches(change, parts),
    mentions,
    (change: Later) => touches(change, [...parts, { path: ["matches"] }]),
  ];
  return likeliestFirst.flatMap((isLikely) => later.filter(isLikely))[0] ?? later[0];
}
