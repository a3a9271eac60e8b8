import { z } from "zod";
import type { Contracts } from "../contract.js";
import { ById, DryRun, Empty, HistoryOrder, Id, Paging } from "../fields.js";
import {
  BoardQuery,
  ByEntry,
  ByEvent,
  BySquad,
  ByStage,
  CutAsked,
  EntryEdit,
  LaneDraw,
  NewEntries,
  NewEvent,
  NewRollOff,
  NewSquad,
  NewTournament,
  Pairings,
  Payments,
  SquadFields,
  StageQuery,
  TournamentEdit,
  TypedScores,
} from "./requests.js";
import {
  Board,
  Entry,
  Payout,
  SquadSheet,
  SquadStarted,
  Standings,
  Tournament,
  TournamentChange,
  TournamentSummary,
} from "./views.js";

const access = ["director"] as const;
/** Every edit answers with the tournament as it leaves it, and can be tried with a dry run. */
const editing = { access, params: ById, query: DryRun, answer: Tournament } as const;
const keyed = { access: "public", moreWithKey: true } as const;

export const tournamentRoutes = {
  "GET /tournaments": {
    summary: "List the tournaments, the latest first",
    access: "public",
    answer: z.array(TournamentSummary),
  },
  "POST /tournaments": {
    summary: "Set up a tournament",
    access: [],
    body: NewTournament,
    answer: Tournament,
    status: 201,
  },
  "GET /tournaments/{id}": {
    ...keyed,
    summary: "Read a tournament's events and squads. Money is shown only with its key",
    params: ById,
    answer: Tournament,
  },
  "PATCH /tournaments/{id}": {
    ...editing,
    summary: "Change a tournament's name, date or handicap, or lock it",
    body: TournamentEdit,
  },
  "DELETE /tournaments/{id}": {
    summary: "Delete a tournament that has no scores and no money",
    access: [],
    params: ById,
    status: 204,
  },

  "POST /tournaments/{id}/events": { ...editing, summary: "Add an event", body: NewEvent },
  "PUT /tournaments/{id}/events/{event}": {
    ...editing,
    summary: "Change an event's format, fee or prizes",
    params: ByEvent,
    body: NewEvent,
  },
  "DELETE /tournaments/{id}/events/{event}": {
    ...editing,
    summary: "Remove an event that has no entries",
    params: ByEvent,
  },

  "GET /tournaments/{id}/events/{event}/entries": {
    ...keyed,
    summary: "List an event's entries, with their scores",
    params: ByEvent,
    answer: z.array(Entry),
  },
  "POST /tournaments/{id}/events/{event}/entries": {
    ...editing,
    summary: "Add entries",
    params: ByEvent,
    body: NewEntries,
  },
  "PATCH /tournaments/{id}/entries/{entryId}": {
    ...editing,
    summary: "Check an entry in, withdraw it, or change its bowlers or its lane",
    params: ByEntry,
    body: EntryEdit,
  },
  "DELETE /tournaments/{id}/entries/{entryId}": {
    ...editing,
    summary: "Remove an entry that has no scores",
    params: ByEntry,
  },
  "PUT /tournaments/{id}/events/{event}/scores": {
    ...editing,
    summary: "Type totals. A pair's code may type those of the entries that started on it",
    access: ["director", "match"],
    params: ByEvent,
    body: TypedScores,
  },

  "POST /tournaments/{id}/squads": { ...editing, summary: "Add a squad", body: NewSquad },
  "GET /tournaments/{id}/squads/{squadId}": {
    summary: "Read who bowls on each pair of a squad",
    access: "public",
    params: BySquad,
    answer: SquadSheet,
  },
  "PUT /tournaments/{id}/squads/{squadId}": {
    ...editing,
    summary: "Change a squad's time, lanes or movement",
    params: BySquad,
    body: SquadFields,
  },
  "DELETE /tournaments/{id}/squads/{squadId}": { ...editing, summary: "Remove a squad", params: BySquad },
  "POST /tournaments/{id}/squads/{squadId}/lanes": {
    ...editing,
    summary: "Fill a squad from the entries that have none, and give each a lane",
    params: BySquad,
    body: LaneDraw,
  },
  "POST /tournaments/{id}/squads/{squadId}/start": {
    summary: "Put a squad's next games or matches on the lanes. A lane's key may once the squad has begun",
    access: ["director", "counter", "lane"],
    params: BySquad,
    body: Empty,
    answer: SquadStarted,
  },
  "POST /tournaments/{id}/squads/{squadId}/codes": {
    summary: "Make a key for each pair, to type its totals with. The squad's earlier ones stop",
    access,
    params: BySquad,
    body: Empty,
    answer: z.array(z.object({ lanes: z.array(z.int()), key: z.string() })),
    status: 201,
  },

  "POST /tournaments/{id}/events/{event}/stages/{n}/cut": {
    ...editing,
    summary: "Confirm who goes on to the next stage",
    params: ByStage,
    body: CutAsked,
  },
  "DELETE /tournaments/{id}/events/{event}/stages/{n}/cut": {
    ...editing,
    summary: "Take a cut back, before the next stage begins",
    params: ByStage,
  },
  "PUT /tournaments/{id}/events/{event}/stages/{n}/pairings": {
    ...editing,
    summary: "Set a round robin's pairings",
    params: ByStage,
    body: Pairings,
  },
  "POST /tournaments/{id}/events/{event}/stages/{n}/roll-offs": {
    summary: "Settle a tie by a roll-off, on the lanes or from its scores",
    access,
    params: ByStage,
    body: NewRollOff,
    answer: Tournament,
  },

  "GET /tournaments/{id}/events/{event}/standings": {
    ...keyed,
    summary: "Read a stage's places by total, or with no stage the whole event's",
    params: ByEvent,
    query: StageQuery,
    answer: Standings,
  },
  "GET /tournaments/{id}/events/{event}/board": {
    summary: "Read a stage as it stands ball by ball",
    access: "public",
    params: ByEvent,
    query: BoardQuery,
    answer: Board,
  },
  "GET /tournaments/{id}/events/{event}/payout": {
    summary: "Read an event's prizes, and what has been paid",
    access,
    params: ByEvent,
    answer: Payout,
  },
  "POST /tournaments/{id}/payments": {
    summary: "Enter fees that came in, or prizes that went out",
    access,
    params: ById,
    body: Payments,
    status: 204,
  },

  "GET /tournaments/{id}/history": {
    summary: "List a tournament's changes, the latest first",
    access,
    params: ById,
    query: Paging.extend({ order: HistoryOrder.default("newest").describe("Which come first") }),
    answer: z.array(TournamentChange),
  },
  "POST /tournaments/{id}/undo": {
    ...editing,
    summary: "Undo any change that no later one stands on",
    body: z.object({ change: Id }),
  },
} as const satisfies Contracts;
