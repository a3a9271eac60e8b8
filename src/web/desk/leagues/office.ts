import type { Key } from "../../../protocol/keys/key.js";
import type { League } from "../../../protocol/leagues/league.js";
import type { Change } from "../../shared/changes/preview.js";
import { numbered, type Choice } from "../../shared/ui/forms/fields.js";

/** What every tab of a league's desk is given. */
export interface Office {
  league: League;
  own: Key;
  /** The league's id, and its address at the desk. */
  id: string;
  home: string;
  /** Differs after every change, so that whatever was read can be read again. */
  version: string;
  change: Change;
  reload: () => void;
}

export const weekChoices = ({ weeks, firstWeek }: League): Choice<number>[] =>
  numbered(weeks, (week) => `Week ${week}`).slice(firstWeek - 1);

export const teamChoices = ({ teams }: League): Choice<string>[] => teams.map(({ id, name }) => [id, name]);

export const membersOf = ({ teams, substitutes }: League): League["substitutes"] => [
  ...teams.flatMap(({ bowlers }) => bowlers),
  ...substitutes,
];

/** With their team, where another member has the same name. */
export function memberName(league: League, id: string): string {
  const members = membersOf(league);
  const name = members.find((member) => member.id === id)?.name ?? "";
  if (members.filter((member) => member.name === name).length < 2) return name;
  const team = league.teams.find(({ bowlers }) => bowlers.some((bowler) => bowler.id === id));
  return `${name} (${team?.name ?? "substitute"})`;
}

export const disciplineOfWeek = ({ specialWeeks, discipline }: League, week: number): League["discipline"] =>
  specialWeeks.find((one) => one.week === week)?.discipline ?? discipline;
