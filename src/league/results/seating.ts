// Who bowls for a side, and in which slot of each game.
import { holdsSlot } from "../../competition/score.js";
import { isInSide } from "../season/roster.js";
import { groupsOf, isSameGroup, slotsOf, type GroupRules } from "../season/rules.js";
import type { Match, ScoreLine, Side } from "../season/season.js";
import { slotIn } from "../season/slots.js";
import type { Lookup } from "./lookup.js";

/** A side's lines, with the roster's next bowler, or else a vacancy, in each slot that has nobody. */
export function fullLines(lookup: Lookup, match: Match, side: Side): ScoreLine[] {
  const open: number[] = [];
  for (let slot = 1; slot <= slotsOf(lookup.season); slot++) {
    if (!side.lines.some((line) => line.slot === slot && !onlyPaces(line))) open.push(slot);
  }
  if (open.length === 0) return side.lines;
  const named = new Set(match.sides.flatMap(({ lines }) => lines.map((line) => line.bowlerId)));
  const waiting = lookup.roster(match.week, side.teamId).filter((member) => !named.has(member.id));
  const added = open.map((slot, index) => ({
    bowlerId: waiting[index]?.id ?? null,
    slot,
    games: new Array<null>(lookup.season.gamesPerMatch).fill(null),
  }));
  return [...side.lines, ...added].sort((a, b) => a.slot - b.slot);
}

const onlyPaces = ({ games }: ScoreLine): boolean =>
  games.some(Boolean) && games.every((score) => !score || score.kind === "pacer");

/** For each game, the index of the line in each slot. */
export function seatingOf({ season }: Lookup, lines: ScoreLine[]): number[][] {
  const rows: number[][] = [];
  let holders: ScoreLine[] = [];
  for (let game = 0; game < season.gamesPerMatch; game++) {
    holders = holdersOf(lines, slotsOf(season), game, holders);
    rows.push(holders.map((holder) => lines.indexOf(holder)));
  }
  return rows;
}

/**
 * The line in each slot of one game. Until a slot has a score, a substitute who was picked for it is expected, or else
 * whoever had it last, or whoever started in it, or anybody who is not bowling in another.
 */
function holdersOf(lines: ScoreLine[], slots: number, game: number, last: ScoreLine[]): ScoreLine[] {
  const rules: ((line: ScoreLine, slot: number) => boolean)[] = [
    (line, slot) => holdsSlot(line.games[game]) && slotIn(line, game) === slot,
    (line, slot) => line.picks?.[game] === slot,
    (line, slot) => line === last[slot - 1],
    (line, slot) => line.slot === slot && !onlyPaces(line),
    (line) => line.slot <= slots && !onlyPaces(line),
  ];
  const holders = new Array<ScoreLine | undefined>(slots).fill(undefined);
  for (const fits of rules) {
    for (let slot = 1; slot <= slots; slot++) {
      holders[slot - 1] ??= lines.find((line) => fits(line, slot) && !holders.includes(line));
    }
  }
  return holders.filter((holder) => holder !== undefined);
}

/** Where a team bowls one line, all who bowl the line that `leadId` starts, in order. Null is a vacancy. */
export function crewOf(lookup: Lookup, match: Match, side: Side, leadId: string | null): (string | null)[] {
  const [first = null, ...others] = lookup.roster(match.week, side.teamId).map(({ id }) => id);
  const opposing = match.sides.filter(({ teamId }) => teamId !== side.teamId);
  const given = side.partners ?? others.filter((id) => !opposing.some((other) => isInSide(other, id)));
  // A partner who starts the line has changed places with the roster's first bowler.
  const inTheirPlace = given.includes(first) ? null : first;
  const partners = Array.from({ length: lookup.season.teamSize - 1 }, (_, index) => given[index] ?? null);
  return [leadId, ...partners.map((id) => (id !== null && id === leadId ? inTheirPlace : id))];
}

/** A group that has a vacancy of its own is expected once in a lineup, unless the league says how often. */
export const expectedOf = ({ inLineup, vacancy }: GroupRules): number =>
  inLineup ?? Number(vacancy.score !== null || vacancy.average !== null);

/** The group of each vacancy in a lineup, in order: those that it lacks, unless there is a choice between them. */
export function groupsLacking({ season, members }: Lookup, lineup: (string | null)[]): string[] {
  const groups = lineup.flatMap((id) => members.get(id ?? "")?.group ?? []);
  const lacking = groupsOf(season.rules).flatMap(([name, rules]) => {
    const short = expectedOf(rules) - groups.filter((group) => isSameGroup(group, name)).length;
    return new Array<string>(Math.max(0, short)).fill(name);
  });
  const vacancies = lineup.filter((id) => id === null).length;
  return lacking.length > vacancies && new Set(lacking).size > 1 ? [] : lacking;
}
