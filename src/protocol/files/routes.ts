import { z } from "zod";
import type { Contracts } from "../contract.js";
import { ById, Id, Ordinal } from "../fields.js";
import { WeekQuery } from "../leagues/requests.js";
import { MAX_FILE_BYTES } from "../limits.js";
import { ByEvent } from "../tournaments/requests.js";
import { ImportQuery, ImportReport } from "./import.js";

const importing = {
  access: ["secretary"],
  params: ById,
  query: ImportQuery,
  upload: MAX_FILE_BYTES,
  answer: ImportReport,
} as const;

const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

export const SpreadsheetFormat = z.enum(["csv", "xlsx"]);
export const SPREADSHEET_TYPES = ["text/csv", XLSX] as const;

const wholeLeague = { access: "public", costly: true, params: ById, answer: [XLSX] } as const;

const spreadsheet = {
  access: "public",
  costly: true,
  params: ById.extend({ format: SpreadsheetFormat }),
  answer: SPREADSHEET_TYPES,
} as const;

const ofEvent = { ...spreadsheet, params: ByEvent.extend({ format: SpreadsheetFormat }) } as const;
const OfStage = z.object({ stage: Ordinal.default(1) });

export const fileRoutes = {
  "POST /leagues/{id}/import/roster": { ...importing, summary: "Import teams and bowlers from a CSV or xlsx file" },
  "POST /leagues/{id}/import/scores": { ...importing, summary: "Import weekly scores from a CSV or xlsx file" },
  "POST /leagues/import": {
    summary: "Make a league from the workbook of a whole one",
    access: [],
    query: ImportQuery.pick({ dryRun: true, answers: true, allNew: true, ask: true }),
    upload: MAX_FILE_BYTES,
    answer: ImportReport,
  },
  "GET /leagues/{id}/export/league.xlsx": { ...wholeLeague, summary: "Export the whole league as one workbook" },
  "GET /leagues/{id}/export/private/league.xlsx": {
    ...wholeLeague,
    access: ["secretary"],
    costly: false,
    summary: "Export the whole league, with member numbers and e-mail addresses",
  },
  "GET /leagues/{id}/export/standings.{format}": {
    ...spreadsheet,
    summary: "Export a week's standings, the latest by default",
    query: WeekQuery,
  },
  "GET /leagues/{id}/export/bowlers.{format}": {
    ...spreadsheet,
    summary: "Export the bowlers with their averages",
    query: WeekQuery,
  },
  "GET /leagues/{id}/export/scores.{format}": {
    ...spreadsheet,
    summary: "Export every score, in the form that imports",
  },
  "GET /leagues/{id}/export/final-averages.{format}": {
    ...spreadsheet,
    access: ["secretary"],
    costly: false,
    summary: "Export the final averages, with member numbers",
  },
  "GET /leagues/{id}/templates/roster.{format}": { ...spreadsheet, summary: "Download a roster to fill in" },
  "GET /leagues/{id}/templates/scores.{format}": {
    ...spreadsheet,
    summary: "Download a week's lineups to fill in, the next by default",
    query: WeekQuery,
  },
  "GET /leagues/{id}/teams/{teamId}/calendar.ics": {
    summary: "Subscribe to a team's league nights",
    access: "public",
    costly: true,
    params: ById.extend({ teamId: Id }),
    answer: ["text/calendar"],
  },

  "POST /tournaments/{id}/events/{event}/import/scores": {
    ...importing,
    summary: "Import an event's entries, or a stage's scores, from a CSV or xlsx file",
    access: ["director"],
    params: ByEvent,
    query: ImportQuery.omit({ dateOrder: true }).extend(OfStage.shape),
  },
  "GET /tournaments/{id}/events/{event}/export/results.{format}": {
    ...ofEvent,
    summary: "Export an event's places, with every stage's games",
  },
  "GET /tournaments/{id}/events/{event}/export/scores.{format}": {
    ...ofEvent,
    summary: "Export a stage's entries and scores, in the form that imports",
    query: OfStage,
  },
  "GET /tournaments/{id}/events/{event}/export/payout.{format}": {
    ...ofEvent,
    summary: "Export an event's prizes, bowler by bowler",
    access: ["director"],
    costly: false,
  },
} as const satisfies Contracts;
