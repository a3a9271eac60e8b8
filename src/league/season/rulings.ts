import { refuse } from "../../scoring/refusal.js";
import type { Figures } from "../results/figures.js";
import { printPoints } from "../results/standings.js";
import { repeated } from "./repeated.js";
import { teamOf, type Adjustment, type RollOff, type Season } from "./season.js";

/** An adjustment moves points between a team's columns, so it can move only those that the team has. */
export function adjustPoints(figures: Figures, adjustment: Adjustment): Season {
  const { season } = figures;
  const { week, teamId, points } = adjustment;
  const { name } = teamOf(season, teamId);
  const row = figures.standings(week).teams.find(({ id }) => id === teamId);
  const { won = 0, lost = 0, unearned = 0 } = row ?? {};
  const movable = points > 0 ? lost + unearned : won;
  if (Math.abs(points) > movable) {
    const what = points > 0 ? "missed" : "won";
    refuse("too_many_points", `By week ${week}, ${name} has ${what} only ${printPoints(movable)} points.`);
  }
  return { ...season, adjustments: [...season.adjustments, adjustment] };
}

export function removeAdjustment(season: Season, id: string): Season {
  const adjustments = season.adjustments.filter((adjustment) => adjustment.id !== id);
  if (adjustments.length === season.adjustments.length) refuse("unknown_adjustment", "There is no such adjustment.");
  return { ...season, adjustments };
}

/** Records a roll-off, or with no teams takes it back. Only a split season's last roll-off needs no tie. */
export function recordRollOff(figures: Figures, given: RollOff): Season {
  const { season } = figures;
  const { week, teamIds } = given;
  const scope = season.rules.splitAfterWeeks.length > 0 ? given.scope : "part";
  const standings = figures.standings(week).teams;
  const others = season.rollOffs.filter((old) => old.week !== week || old.scope !== scope);
  if (teamIds.length === 0) return { ...season, rollOffs: others };
  if (teamIds.length < 2 || repeated(teamIds)) refuse("bad_roll_off", "List two teams or more, each once.");
  for (const { id, name } of teamIds.map((teamId) => teamOf(season, teamId))) {
    const level = standings.find((row) => row.id === id)?.won === standings[0]?.won;
    if (scope === "part" && !level) refuse("not_tied", `${name} is not tied for first place after week ${week}.`);
  }
  return { ...season, rollOffs: [...others, { week, scope, teamIds }] };
}
