import { nextWeekOf, weekOf, type Figures } from "../../league/results/figures.js";
import type { Report } from "../../protocol/money/views.js";
import type { Results } from "../../tournament/results/results.js";
import { eventOf, stageOf, type Event } from "../../tournament/tournament.js";
import { fullNamesOf } from "../bowlers/full-names.js";
import { readBowler } from "../bowlers/bowlers.js";
import { centreRow } from "../centre/centre.js";
import { detailsOf, finalAverages } from "../leagues/private-details.js";
import { readLeague } from "../leagues/store/seasons.js";
import { reportOf, weekAsked } from "../money/routes/reads.js";
import { booksFor } from "../money/save.js";
import { allowLeague, allowTournament } from "../platform/access/actor.js";
import { giveWay } from "../platform/background/pace.js";
import type { House } from "../platform/house.js";
import { askedBy } from "../platform/http/public-reads.js";
import type { Call, CallOf, Handlers } from "../platform/http/route.js";
import { sharedReads } from "../platform/live/shared-reads.js";
import { onePer } from "../platform/one-per.js";
import { nightFor } from "../pots/routes.js";
import { potReportOf } from "../pots/views.js";
import { readTournament } from "../tournaments/store/load.js";
import { payoutView } from "../tournaments/views/standings.js";
import { gamesSheet } from "./games.js";
import { reportSheet } from "./money.js";
import { scoresSheet, scoresTemplate } from "./scores.js";
import { toCsv, toXlsx, type Spreadsheet } from "./spreadsheet.js";
import { bowlersSheet, finalAveragesSheet, rosterTemplate, standingsSheet } from "./standings.js";
import { teamCalendar } from "./team-calendar.js";
import { payoutSheet, resultsSheet, stageSheet } from "./tournament.js";
import { wholeLeague } from "./whole-league.js";

const writers = { csv: toCsv, xlsx: toXlsx };

type ExportCall = Call<{ id: string; format?: keyof typeof writers }>;
type Builder = (figures: Figures) => Spreadsheet | Promise<Spreadsheet | Spreadsheet[]>;

const plainName = (name: string): string => name.replace(/[^\p{L}\p{M}\d]+/gu, " ").trim();

/** Several sheets are a whole league, which is always a workbook. */
function fileOf(
  { house, params: { id, format = "xlsx" } }: ExportCall,
  build: Builder,
): Promise<{ name: string; file: Buffer }> {
  // One at a time, so that a crowd's do not fill the memory.
  return house.turns.acquire("export", async () => {
    const figures = await readLeague(house, id);
    const built = await build(figures);
    const league = plainName(figures.season.name);
    const title = Array.isArray(built) ? "whole league" : built.title.toLowerCase();
    const file = await (Array.isArray(built) ? toXlsx(...built) : writers[format](built));
    return { name: `${league} ${title}.${format}`.trim(), file };
  });
}

/** Those who ask for one file share it. */
const filesOn = onePer((_: House) =>
  sharedReads((_, { call, build }: { call: ExportCall; build: Builder }) => fileOf(call, build)),
);

async function sendSpreadsheet(call: ExportCall, build: Builder): Promise<void> {
  const { name, file } = await filesOn(call.house)(askedBy(call), { call, build });
  call.response.attachment(name).send(file);
}

/** It is shared with nobody who asks at the same time. */
async function sendPrivately(call: ExportCall, build: Builder): Promise<void> {
  allowLeague(call.actor, call.params.id);
  const { name, file } = await fileOf(call, build);
  call.response.attachment(name).send(file);
}

async function sendReport(call: ExportCall, report: Report): Promise<void> {
  const { name, file } = await fileOf(call, () => reportSheet(report));
  call.response.attachment(name).send(file);
}

type GamesCall = CallOf<"GET /bowlers/{id}/export/games.{format}">;

const gamesFilesOn = onePer((house: House) =>
  sharedReads((_, { params: { id, format }, query }: GamesCall) =>
    house.turns.acquire("export", async () => {
      const { name } = await readBowler(house.db, id);
      const file = await writers[format](await gamesSheet(house, id, query));
      return { name: `${plainName(name)} games.${format}`.trim(), file };
    }),
  ),
);

type EventCall = Call<{ id: string; event: string; format: keyof typeof writers }>;
type EventBuilder = (results: Results, event: Event) => Spreadsheet | Promise<Spreadsheet>;

const eventFilesOn = onePer((house: House) =>
  sharedReads((_, { call: { params }, build }: { call: EventCall; build: EventBuilder }) =>
    house.turns.acquire("export", async () => {
      const results = await readTournament(house, params.id);
      const event = eventOf(results.tournament, params.event);
      const sheet = await build(results, event);
      const name = plainName(`${results.tournament.setup.name} ${event.name} ${sheet.title.toLowerCase()}`);
      return { name: `${name}.${params.format}`, file: await writers[params.format](sheet) };
    }),
  ),
);

async function sendOfEvent(call: EventCall, build: EventBuilder): Promise<void> {
  const { name, file } = await eventFilesOn(call.house)(askedBy(call), { call, build });
  call.response.attachment(name).send(file);
}

export const exportHandlers = {
  "GET /bowlers/{id}/export/games.{format}": async (call) => {
    const { name, file } = await gamesFilesOn(call.house)(askedBy(call), call);
    call.response.attachment(name).send(file);
  },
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
    const { report, format } = call.params;
    const night = await nightFor(call);
    const sheet = reportSheet(potReportOf(night, report));
    const name = plainName(`${night.host.name} ${night.host.title} ${sheet.title.toLowerCase()}`);
    call.response.attachment(`${name}.${format}`).send(await writers[format](sheet));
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
