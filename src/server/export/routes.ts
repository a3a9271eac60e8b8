import { nextWeekOf, weekOf, type Figures } from "../../league/results/figures.js";
import { centreRow } from "../centre/centre.js";
import { finalAverages } from "../leagues/member-numbers.js";
import { readLeague } from "../leagues/store/seasons.js";
import { giveWay } from "../platform/background/pace.js";
import type { House } from "../platform/house.js";
import { askedBy } from "../platform/http/public-reads.js";
import type { Call, Handlers } from "../platform/http/route.js";
import { sharedReads } from "../platform/live/shared-reads.js";
import { onePer } from "../platform/one-per.js";
import { scoresSheet, scoresTemplate } from "./scores.js";
import { toCsv, toXlsx, type Spreadsheet } from "./spreadsheet.js";
import { bowlersSheet, finalAveragesSheet, rosterTemplate, standingsSheet } from "./standings.js";
import { teamCalendar } from "./team-calendar.js";

const writers = { csv: toCsv, xlsx: toXlsx };

type ExportCall = Call<{ id: string; format: keyof typeof writers }>;
type Builder = (figures: Figures) => Spreadsheet | Promise<Spreadsheet>;

async function fileOf(
  { season }: Figures,
  sheet: Spreadsheet,
  format: keyof typeof writers,
): Promise<{ name: string; file: Buffer }> {
  const league = season.name.replace(/[^\p{L}\p{M}\d]+/gu, " ").trim();
  return { name: `${league} ${sheet.title.toLowerCase()}.${format}`.trim(), file: await writers[format](sheet) };
}

/** Those who ask for one file share it. Files are made one at a time, so that a crowd's do not fill the memory. */
const filesOn = onePer((house: House) =>
  sharedReads((_, { call, build }: { call: ExportCall; build: Builder }) =>
    house.turns.acquire("export", async () => {
      const { id, format } = call.params;
      const figures = await readLeague(house, id);
      const sheet = await build(figures);
      return fileOf(figures, sheet, format);
    }),
  ),
);

async function sendSpreadsheet(call: ExportCall, build: Builder): Promise<void> {
  const { name, file } = await filesOn(call.house)(askedBy(call), { call, build });
  call.response.attachment(name).send(file);
}

export const exportHandlers = {
  "GET /leagues/{id}/export/standings.{format}": (call) =>
    sendSpreadsheet(call, (figures) => standingsSheet(figures, call.query.week)),
  "GET /leagues/{id}/export/bowlers.{format}": (call) =>
    sendSpreadsheet(call, (figures) => bowlersSheet(figures, call.query.week)),
  "GET /leagues/{id}/export/scores.{format}": (call) => sendSpreadsheet(call, scoresSheet),
  // It is private, so it is shared with nobody who asks at the same time.
  "GET /leagues/{id}/export/final-averages.{format}": async (call) => {
    const sheet = finalAveragesSheet(await finalAverages(call));
    const { name, file } = await fileOf(await readLeague(call.house, call.params.id), sheet, call.params.format);
    call.response.attachment(name).send(file);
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
    const calendar = teamCalendar(figures, params.teamId, centre.name, new Date());
    response.type("text/calendar").send(calendar);
  },
} satisfies Partial<Handlers>;
