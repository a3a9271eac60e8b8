import { z } from "zod";
import { correct } from "../../play/bowl.js";
import { addGame } from "../../play/open-and-close.js";
import { moveBall, undo } from "../../play/undo.js";
import { ById, DisciplineName, Empty, Id, Ordinal } from "../../protocol/fields.js";
import { DraftBalls, DraftFrame } from "../../protocol/sheets/game.js";
import { Correction, MoveBall, MoveSheet, OpenSheet, Roll, Undo } from "../../protocol/sheets/requests.js";
import { Change, Changed, Sheet } from "../../protocol/sheets/sheet.js";
import { FRAMES } from "../../scoring/discipline.js";
import { close, move, startOpenPlay } from "../lanes/placing.js";
import { roll } from "../lanes/roll.js";
import { route } from "../platform/http/route.js";
import { editSheet } from "./edit.js";
import { historyOf } from "./history.js";
import { readSheet } from "./load.js";
import { draftFrameView, sheetView, versionOfChange } from "./view.js";

const changing = { answer: Changed, repeatable: true };

export const sheetRoutes = [
  route({
    ...changing,
    method: "post",
    path: "/lanes/{n}/rolls",
    summary: "Report a ball, for whoever is up on the lane",
    access: ["secretary", "lane", "sheet"],
    checksKey: true,
    params: z.object({ n: Ordinal }),
    body: Roll,
    status: 201,
    handle: roll,
  }),
  route({
    ...changing,
    method: "post",
    path: "/sheets",
    summary: "Start open play",
    access: ["lane"],
    body: OpenSheet,
    status: 201,
    handle: startOpenPlay,
  }),
  route({
    method: "get",
    path: "/sheets/{id}",
    summary: "Read a sheet",
    access: "public",
    params: ById,
    answer: Sheet,
    handle: async ({ house, params }) => sheetView(await readSheet(house, params.id)),
  }),
  route({
    method: "get",
    path: "/sheets/{id}/history",
    summary: "List a sheet's changes, oldest first",
    access: "public",
    params: ById,
    answer: z.array(Change),
    handle: ({ house, params }) => historyOf(house, params.id),
  }),
  route({
    ...changing,
    method: "post",
    path: "/sheets/{id}/undo",
    summary: "Take back a ball",
    access: ["secretary", "lane", "sheet"],
    params: ById,
    body: Undo,
    handle: (call) => editSheet(call, (sheet) => undo(sheet, versionOfChange(sheet.id, call.body.change))),
  }),
  route({
    ...changing,
    method: "post",
    path: "/sheets/{id}/move-ball",
    summary: "Give a ball to the bowler who really bowled it",
    access: ["secretary", "lane", "sheet"],
    params: ById,
    body: MoveBall,
    handle(call) {
      const { change, line, wholeFrame } = call.body;
      return editSheet(call, (sheet) => moveBall(sheet, versionOfChange(sheet.id, change), line, wholeFrame));
    },
  }),
  route({
    ...changing,
    method: "put",
    path: "/sheets/{id}/lines/{line}/games/{g}/frames/{f}",
    summary: "Enter a frame again",
    access: ["secretary", "lane", "sheet"],
    params: z.object({ id: Id, line: Id, g: Ordinal, f: Ordinal }),
    body: Correction,
    handle(call) {
      const { line, g: game, f: frame } = call.params;
      const { balls, was } = call.body;
      return editSheet(call, (sheet) => correct(sheet, { line, game, frame }, balls, was), { evenIfClosed: true });
    },
  }),
  route({
    method: "get",
    path: "/disciplines/{discipline}/frames/{f}",
    summary: "Judge the balls of a frame, and save nothing",
    access: "public",
    params: z.object({ discipline: DisciplineName, f: Ordinal.max(FRAMES) }),
    query: DraftBalls,
    answer: DraftFrame,
    handle: ({ params, query }) => draftFrameView(params.discipline, params.f, query.balls),
  }),
  route({
    ...changing,
    method: "post",
    path: "/sheets/{id}/games",
    summary: "Bowl another game",
    access: ["lane"],
    params: ById,
    body: Empty,
    handle: (call) => editSheet(call, addGame),
  }),
  route({
    ...changing,
    method: "post",
    path: "/sheets/{id}/move",
    summary: "Move a sheet to other lanes",
    access: ["secretary", "lane"],
    params: ById,
    body: MoveSheet,
    handle: (call) => move(call, call.body.lanes),
  }),
  route({
    ...changing,
    method: "post",
    path: "/sheets/{id}/close",
    summary: "Close a sheet and free its lanes",
    access: ["secretary", "lane"],
    params: ById,
    body: Empty,
    handle: close,
  }),
];
