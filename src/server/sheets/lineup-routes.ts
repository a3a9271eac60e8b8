import { z } from "zod";
import { setKind, substitute } from "../../play/attendance.js";
import { addLine, removeLine, renameLine, reorder } from "../../play/lineup.js";
import { catchUp, credit, rejoin, skip } from "../../play/owed.js";
import { ById, Empty, Id, Ordinal } from "../../protocol/fields.js";
import {
  CatchUp,
  Credit,
  NewLine,
  Order,
  SetKind,
  Skip,
  Somebody,
  Substitute,
} from "../../protocol/sheets/requests.js";
import { Changed } from "../../protocol/sheets/sheet.js";
import { newId } from "../platform/database/database.js";
import { route, type Route } from "../platform/http/route.js";
import { editSheet } from "./edit.js";
import { knownOrNewBowler, newcomersOf, personOf } from "./people.js";

const ByLine = z.object({ id: Id, line: Id });
const ByGame = ByLine.extend({ g: Ordinal });

const lineup = { access: ["secretary", "lane"] as Route["access"], answer: Changed, repeatable: true };
// A phone that enters the balls must be able to get past a bowler who has stepped away.
const turns = { ...lineup, access: ["secretary", "lane", "sheet"] as Route["access"] };

export const lineupRoutes = [
  route({
    ...lineup,
    method: "post",
    path: "/sheets/{id}/lines",
    summary: "Add a bowler, or in a match a pacer",
    params: ById,
    body: NewLine,
    handle: (call) =>
      editSheet(call, async (sheet, work) => addLine(sheet, (await newcomersOf(work, [call.body]))[0]!)),
  }),
  route({
    ...lineup,
    method: "patch",
    path: "/sheets/{id}/lines/{line}",
    summary: "Rename a line, or say who is really on it",
    params: ByLine,
    body: Somebody,
    handle: (call) =>
      editSheet(call, async (sheet, work) => renameLine(sheet, call.params.line, await personOf(work, call.body))),
  }),
  route({
    ...lineup,
    method: "delete",
    path: "/sheets/{id}/lines/{line}",
    summary: "Remove a bowler",
    params: ByLine,
    handle: (call) => editSheet(call, (sheet) => removeLine(sheet, call.params.line)),
  }),
  route({
    ...lineup,
    method: "put",
    path: "/sheets/{id}/order",
    summary: "Set the bowling order",
    params: ById,
    body: Order,
    handle: (call) => editSheet(call, (sheet) => reorder(sheet, call.body.lines)),
  }),
  route({
    ...turns,
    method: "post",
    path: "/sheets/{id}/lines/{line}/skip",
    summary: "Skip a bowler who has stepped away",
    params: ByLine,
    body: Skip,
    handle: (call) => editSheet(call, (sheet) => skip(sheet, call.params.line, call.body.untilBack)),
  }),
  route({
    ...turns,
    method: "post",
    path: "/sheets/{id}/lines/{line}/catch-up",
    summary: "Call up a bowler's owed frames",
    params: ByLine,
    body: CatchUp,
    handle: (call) => editSheet(call, (sheet) => catchUp(sheet, call.params.line, call.body)),
  }),
  route({
    ...turns,
    method: "post",
    path: "/sheets/{id}/lines/{line}/rejoin",
    summary: "Put a skipped bowler back in turn",
    params: ByLine,
    body: Empty,
    handle: (call) => editSheet(call, (sheet) => rejoin(sheet, call.params.line)),
  }),
  route({
    ...lineup,
    method: "put",
    path: "/sheets/{id}/lines/{line}/games/{g}/kind",
    summary: "Mark a bowler absent, present or out of a game",
    params: ByGame,
    body: SetKind,
    handle(call) {
      const { params, body } = call;
      return editSheet(call, (sheet) => setKind(sheet, params.line, params.g, body.kind, body.onward));
    },
  }),
  route({
    ...lineup,
    method: "put",
    path: "/sheets/{id}/lines/{line}/games/{g}/credit",
    summary: "Credit the frames that a late or leaving bowler misses",
    params: ByGame,
    body: Credit,
    handle: (call) => editSheet(call, (sheet) => credit(sheet, call.params.line, call.params.g, call.body.frames)),
  }),
  route({
    ...lineup,
    method: "post",
    path: "/sheets/{id}/lines/{line}/substitute",
    summary: "Bring in a substitute",
    params: ByLine,
    body: Substitute,
    handle(call) {
      const { params, body } = call;
      return editSheet(call, async (sheet, work) => {
        const newcomer = { id: newId(), ...(await knownOrNewBowler(work, body)) };
        return substitute(sheet, params.line, newcomer, body.game, body.onward);
      });
    },
  }),
];
