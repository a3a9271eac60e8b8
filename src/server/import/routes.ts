import { z } from "zod";
import { nextWeekOf, weekOf, type Figures } from "../../league/results/figures.js";
import { ById, Id } from "../../protocol/fields.js";
import { SpreadsheetFormat } from "../../protocol/files/export.js";
import { ImportQuery, ImportReport } from "../../protocol/files/import.js";
import { WeekQuery } from "../../protocol/leagues/requests.js";
import { centreRow } from "../centre/centre.js";
import { scoresSheet, scoresTemplate } from "../export/scores.js";
import { toCsv, toXlsx, type Spreadsheet } from "../export/spreadsheet.js";
import { bowlersSheet, rosterTemplate, standingsSheet } from "../export/standings.js";
import { teamCalendar } from "../export/team-calendar.js";
import { route, type Route } from "../platform/http/route.js";
import { importFile, readers } from "./import.js";
import { MAX_FILE_BYTES } from "./read/limits.js";

const writers = { csv: toCsv, xlsx: toXlsx };

function importRoute(kind: keyof typeof readers, summary: string): Route {
  return route({
    method: "post",
    path: `/leagues/{id}/import/${kind}`,
    summary,
    access: ["secretary"],
    params: ById,
    query: ImportQuery,
    upload: MAX_FILE_BYTES,
    answer: ImportReport,
    handle: ({ house, actor, params, query, request }) =>
      importFile(house, actor, readers[kind], { leagueId: params.id, bytes: request.body, options: query }),
  });
}

function spreadsheetRoute(
  path: string,
  summary: string,
  build: (figures: Figures, week?: number) => Spreadsheet | Promise<Spreadsheet>,
  query?: typeof WeekQuery,
): Route {
  return route({
    method: "get",
    path: `/leagues/{id}/${path}.{format}`,
    summary,
    access: "public",
    costly: true,
    params: z.object({ id: Id, format: SpreadsheetFormat }),
    query,
    answer: ["text/csv", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"],
    async handle({ house, params: { id, format }, query, response }) {
      const figures = await house.seasons.read(id);
      const sheet = await build(figures, query?.week);
      const league = figures.season.name.replace(/[^\p{L}\p{M}\d]+/gu, " ").trim();
      response.attachment(`${league} ${sheet.title.toLowerCase()}.${format}`.trim()).send(await writers[format](sheet));
    },
  });
}

export const fileRoutes = [
  importRoute("roster", "Import teams and bowlers from a CSV or xlsx file"),
  importRoute("scores", "Import weekly scores from a CSV or xlsx file"),
  spreadsheetRoute("export/standings", "Export a week's standings, the latest by default", standingsSheet, WeekQuery),
  spreadsheetRoute("export/bowlers", "Export the bowlers with their averages", bowlersSheet, WeekQuery),
  spreadsheetRoute("export/scores", "Export every score, in the form that imports", scoresSheet),
  spreadsheetRoute("templates/roster", "Download a roster to fill in", rosterTemplate),
  spreadsheetRoute(
    "templates/scores",
    "Download a week's lineups to fill in, the next by default",
    (figures, week) => scoresTemplate(figures, weekOf(figures.season, week ?? nextWeekOf(figures)).number),
    WeekQuery,
  ),
  route({
    method: "get",
    path: "/leagues/{id}/teams/{teamId}/calendar.ics",
    summary: "Subscribe to a team's league nights",
    access: "public",
    costly: true,
    params: z.object({ id: Id, teamId: Id }),
    answer: ["text/calendar"],
    async handle({ house, params, response }) {
      const [figures, centre] = [await house.seasons.read(params.id), await centreRow(house.db)];
      const calendar = teamCalendar(figures, params.teamId, centre.name, new Date());
      response.type("text/calendar").send(calendar);
    },
  }),
];
