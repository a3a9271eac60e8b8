// The figures that come with a file's scores: entering averages, overrides and points adjustments.
import { firstNightAverage } from "../../../league/results/averages.js";
import type { Lookup } from "../../../league/results/lookup.js";
import { rateVacancy } from "../../../league/results/rating.js";
import { disciplines } from "../../../scoring/discipline.js";
import { teamFinder } from "../read/directory.js";
import { numberIn, plainAverage } from "../read/numbers.js";
import { choicesOf } from "../read/questions.js";
import type { FileLine } from "../read/score-row.js";
import type { FileSide } from "../read/sides.js";
import type { Draft } from "./draft.js";

/** For bowlers with no average and no games here, the average beside their first series, unless it is that series' own. */
function firstAverages({ season }: Draft, lines: FileLine[], before: Lookup): Map<string, [FileLine, number]> {
  const isNew = new Set(
    season.members
      .filter((one) => one.enteringAverage === null && one.carriedGames === 0 && !before.tallies.get(one.id)?.length)
      .map(({ id }) => id),
  );
  const found = new Map<string, [FileLine, number]>();
  for (const line of lines.toSorted((a, b) => a.week - b.week)) {
    if (!line.bowlerId || !isNew.delete(line.bowlerId)) continue;
    const isGiven = line.row.has("entering average");
    const average = numberIn(plainAverage(line.row.text(isGiven ? "entering average" : "average"))) ?? 0;
    const isPossible = average > 0 && average <= disciplines[season.discipline].best;
    if (isPossible && (isGiven || average !== firstNightAverage([line])?.value))
      found.set(line.bowlerId, [line, average]);
  }
  return found;
}

export function mergeEnteringAverages(draft: Draft, lines: FileLine[], before: Lookup): void {
  const found = firstAverages(draft, lines, before);
  const [first] = found.values();
  if (!first) return;
  const [{ row, name }, average] = first;
  const others = found.size > 1 ? ` There ${found.size > 2 ? "are" : "is"} ${found.size - 1} more like that.` : "";
  // A wide sheet is the roster too.
  const answer =
    row.columns.isWide && row.has("entering average")
      ? "yes"
      : draft.intake.questions.ask({
          name: "column: entering averages",
          kind: "column",
          text: `${name} has no entering average here, and ${average} in the file.${others} Is that the average they began with?`,
          place: row.place(),
          choices: choicesOf({ yes: "Yes, take it as their entering average", no: "No" }),
          meanwhile: "It is not taken.",
        });
  if (answer !== "yes") return;
  const members = draft.season.members.map((member) => {
    const [line, enteringAverage] = found.get(member.id) ?? [];
    if (!line || !enteringAverage) return member;
    if (before.members.has(member.id)) {
      draft.changes.change("bowlers", line.row, `${member.name}: entering average none becomes ${enteringAverage}.`);
    }
    return { ...member, enteringAverage };
  });
  draft.season = { ...draft.season, members };
}

/** An override is one bowler's, so a vacancy can only have the one that the rules give it anyway. */
function checkVacancy({ season }: Draft, { row, override, games }: FileLine): void {
  const { average, handicap } = rateVacancy(season.rules, null, games.find(Boolean)?.pins);
  const advice = "Give the vacancy its own average in the league's rules, or clear this cell.";
  if ((override.average ?? average.value) !== average.value) {
    row.problem("average override", `A vacancy takes no override, and its average is ${average.value}. ${advice}`);
  } else if ((override.handicap ?? handicap) !== handicap) {
    row.problem("handicap override", `A vacancy takes no override, and its handicap is ${handicap}. ${advice}`);
  }
}

export function mergeOverrides(draft: Draft, lines: FileLine[]): void {
  const overrides = new Map(draft.season.overrides.map((one) => [`${one.week} ${one.bowlerId}`, one]));
  for (const line of lines) {
    const { row, week, bowlerId, name, override } = line;
    if (override.average === null && override.handicap === null) continue;
    if (bowlerId === null) {
      checkVacancy(draft, line);
      continue;
    }
    const old = overrides.get(`${week} ${bowlerId}`);
    const [average, handicap] = [override.average ?? old?.average ?? null, override.handicap ?? old?.handicap ?? null];
    if (old?.average === average && old.handicap === handicap) continue;
    overrides.set(`${week} ${bowlerId}`, { week, bowlerId, average, handicap });
    const figures = [average !== null && `average ${average}`, handicap !== null && `handicap ${handicap}`];
    draft.changes.change(
      "bowlers",
      row,
      `${name}, week ${week}: ${figures.filter(Boolean).join(" and ")}, by override.`,
    );
  }
  draft.season = { ...draft.season, overrides: [...overrides.values()] };
}

/** A file gives all of a team's adjustments in one week as one figure. */
export function mergeAdjustments(draft: Draft, sides: FileSide[]): void {
  const findTeam = teamFinder(draft.season.teams);
  for (const { team, week, lines } of sides) {
    const { row, adjustment } = lines.find((line) => line.adjustment) ?? {};
    if (!row || !adjustment) continue;
    const teamId = findTeam(team)!.id;
    const own = draft.season.adjustments.filter((one) => one.week === week && one.teamId === teamId);
    if (own.reduce((sum, { points }) => sum + points, 0) === adjustment.points) continue;
    const others = draft.season.adjustments.filter((one) => !own.includes(one));
    draft.season = {
      ...draft.season,
      adjustments: [...others, { id: draft.newId("adjustment"), week, teamId, ...adjustment }],
    };
    draft.changes.change("matches", row, `Week ${week}, ${team}: points adjusted by ${adjustment.points}.`);
  }
}
