import { Refusal, refuse } from "../../scoring/refusal.js";
import { isBegun } from "../schedule/pairing.js";
import { teamsWithoutMatch } from "../schedule/places.js";
import { checkSeason } from "../season/check.js";
import { resolveRules } from "../season/rules.js";
import { isOnLanes, type Season } from "../season/season.js";
import { overlaps, reversed, stepsOvertaken, type Patch, type Step } from "./patch.js";
import { seasonOfTree, treeOf, type SeasonTree } from "./tree.js";

/** Why a change cannot be taken back as things stand. */
export interface Obstacle {
  /** The steps that something later has changed again. None when it is the season as a whole that would not add up. */
  overtaken: Step[];
  reason?: string;
}

/** The season without one earlier change, and with all the later ones. */
export function withoutChange(season: Season, patch: Patch, nameOf: (bowlerId: string) => string): Season | Obstacle {
  const tree = treeOf(season);
  const overtaken = stepsOvertaken(tree, patch);
  if (overtaken.length > 0) return { overtaken };
  const undone = seasonOfTree(reversed(tree, patch) as SeasonTree, season, nameOf);
  try {
    checkStillWhole(season, undone);
    return undone;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { overtaken: [], reason: error.message };
  }
}

function checkStillWhole(now: Season, undone: Season): void {
  checkSeason(undone, now);
  resolveRules(undone.rules, undone);
  if (undone.teamSize !== now.teamSize && undone.matches.some(isBegun)) {
    refuse("season_begun", "The team size cannot change once there are scores.");
  }
  if (undone.locked && undone.matches.some(isOnLanes)) refuse("match_in_play", "A match is on the lanes.");
  for (const { number: week } of undone.weeks) {
    const wasLeftOut = week > now.weeks.length ? [] : teamsWithoutMatch(now, week).map(({ id }) => id);
    const leftOut = teamsWithoutMatch(undone, week).find(({ id }) => !wasLeftOut.includes(id));
    if (leftOut) refuse("no_match", `${leftOut.name} would have no match in week ${week}.`);
  }
}

/** Of the changes that came after `patch`, latest first, the one that stands on it. */
export function changeInTheWay<Later extends { patch: Patch }>(
  patch: Patch,
  { overtaken }: Obstacle,
  later: Later[],
): Later | undefined {
  const touches = (change: Later, steps: Step[]): boolean =>
    change.patch.some(({ path }) => steps.some((step) => overlaps(path, step.path)));
  if (overtaken.length > 0) return later.find((change) => touches(change, overtaken));

  // Otherwise it relies on a team, a bowler or a week that the patch made or changed.
  const ids = patch.flatMap(({ path: [part, id] }) => (part === "teams" || part === "members" ? id! : []));
  const mentions = (change: Later): boolean => {
    const text = JSON.stringify(change.patch);
    return ids.some((id) => text.includes(id));
  };
  const parts = [...new Set(patch.map(({ path }) => path[0]!)), "matches"].map((part) => ({ path: [part] }));
  return later.find(mentions) ?? later.find((change) => touches(change, parts)) ?? later[0];
}
