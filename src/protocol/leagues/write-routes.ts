import { PrivateEdit, PrivateRecord } from "../bowlers/private.js";
import type { Contracts } from "../contract.js";
import { ById, DryRun, Empty, Id, Ordinal } from "../fields.js";
import { MAX_WEEKS } from "../limits.js";
import { Changed } from "../sheets/sheet.js";
import { ChangedLeague, ChangedMatch, League, Started } from "./league.js";
import { PlayOffPairing } from "./play-offs.js";
import { OneScore, Signature, Starters } from "./recap.js";
import {
  ByWeek,
  Calendar,
  FromWeek,
  LeagueSettings,
  MatchEdit,
  MemberEdit,
  NewAdjustment,
  NewLeague,
  NewMember,
  NewTeam,
  NextSeason,
  OverrideEdit,
  PreBowl,
  PrintedSchedule,
  RollOffResult,
  SideEdit,
  StartMatch,
  StartWeek,
  TeamEdit,
  TypedScores,
  TypedWeek,
  WeekEdit,
} from "./requests.js";

const ByTeam = ById.extend({ teamId: Id });
const ByBowler = ById.extend({ bowlerId: Id });
const BySide = ById.extend({ side: Ordinal });

const leagueEdit = { access: ["secretary"], query: DryRun, answer: ChangedLeague } as const;
const matchEdit = { ...leagueEdit, answer: ChangedMatch } as const;
const recapEdit = { ...matchEdit, access: ["secretary", "match"] } as const;

export const leagueWriteRoutes = {
  "POST /leagues": {
    summary: "Set up a league",
    access: [],
    body: NewLeague,
    answer: League,
    status: 201,
  },
  "POST /leagues/{id}/next-season": {
    summary: "Start a new season from this one",
    access: [],
    params: ById,
    body: NextSeason,
    answer: League,
    status: 201,
  },
  "PATCH /leagues/{id}": {
    ...leagueEdit,
    summary: "Change a league's name, time or rules, or lock its season",
    params: ById,
    body: LeagueSettings,
  },
  "DELETE /leagues/{id}": {
    summary: "Delete a league that has never been on the lanes. It can be brought back for 30 days",
    access: [],
    params: ById,
    status: 204,
  },
  "POST /leagues/{id}/teams": {
    ...leagueEdit,
    summary: "Add a team",
    params: ById,
    body: NewTeam,
    status: 201,
  },
  "PATCH /leagues/{id}/teams/{teamId}": {
    ...leagueEdit,
    summary: "Change a team's name, division, carried figures or roster",
    params: ByTeam,
    body: TeamEdit,
  },
  "DELETE /leagues/{id}/teams/{teamId}": {
    ...leagueEdit,
    summary: "Remove a team that never bowled",
    params: ByTeam,
  },
  "POST /leagues/{id}/teams/{teamId}/withdrawal": {
    ...leagueEdit,
    summary: "Withdraw a team from a week on",
    params: ByTeam,
    body: FromWeek,
  },
  "DELETE /leagues/{id}/teams/{teamId}/withdrawal": {
    ...leagueEdit,
    summary: "Bring a withdrawn team back, by default from the first week not yet bowled without it",
    query: DryRun.extend({ fromWeek: Ordinal.max(MAX_WEEKS).optional() }),
    params: ByTeam,
  },
  "POST /leagues/{id}/bowlers": {
    ...leagueEdit,
    summary: "Add a bowler to a team or to the substitutes",
    params: ById,
    body: NewMember,
    status: 201,
  },
  "PATCH /leagues/{id}/bowlers/{bowlerId}": {
    ...leagueEdit,
    summary: "Change a bowler's team, entering average, carried figures or group",
    params: ByBowler,
    body: MemberEdit,
  },
  "GET /leagues/{id}/bowlers/{bowlerId}/private": {
    summary: "Read the private details of one of a league's bowlers",
    access: ["secretary"],
    params: ByBowler,
    answer: PrivateRecord,
  },
  "PUT /leagues/{id}/bowlers/{bowlerId}/private": {
    summary:
      "Set a bowler's member number or e-mail address, or shorten their name, in every league. Null or empty takes a number or an address away.",
    access: ["secretary"],
    params: ByBowler,
    body: PrivateEdit,
    answer: PrivateRecord,
  },
  "DELETE /leagues/{id}/bowlers/{bowlerId}": {
    ...leagueEdit,
    summary: "Remove a bowler who has no scores",
    params: ByBowler,
  },
  "PATCH /leagues/{id}/calendar": {
    ...leagueEdit,
    summary: "Change a season's dates, length, holidays or kinds of week",
    params: ById,
    body: Calendar,
  },
  "POST /leagues/{id}/schedule": {
    ...leagueEdit,
    summary: "Draw the round robin again from a week on",
    params: ById,
    body: FromWeek,
  },
  "PUT /leagues/{id}/schedule": {
    ...leagueEdit,
    summary: "Take the pairings from a printed schedule",
    params: ById,
    body: PrintedSchedule,
  },
  "POST /leagues/{id}/weeks/{week}/play-off": {
    ...leagueEdit,
    summary: "Pair a week of roll-offs, or the next round of the play-offs",
    params: ByWeek,
    body: PlayOffPairing,
  },
  "PATCH /leagues/{id}/weeks/{week}": {
    ...leagueEdit,
    summary: "Move one night, or set its pairings by hand",
    params: ByWeek,
    body: WeekEdit,
  },
  "POST /leagues/{id}/weeks/{week}/position-round": {
    ...leagueEdit,
    summary: "Pair a week's teams by the standings",
    params: ByWeek,
    body: Empty,
  },
  "PATCH /matches/{id}": {
    ...matchEdit,
    summary: "Postpone a match, or give it another date or pair",
    params: ById,
    body: MatchEdit,
  },
  "POST /leagues/{id}/weeks/{week}/start": {
    summary: "Put a week's matches on those of their lanes that are free",
    access: ["secretary", "counter"],
    params: ByWeek,
    body: StartWeek,
    answer: Started,
    status: 201,
    urgent: true,
  },
  "POST /matches/{id}/start": {
    summary: "Put one match on the lanes",
    access: ["secretary", "counter"],
    params: ById,
    body: StartMatch,
    answer: Started,
    status: 201,
    urgent: true,
  },
  "POST /matches/{id}/pre-bowl": {
    summary: "Put one bowler on a lane today, and bank the games for the match",
    access: ["secretary", "counter"],
    params: ById,
    body: PreBowl,
    answer: Changed,
    status: 201,
    urgent: true,
  },
  "PUT /matches/{id}/sides/{side}/lineup": {
    ...recapEdit,
    summary: "Set a side's bowlers, their order and who is absent",
    params: BySide,
    body: Starters,
  },
  "PUT /matches/{id}/sides/{side}/games/{g}/slots/{slot}": {
    ...recapEdit,
    summary: "Type one score, and say who bowled it",
    params: BySide.extend({ g: Ordinal, slot: Ordinal }),
    body: OneScore,
  },
  "POST /matches/{id}/sign": {
    ...recapEdit,
    summary: "Sign the recap for one side",
    params: ById,
    body: Signature,
  },
  "POST /matches/{id}/reopen": {
    ...matchEdit,
    summary: "Take a recap's signatures off, so that its key works again",
    params: ById,
    body: Empty,
  },
  "PUT /matches/{id}/sides/{side}/scores": {
    ...recapEdit,
    summary: "Type or correct one side's totals",
    params: BySide,
    body: TypedScores,
  },
  "PUT /leagues/{id}/weeks/{week}/scores": {
    ...leagueEdit,
    summary: "Type or correct several sides of a week as one change",
    params: ByWeek,
    body: TypedWeek,
  },
  "PATCH /matches/{id}/sides/{side}": {
    ...matchEdit,
    summary: "Declare a forfeit, or say that a side bowls early or late",
    params: BySide,
    body: SideEdit,
  },
  "PUT /leagues/{id}/weeks/{week}/overrides/{bowlerId}": {
    ...leagueEdit,
    summary: "Set a bowler's average or handicap for one week",
    params: ByWeek.extend({ bowlerId: Id }),
    body: OverrideEdit,
  },
  "POST /leagues/{id}/adjustments": {
    ...leagueEdit,
    summary: "Give or take points, with a reason",
    params: ById,
    body: NewAdjustment,
    status: 201,
  },
  "DELETE /leagues/{id}/adjustments/{adjustmentId}": {
    ...leagueEdit,
    summary: "Take back an adjustment",
    params: ById.extend({ adjustmentId: Id }),
  },
  "PUT /leagues/{id}/weeks/{week}/roll-off": {
    ...leagueEdit,
    summary: "Record a roll-off",
    params: ByWeek,
    body: RollOffResult,
  },
} as const satisfies Contracts;
