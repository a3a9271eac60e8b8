import { nextWeekOf, weekOf, type Figures } from "../../league/results/figures.js";
import { centreRow } from "../centre/centre.js";
import { readLeague } from "../leagues/store/seasons.js";
import type { Call, Handlers } from "../platform/http/route.js";
import { scoresSheet, scoresTemplate } from "./scores.js";
import { toCsv, toXlsx, type Spreadsheet } from "./spreadsheet.js";
import { bowlersSheet, rosterTemplate, standingsSheet } from "./standings.js";
import { teamCalendar } from "./team-calendar.js";

const writers = { csv: toCsv, xlsx: toXlsx };

async function sendSpreadsheet(
  { house, params: { id, format }, response }: Call<{ id: string; format: keyof typeof writers }>,
  build: (figures: Figures) => Spreadsheet | Promise<Spreadsheet>,
): Promise<void> {
  const figures = await readLeague(house, id);
  const sheet = await build(figures);
  const league = figures.season.name.replace(/[^\p{L}\p{M}\d]+/gu, " ").trim();
  const file = await writers[format](sheet);
  response.attachment(`${league} ${sheet.title.toLowerCase()}.${format}`.trim()).send(file);
}

export const exportHandlers = {
  "GET /leagues/{id}/export/standings.{format}": (call) =>
    sendSpreadsheet(call, (figures) => standingsSheet(figures, call.query.week)),
  "GET /leagues/{id}/export/bowlers.{format}": (call) =>
    sendSpreadsheet(call, (figures) => bowlersSheet(figures, call.query.week)),
  "GET /leagues/{id}/export/scores.{format}": (call) => sendSpreadsheet(call, scoresSheet),
  "GET /leagues/{id}/templates/roster.{format}": (call) => sendSpreadsheet(call, rosterTemplate),
  "GET /leagues/{id}/templates/scores.{format}": (call) =>
    sendSpreadsheet(call, (figures) => {
      const week = weekOf(figures.season, call.query.week ?? nextWeekOf(figures));
      return scoresTemplate(figures, week.number);
    }),
  "GET /leagues/{id}/teams/{teamId}/calendar.ics": async ({ house, params, response }) => {
    const figures = await readLeague(house, params.id);
    const centre = await centreRow(house.db);
    const calendar = teamCalendar(figures, params.teamId, centre.name, new Date());
    response.type("text/calendar").send(calendar);
  },
} satisfies Partial<Handlers>;
