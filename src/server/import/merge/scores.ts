import { Figures } from "../../../league/results/figures.js";
import { Lookup } from "../../../league/results/lookup.js";
import { newMember, type Match, type Season, type Side } from "../../../league/season/season.js";
import { typedGamesOf } from "../../export/scores.js";
import { giveWay } from "../../platform/background/pace.js";
import { teamFinder } from "../read/directory.js";
import { BYE } from "../read/names.js";
import type { FileLine } from "../read/score-row.js";
import type { ScoresFile } from "../read/scores.js";
import { checkBowlsOnce, type FileSide } from "../read/sides.js";
import type { Draft } from "./draft.js";
import { mergeAdjustments, mergeEnteringAverages, mergeOverrides } from "./figures.js";
import { fillGaps } from "./gaps.js";
import { mergePairings } from "./pairings.js";
import { mergeSide } from "./side.js";
import type { TeamMention } from "./teams.js";

export function teamsIn({ sides }: ScoresFile): TeamMention[] {
  const opponents = sides.flatMap(({ row, opponent }): TeamMention[] =>
    opponent === null || opponent === BYE ? [] : [{ row, name: opponent, field: "opponent" }],
  );
  return [...sides.map(({ row, team }) => ({ row, name: team })), ...opponents];
}

/** Bowlers who are on no roster are substitutes, except that a team with no roster takes the first who bowl for it. */
function addBowlers(draft: Draft, file: ScoresFile): void {
  const { season, changes } = draft;
  const findTeam = teamFinder(season.teams);
  const members = new Map(season.members.map((member) => [member.id, member]));
  const rostered = new Set(season.members.flatMap(({ spells }) => spells.map((spell) => spell.teamId)));
  const sizes = new Map<string, number>();

  function addIfNew(line: FileLine, id: string | null | undefined, starts: boolean): void {
    const bowler = id && !members.has(id) ? file.bowlers.get(id) : undefined;
    if (!bowler) return;
    const team = findTeam(line.team);
    const position = (sizes.get(team?.id ?? "") ?? 0) + 1;
    const joins = starts && team && !rostered.has(team.id) && position <= season.teamSize;
    if (joins) sizes.set(team.id, position);
    const spells = joins ? [{ fromWeek: 1, teamId: team.id, position }] : [];
    members.set(bowler.id, newMember({ id: bowler.id, name: bowler.name, spells }));
    changes.add("bowlers", line.row, `${bowler.name} joins ${joins ? team.name : "as a substitute"}.`);
  }

  for (const { lines } of file.sides.toSorted((a, b) => a.week - b.week)) {
    for (const line of lines) {
      addIfNew(line, line.bowlerId, lines.find(({ slot }) => slot === line.slot) === line);
      for (const score of line.games) addIfNew(line, score?.relief?.bowlerId, false);
    }
  }
  if (members.size > season.members.length) draft.season = { ...season, members: [...members.values()] };
}

/**
 * Keeps a row's date only where it says that the series was bowled early or late. That takes a file whose dates are
 * mostly the league's own; otherwise it is the two calendars that differ.
 */
function keepOtherDates({ season, findings }: Draft, lines: FileLine[]): void {
  const dated = lines.filter(({ date }) => date);
  const onTheNight = new Set(dated.filter(({ week, date }) => date === season.weeks[week - 1]?.date));
  const sameCalendar = onTheNight.size * 2 >= dated.length;
  for (const line of dated) {
    if (!sameCalendar || onTheNight.has(line)) line.date = undefined;
    else
      findings.note(line.row.place("date"), `Counted as bowled on ${line.date}, and not on week ${line.week}'s night.`);
  }
  const [first] = dated;
  if (first && !sameCalendar) {
    findings.note(first.row.place("date"), "The file's dates are not the league's, so only its weeks are used.");
  }
}

function mergeWeek(draft: Draft, before: Figures, week: number, sides: FileSide[]): void {
  mergePairings(draft, week, sides);
  const findTeam = teamFinder(draft.season.teams);
  const inFile = new Map(sides.map((side) => [findTeam(side.team)?.id, side]));

  function merged(match: Match): Match {
    const mergeOne = (side: Side): Side => {
      const file = inFile.get(side.teamId);
      for (const line of file?.lines ?? []) if (line.date === (side.date ?? match.date)) line.date = undefined;
      return file ? mergeSide(draft, side, file, typedGamesOf(before, week, side)) : side;
    };
    const sides = match.sides.map(mergeOne);
    if (sides.every((side, index) => side === match.sides[index])) return match;
    checkBowlsOnce(match.sides.flatMap(({ teamId }) => inFile.get(teamId) ?? []));
    return { ...match, sides };
  }
  const matches = draft.season.matches.map((match) => (match.week === week ? merged(match) : match));
  draft.season = { ...draft.season, matches };
}

/** Lays a file's scores over a season that already has all of its teams. */
export async function mergeScores(draft: Draft, file: ScoresFile): Promise<void> {
  const original: Season = draft.season;
  const findTeam = teamFinder(original.teams);
  // The lines are copied, since they are changed below and a file may be laid over its league twice.
  const given = file.sides
    .filter(({ team }) => findTeam(team))
    .map((side) => ({ ...side, lines: side.lines.map((line) => ({ ...line })) }));
  const early = given.find(({ week }) => week < original.firstWeek);
  early?.row.problem("week", `This league starts here in week ${original.firstWeek}, with earlier weeks carried in.`);
  draft.findings.refuseIfAny();

  addBowlers(draft, file);
  const before = new Figures(original);
  mergeEnteringAverages(
    draft,
    given.flatMap((side) => side.lines),
    before.lookup,
  );
  const sides = await fillGaps(draft, given, new Lookup(draft.season));
  const lines = sides.flatMap((side) => side.lines);
  mergeOverrides(draft, lines);
  mergeAdjustments(draft, sides);
  keepOtherDates(draft, lines);
  for (const week of new Set(sides.map((side) => side.week))) {
    const ofWeek = sides.filter((side) => side.week === week);
    mergeWeek(draft, before, week, ofWeek);
    await giveWay();
  }
  draft.findings.refuseIfAny();
}
