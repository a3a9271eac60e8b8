import type { Key } from "../../../protocol/keys/key.js";
import type { League } from "../../../protocol/leagues/league.js";
import { numbered, type Choice } from "../../shared/ui/forms/fields.js";
import type { Change } from "./preview.js";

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
