import { z } from "zod";
import { FRAMES } from "../../scoring/discipline.js";
import type { Contracts } from "../contract.js";
import { ById, DisciplineName, DryRun, Empty, Id, Ordinal } from "../fields.js";
import { ByLane } from "../lanes/lane.js";
import { ChanceChart } from "./chance.js";
import { DraftBalls, DraftFrame } from "./game.js";
import {
  CatchUp,
  Correction,
  Credit,
  MoveBall,
  MoveSheet,
  NewLine,
  OpenSheet,
  Order,
  Reopen,
  Roll,
  SetKind,
  Skip,
  Somebody,
  Substitute,
  Undo,
} from "./requests.js";
import { type Bowled, Change, Changed, Sheet } from "./sheet.js";

const ByLine = z.object({ id: Id, line: Id });
const ByGame = ByLine.extend({ g: Ordinal });

const changing = { answer: Changed, urgent: true } as const;
const editing = { ...changing, query: DryRun } as const;
const lineup = { ...editing, access: ["secretary", "director", "lane"] } as const;
// A phone that enters the balls must be able to get past a bowler who has stepped away.
const turns = { ...editing, access: ["secretary", "director", "lane", "sheet"] } as const;

export const sheetRoutes = {
  "POST /lanes/{n}/rolls": {
    ...changing,
    summary: "Report a ball, for whoever is up on the lane",
    access: ["secretary", "director", "lane", "sheet"],
    checksKey: true,
    params: ByLane,
    body: Roll,
    minimal: {
      summary: "`change`, and the sheet's `version` and `up`",
      of: ({ change, sheet: { version, up } }: Changed): Bowled => ({ change, version, up }),
    },
    status: 201,
  },
  "POST /sheets": {
    ...changing,
    summary: "Start open play",
    access: ["counter", "lane"],
    body: OpenSheet,
    status: 201,
  },
  "GET /sheets/{id}": {
    summary: "Read a sheet",
    access: "public",
    params: ById,
    answer: Sheet,
  },
  "GET /sheets/{id}/history": {
    summary: "List a sheet's changes, oldest first",
    access: "public",
    params: ById,
    answer: z.array(Change),
  },
  "GET /sheets/{id}/chances": {
    summary: "Read a match's chances ball by ball",
    access: "public",
    params: ById,
    answer: ChanceChart,
  },
  "POST /sheets/{id}/undo": {
    ...editing,
    summary: "Take back a ball, or the last other change",
    access: ["secretary", "director", "lane", "sheet"],
    params: ById,
    body: Undo,
  },
  "POST /sheets/{id}/move-ball": {
    ...editing,
    summary: "Give a ball to the bowler who really bowled it",
    access: ["secretary", "director", "lane", "sheet"],
    params: ById,
    body: MoveBall,
  },
  "PUT /sheets/{id}/lines/{line}/games/{g}/frames/{f}": {
    ...editing,
    summary: "Enter a frame again",
    access: ["secretary", "director", "lane", "sheet"],
    params: z.object({ id: Id, line: Id, g: Ordinal, f: Ordinal }),
    body: Correction,
  },
  "GET /disciplines/{discipline}/frames/{f}": {
    summary: "Judge the balls of a frame, and save nothing",
    access: "public",
    params: z.object({ discipline: DisciplineName, f: Ordinal.max(FRAMES) }),
    query: DraftBalls,
    answer: DraftFrame,
  },
  "POST /sheets/{id}/games": {
    ...editing,
    summary: "Bowl another game",
    access: ["lane"],
    params: ById,
    body: Empty,
  },
  "DELETE /sheets/{id}/games/{g}": {
    ...editing,
    summary: "Remove the last game, while nobody has begun it",
    access: ["lane"],
    params: z.object({ id: Id, g: Ordinal }),
  },
  "POST /sheets/{id}/move": {
    ...changing,
    summary: "Move a sheet to other lanes",
    access: ["secretary", "director", "counter", "lane"],
    params: ById,
    body: MoveSheet,
  },
  "POST /sheets/{id}/close": {
    ...changing,
    summary: "Close a sheet and free its lanes",
    access: ["secretary", "director", "counter", "lane"],
    params: ById,
    body: Empty,
  },
  "POST /sheets/{id}/reopen": {
    ...changing,
    summary: "Put a closed sheet back on the lanes",
    access: ["secretary", "director", "counter"],
    params: ById,
    body: Reopen,
  },
  "POST /sheets/{id}/end-practice": {
    ...changing,
    summary: "End practice early",
    access: ["secretary", "director", "counter", "lane", "sheet"],
    params: ById,
    body: Empty,
  },
  "GET /sheets/{id}/qr.svg": {
    summary: "A QR code that leads a phone to the sheet, to take home",
    access: "public",
    params: ById,
    answer: ["image/svg+xml"],
  },
  "POST /sheets/{id}/lines": {
    ...lineup,
    summary: "Add a bowler, or in a match a pacer",
    params: ById,
    body: NewLine,
  },
  "PATCH /sheets/{id}/lines/{line}": {
    ...lineup,
    summary: "Rename a line, or say who is really on it",
    params: ByLine,
    body: Somebody,
  },
  "DELETE /sheets/{id}/lines/{line}": {
    ...lineup,
    summary: "Remove a bowler",
    params: ByLine,
  },
  "PUT /sheets/{id}/order": {
    ...lineup,
    summary: "Set the bowling order",
    params: ById,
    body: Order,
  },
  "POST /sheets/{id}/lines/{line}/skip": {
    ...turns,
    summary: "Skip a bowler who has stepped away",
    params: ByLine,
    body: Skip,
  },
  "POST /sheets/{id}/lines/{line}/catch-up": {
    ...turns,
    summary: "Call up a bowler's owed frames",
    params: ByLine,
    body: CatchUp,
  },
  "POST /sheets/{id}/lines/{line}/rejoin": {
    ...turns,
    summary: "Put a skipped bowler back in turn",
    params: ByLine,
    body: Empty,
  },
  "PUT /sheets/{id}/lines/{line}/games/{g}/kind": {
    ...lineup,
    summary: "Mark a bowler absent, present or out of a game",
    params: ByGame,
    body: SetKind,
  },
  "PUT /sheets/{id}/lines/{line}/games/{g}/credit": {
    ...lineup,
    summary: "Credit the frames that a late or leaving bowler misses",
    params: ByGame,
    body: Credit,
  },
  "POST /sheets/{id}/lines/{line}/substitute": {
    ...lineup,
    summary: "Bring in a substitute",
    params: ByLine,
    body: Substitute,
  },
} as const satisfies Contracts;
