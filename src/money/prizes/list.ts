import type { Rounding } from "../../competition/prizes.js";
import { bowlerPrizes, PRIZE_NAMES } from "../../league/season/rules.js";

export const TEAM_HIGHS = {
  teamScratchGame: "scratchGame",
  teamScratchSeries: "scratchSeries",
  teamHandicapGame: "handicapGame",
  teamHandicapSeries: "handicapSeries",
} as const;

type TeamHigh = keyof typeof TEAM_HIGHS;

/** `champion` is for the play-offs or the roll-off between parts. The treasurer names who wins a `chosen` one. */
export const specialKinds = [
  ...(Object.keys(TEAM_HIGHS) as TeamHigh[]),
  ...bowlerPrizes,
  "champion",
  "chosen",
] as const;

export type SpecialKind = (typeof specialKinds)[number];

export const SPECIAL_NAMES: Record<SpecialKind, string> = {
  teamScratchGame: "Team scratch game",
  teamScratchSeries: "Team scratch series",
  teamHandicapGame: "Team game with handicap",
  teamHandicapSeries: "Team series with handicap",
  ...PRIZE_NAMES,
  champion: "Championship",
  chosen: "Another prize",
};

export interface Special {
  kind: SpecialKind;
  name: string | null;
  /** With none, it is open to all bowlers. */
  group: string | null;
  places: number[];
  /** For a chosen prize: bowlers or teams, first place first. */
  winnerIds: string[];
}

export interface PrizeList {
  /** For each part of a split season. */
  places: number[];
  /** Whether each division has these places to itself. */
  byDivision: boolean;
  perTeam: number;
  perPoint: number | "rest";
  specials: Special[];
  rounding: Rounding;
}

export interface Proposal {
  id: string;
  name: string;
  list: PrizeList;
}

export function specialTitle({ kind, name, group }: Special): string {
  return name ?? SPECIAL_NAMES[kind] + (group ? `, ${group}` : "");
}

export const isForBowlers = (kind: SpecialKind): boolean => (bowlerPrizes as readonly string[]).includes(kind);
