import type { Entrant, PotsBoard } from "../../../protocol/pots/views.js";
import type { TournamentView } from "../../../protocol/tournaments/views.js";
import {
  bowlerRules,
  centreRules,
  displayRules,
  laneRules,
  leagueRules,
  matchRules,
  sheetRules,
  wholeRules,
  type Rules,
} from "./versions.js";

const rulesByKind = {
  lane: laneRules,
  sheet: sheetRules,
  centre: centreRules,
  bowler: bowlerRules,
  league: leagueRules,
  match: matchRules,
  display: displayRules,
  pots: wholeRules<PotsBoard>(),
  entrant: wholeRules<Entrant>(),
  tournament: wholeRules<TournamentView>(),
};

type Kind = keyof typeof rulesByKind;
type KindOf<Name> = (Name extends `${infer Prefix}:${string}` ? Prefix : Name) & Kind;

export type Topic = "centre" | `${Exclude<Kind, "centre">}:${string}`;
export type ViewOf<Name extends Topic> = (typeof rulesByKind)[KindOf<Name>] extends Rules<infer View> ? View : never;

export const rulesOf = (topic: Topic): Rules<unknown> => rulesByKind[topic.split(":")[0] as Kind];
