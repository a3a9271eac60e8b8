import { z } from "zod";
import { POT_REPORTS, type PotReportName } from "../../pots/views/reports.js";
import type { Contracts } from "../contract.js";
import { ById, Empty, Id } from "../fields.js";
import { SPREADSHEET_TYPES, SpreadsheetFormat } from "../files/routes.js";
import { ByWeek } from "../leagues/requests.js";
import { Report } from "../money/views.js";
import { BySquad } from "../tournaments/requests.js";
import { Handovers, NewPot, PotPrizes, Sale } from "./requests.js";
import { Pot, PotsNight, WholePot } from "./views.js";

const access = ["secretary", "treasurer"] as const;
const ofPot = { access: [...access, "director"], params: ById, answer: WholePot } as const;
const ofNight = { access, params: ByWeek, answer: PotsNight } as const;
const ofSquad = { access: ["director"], params: BySquad, answer: PotsNight } as const;

const report = z.enum(Object.keys(POT_REPORTS) as PotReportName[]);
const ByReport = ByWeek.extend({ report });

export const potRoutes = {
  "POST /pots": {
    access: ofPot.access,
    summary: "Set up a pot for a league night or a tournament's squad",
    body: NewPot,
    answer: WholePot,
    status: 201,
  },
  "GET /pots/{id}": {
    access: "public",
    moreWithKey: true,
    summary: "Read a pot. Its money is shown only with its league's or its director's key",
    params: ById,
    answer: Pot,
  },
  "PATCH /pots/{id}": {
    ...ofPot,
    summary: "Change the prizes before the draw, or lower those that the takings cannot pay",
    body: PotPrizes.partial(),
  },
  "PUT /pots/{id}/entries/{bowlerId}": {
    ...ofPot,
    access: [...ofPot.access, "bowler"],
    summary: "Set how many entries a bowler has. Their own key buys on account, and is shown no money",
    answer: Pot,
    params: ById.extend({ bowlerId: Id }),
    body: Sale,
  },
  "POST /pots/{id}/draw": {
    ...ofPot,
    summary: "Close the entries and draw. A pot that has been drawn stays as it is",
    body: Empty,
  },
  "POST /pots/{id}/call-off": { ...ofPot, summary: "Call a pot off, with full refunds", body: Empty },
  "GET /leagues/{id}/pots": {
    access,
    summary: "List the weeks that have pots",
    params: ById,
    answer: z.object({ weeks: z.array(z.int()), tonight: z.int().describe("The week to sell or pay now") }),
  },
  "GET /leagues/{id}/weeks/{week}/pots": {
    ...ofNight,
    summary: "Read a night's pots, its lineup and its payout sheet",
  },
  "POST /leagues/{id}/weeks/{week}/pots/repeat": {
    ...ofNight,
    summary: "Set up the pots of the last week that had any",
    body: Empty,
  },
  "POST /leagues/{id}/weeks/{week}/pots/payments": {
    ...ofNight,
    summary: "Pay bowlers all that the night's pots owe them, or take back too much",
    body: Handovers,
  },
  "DELETE /leagues/{id}/weeks/{week}/pots/payments/{bowlerId}": {
    ...ofNight,
    summary: "Reverse what was entered as paid to a bowler that night",
    params: ByWeek.extend({ bowlerId: Id }),
  },
  "GET /leagues/{id}/weeks/{week}/pots/reports/{report}": {
    access,
    summary: "Read the payout sheet, the alive list or the brackets as a table",
    params: ByReport,
    answer: Report,
  },
  "GET /leagues/{id}/weeks/{week}/pots/export/{report}.{format}": {
    access,
    summary: "Export the payout sheet, the alive list or the brackets",
    params: ByReport.extend({ format: SpreadsheetFormat }),
    answer: SPREADSHEET_TYPES,
  },
  "GET /tournaments/{id}/squads/{squadId}/pots": {
    ...ofSquad,
    summary: "Read a squad's pots, its bowlers and its payout sheet",
  },
  "POST /tournaments/{id}/squads/{squadId}/pots/repeat": {
    ...ofSquad,
    summary: "Set up the pots of the stage's last squad that had any",
    body: Empty,
  },
  "POST /tournaments/{id}/squads/{squadId}/pots/payments": {
    ...ofSquad,
    summary: "Pay bowlers in cash all that the squad's pots owe them, or take back too much",
    body: Handovers,
  },
  "DELETE /tournaments/{id}/squads/{squadId}/pots/payments/{bowlerId}": {
    ...ofSquad,
    summary: "Reverse what was entered as paid to a bowler from the squad's pots",
    params: BySquad.extend({ bowlerId: Id }),
  },
  "GET /tournaments/{id}/squads/{squadId}/pots/reports/{report}": {
    ...ofSquad,
    summary: "Read a squad's payout sheet, alive list or brackets as a table",
    params: BySquad.extend({ report }),
    answer: Report,
  },
  "GET /tournaments/{id}/squads/{squadId}/pots/export/{report}.{format}": {
    ...ofSquad,
    summary: "Export a squad's payout sheet, alive list or brackets",
    params: BySquad.extend({ report, format: SpreadsheetFormat }),
    answer: SPREADSHEET_TYPES,
  },
} as const satisfies Contracts;
