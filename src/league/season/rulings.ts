import { repeated } from "../../competition/lists.js";
import { refuse } from "../../scoring/refusal.js";
import { finishingOrder } from "../results/deciders.js";
import { weekOf, type Figures } from "../results/figures.js";
import { printPoints } from "../results/words.js";
import { lastCountingWeek } from "./occasions.js";
import { teamOf, type Adjustment, type RollOff, type Season, type Team } from "./season.js";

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
export function recordRollOff(figures: Figures, { teamIds, ...given }: RollOff): Season {
  const { season } = figures;
  const isPlayOff = weekOf(season, given.week).kind === "play-off";
  const week = isPlayOff ? given.week : lastCountingWeek(season, given.week);
  const scope = season.rules.splitAfterWeeks.length > 0 && !isPlayOff ? given.scope : "part";
  const old = season.rollOffs.find((one) => one.week === week && one.scope === scope);
  const others = season.rollOffs.filter((one) => one !== old);
  if (teamIds.length === 0) return { ...season, rollOffs: others };
  if (teamIds.length < 2 || repeated(teamIds)) refuse("bad_roll_off", "List two teams or more, each once.");
  const teams = teamIds.map((id) => teamOf(season, id));
  if (isPlayOff) checkLevelMatch(figures, week, teamIds);
  else if (scope === "part") checkLevelFirst(figures, week, teams);
  // One week may have a tie in each division, or in each play-off match.
  const isElsewhere = (id: string): boolean =>
    isPlayOff ? !teamIds.includes(id) : teams.every(({ division }) => division !== teamOf(season, id).division);
  const kept = old?.teamIds.filter(isElsewhere) ?? [];
  return { ...season, rollOffs: [...others, { week, scope, teamIds: [...kept, ...teamIds] }] };
}

function checkLevelFirst(figures: Figures, week: number, teams: Team[]): void {
  const rows = figures.standings(week).teams;
  const divisions = new Set(teams.map(({ division }) => division));
  const first = rows.find(({ division }) => divisions.size > 1 || divisions.has(division?.name));
  const behind = teams.find(({ id }) => rows.find((row) => row.id === id)?.won !== first?.won);
  if (behind) refuse("not_tied", `${behind.name} is not tied for first place after week ${week}.`);
}

function checkLevelMatch(figures: Figures, week: number, teamIds: string[]): void {
  const match = figures
    .matches(week)
    .find(({ sides }) => teamIds.every((id) => sides.some((side) => side.teamId === id)));
  const isLevel = match?.kind === "play-off" && match.status === "finished" && !finishingOrder(figures.season, [match]);
  if (!isLevel) refuse("not_tied", `Those teams did not finish a play-off match level in week ${week}.`);
}
