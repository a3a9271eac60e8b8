import { nextWeekOf, weekOf, type Figures } from "../../league/results/figures.js";
import type { Report } from "../../protocol/money/views.js";
import type { Results } from "../../tournament/results/results.js";
import { eventOf, stageOf, type Event } from "../../tournament/tournament.js";
import { fullNamesOf } from "../bowlers/full-names.js";
import { readBowler } from "../bowlers/bowlers.js";
import { centreRow } from "../centre/centre.js";
import { detailsOf, finalAverages } from "../leagues/private-details.js";
import { readLeague } from "../leagues/store/seasons.js";
import { booksFor } from "../money/load.js";
import { reportOf, weekAsked } from "../money/routes/reads.js";
import { allowLeague, allowTournament } from "../platform/access/actor.js";
import { giveWay } from "../platform/background/pace.js";
import type { Call, Handlers } from "../platform/http/route.js";
import { nightFor } from "../pots/routes.js";
import { potReportOf } from "../pots/views.js";
import { readTournament } from "../tournaments/store/load.js";
import { payoutView } from "../tournaments/views/standings.js";
import { gamesSheet } from "./games.js";
import { reportSheet } from "./money.js";
import { scoresSheet, scoresTemplate } from "./scores.js";
import { plainName, sendShared, sendUnshared, type Export, type ExportCall } from "./send.js";
import type { Spreadsheet } from "./spreadsheet.js";
import { bowlersSheet, finalAveragesSheet, rosterTemplate, standingsSheet } from "./standings.js";
import { teamCalendar } from "./team-calendar.js";
import { payoutSheet, resultsSheet, stageSheet } from "./tournament.js";
import { wholeLeague } from "./whole-league.js";

type Builder = (figures: Figures) => Export["sheets"] | Promise<Export["sheets"]>;
type EventCall = ExportCall & Call<{ event: string }>;
type EventBuilder = (results: Results, event: Event) => Spreadsheet | Promise<Spreadsheet>;

async function leagueExport({ house, params }: ExportCall, build: Builder): Promise<Export> {
  const figures = await readLeague(house, params.id);
  const sheets = await build(figures);
  const title = Array.isArray(sheets) ? "whole league" : sheets.title.toLowerCase();
  return { name: `${plainName(figures.season.name)} ${title}`, sheets };
}

const titled = (owner: string, sheet: Spreadsheet): Export => ({
  name: plainName(`${owner} ${sheet.title.toLowerCase()}`),
  sheets: sheet,
});

const sendSpreadsheet = (call: ExportCall, build: Builder): Promise<void> =>
  sendShared(call, () => leagueExport(call, build));

function sendPrivately(call: ExportCall, build: Builder): Promise<void> {
  allowLeague(call.actor, call.params.id);
  return sendUnshared(call, () => leagueExport(call, build));
}

const sendReport = (call: ExportCall, report: Report): Promise<void> =>
  sendUnshared(call, () => leagueExport(call, () => reportSheet(report)));

function sendOfEvent(call: EventCall, build: EventBuilder): Promise<void> {
  return sendShared(call, async () => {
    const results = await readTournament(call.house, call.params.id);
    const event = eventOf(results.tournament, call.params.event);
    return titled(`${results.tournament.setup.name} ${event.name}`, await build(results, event));
  });
}

export const exportHandlers = {
  "GET /bowlers/{id}/export/games.{format}": (call) =>
    sendShared(call, async () => {
      const { id, name } = await readBowler(call.house.db, call.params.id);
      return { name: `${plainName(name)} games`, sheets: await gamesSheet(call.house, id, call.query) };
    }),
  "GET /leagues/{id}/export/standings.{format}": (call) =>
    sendSpreadsheet(call, (figures) => standingsSheet(figures, call.query.week)),
  "GET /leagues/{id}/export/bowlers.{format}": (call) =>
    sendSpreadsheet(call, (figures) => bowlersSheet(figures, call.query.week)),
  "GET /leagues/{id}/export/scores.{format}": (call) => sendSpreadsheet(call, scoresSheet),
  "GET /leagues/{id}/export/league.xlsx": (call) => sendSpreadsheet(call, wholeLeague),
  "GET /leagues/{id}/export/private/league.xlsx": (call) =>
    sendPrivately(call, async (figures) => {
      const ids = [...figures.lookup.members.keys()];
      return wholeLeague(figures, await detailsOf(call.house.db, ids), await fullNamesOf(call.house.db, ids));
    }),
  "GET /leagues/{id}/export/final-averages.{format}": (call) =>
    sendPrivately(call, async () => finalAveragesSheet(await finalAverages(call))),
  "GET /leagues/{id}/money/export/{report}.{format}": async (call) => {
    const books = await booksFor(call);
    await sendReport(call, reportOf(books, call.params.report, await weekAsked(call, books)));
  },
  "GET /leagues/{id}/weeks/{week}/pots/export/{report}.{format}": async (call) =>
    sendReport(call, potReportOf(await nightFor(call), call.params.report)),
  "GET /tournaments/{id}/squads/{squadId}/pots/export/{report}.{format}": async (call) => {
    const night = await nightFor(call);
    const sheet = reportSheet(potReportOf(night, call.params.report));
    await sendUnshared(call, async () => titled(`${night.host.name} ${night.host.title}`, sheet));
  },
  "GET /leagues/{id}/templates/roster.{format}": (call) => sendSpreadsheet(call, rosterTemplate),
  "GET /leagues/{id}/templates/scores.{format}": (call) =>
    sendSpreadsheet(call, (figures) => {
      const week = weekOf(figures.season, call.query.week ?? nextWeekOf(figures));
      return scoresTemplate(figures, week.number);
    }),
  "GET /leagues/{id}/teams/{teamId}/calendar.ics": async ({ house, params, response }) => {
    const figures = await readLeague(house, params.id);
    const centre = await centreRow(house.db);
    await giveWay();
    const calendar = teamCalendar(figures, params.teamId, centre, new Date());
    response.type("text/calendar").send(calendar);
  },
  "GET /tournaments/{id}/events/{event}/export/results.{format}": (call) => sendOfEvent(call, resultsSheet),
  "GET /tournaments/{id}/events/{event}/export/scores.{format}": (call) =>
    sendOfEvent(call, (results, { id }) => stageSheet(results, stageOf(results.tournament, id, call.query.stage))),
  "GET /tournaments/{id}/events/{event}/export/payout.{format}": (call) => {
    allowTournament(call.actor, call.params.id);
    return sendOfEvent(call, async (results, event) => payoutSheet(await payoutView(call.house.db, results, event)));
  },
} satisfies Partial<Handlers>;
