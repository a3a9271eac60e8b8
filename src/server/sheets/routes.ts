import { setKind } from "../../play/attendance.js";
import { correct } from "../../play/bowl.js";
import { addLine, removeLine, renameLine, reorder } from "../../play/lineup.js";
import { addGame, removeGame } from "../../play/open-and-close.js";
import { catchUp, credit, rejoin, skip } from "../../play/owed.js";
import { endPractice } from "../../play/practice.js";
import { lineOf } from "../../play/sheet.js";
import { moveBall } from "../../play/undo.js";
import { versionOfChange } from "../../protocol/sheets/change-id.js";
import { sendQrCode } from "../platform/http/qr-code.js";
import type { Handlers } from "../platform/http/route.js";
import { readChart } from "./chart.js";
import { editSheet } from "./edit.js";
import { historyOf } from "./history.js";
import { readSheet } from "./load.js";
import { newcomersOf, personFor } from "./people.js";
import { bringIn } from "./substitute.js";
import { undoOn } from "./undo.js";
import { draftFrameView, sheetView } from "./view.js";

export const sheetHandlers = {
  "GET /sheets/{id}": async ({ house, params }) => sheetView(await readSheet(house, params.id)),
  "GET /sheets/{id}/history": ({ house, params }) => historyOf(house, params.id),
  "GET /sheets/{id}/chances": ({ house, params }) => readChart(house, params.id),
  "GET /sheets/{id}/qr.svg": async (call) => {
    const { id } = await readSheet(call.house, call.params.id);
    await sendQrCode(call, `/sheet/${id}`);
  },
  "GET /disciplines/{discipline}/frames/{f}": ({ params, query }) =>
    draftFrameView(params.discipline, params.f, query.balls),

  "POST /sheets/{id}/games": (call) => editSheet(call, addGame),
  "POST /sheets/{id}/end-practice": (call) => editSheet(call, (sheet) => endPractice(sheet, Date.now())),
  "DELETE /sheets/{id}/games/{g}": (call) => editSheet(call, (sheet) => removeGame(sheet, call.params.g)),
  "POST /sheets/{id}/undo": (call) => editSheet(call, (sheet, { actor }) => undoOn(sheet, actor, call.body)),
  "POST /sheets/{id}/move-ball": (call) => {
    const { change, line, wholeFrame } = call.body;
    return editSheet(call, (sheet) => moveBall(sheet, versionOfChange(sheet.id, change), line, wholeFrame));
  },
  "PUT /sheets/{id}/lines/{line}/games/{g}/frames/{f}": (call) => {
    const { line, g: game, f: frame } = call.params;
    const { balls, was } = call.body;
    return editSheet(call, (sheet) => correct(sheet, { line, game, frame }, balls, was), { evenIfClosed: true });
  },

  "POST /sheets/{id}/lines": (call) =>
    editSheet(call, async (sheet, work) => addLine(sheet, (await newcomersOf(work, [call.body]))[0]!)),
  "PATCH /sheets/{id}/lines/{line}": (call) =>
    editSheet(call, async (sheet, work) => {
      const line = lineOf(sheet, call.params.line);
      return renameLine(sheet, line.id, await personFor(work, line, call.body));
    }),
  "DELETE /sheets/{id}/lines/{line}": (call) => editSheet(call, (sheet) => removeLine(sheet, call.params.line)),
  "PUT /sheets/{id}/order": (call) => editSheet(call, (sheet) => reorder(sheet, call.body.lines)),

  "POST /sheets/{id}/lines/{line}/skip": (call) =>
    editSheet(call, (sheet) => skip(sheet, call.params.line, call.body.untilBack, call.body.expect)),
  "POST /sheets/{id}/lines/{line}/catch-up": (call) =>
    editSheet(call, (sheet) => catchUp(sheet, call.params.line, call.body)),
  "POST /sheets/{id}/lines/{line}/rejoin": (call) => editSheet(call, (sheet) => rejoin(sheet, call.params.line)),

  "PUT /sheets/{id}/lines/{line}/games/{g}/kind": (call) => {
    const { params, body } = call;
    return editSheet(call, (sheet) => setKind(sheet, params.line, params.g, body.kind, body.onward));
  },
  "PUT /sheets/{id}/lines/{line}/games/{g}/credit": (call) =>
    editSheet(call, (sheet) => credit(sheet, call.params.line, call.params.g, call.body.frames)),
  "POST /sheets/{id}/lines/{line}/substitute": (call) =>
    editSheet(call, (sheet, work) => bringIn(work, sheet, call.params.line, call.body)),
} satisfies Partial<Handlers>;
