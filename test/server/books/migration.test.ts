// Leagues that were stored with dates and team numbers alone are given a calendar and places.
import { PGlite } from "@electric-sql/pglite";
import { beforeAll, expect, test } from "vitest";
import { readMigrations } from "../../../src/server/platform/database/migrations.js";

/** Each league's nights in 2026, then the first night and the holidays that it should get. */
const calendars = {
  plain: ["09-01 09-08 09-15", "09-01", ""],
  "of one week": ["09-01", "09-01", ""],
  "with holidays": ["09-01 09-15 09-22 10-13", "09-01", "09-08 09-29 10-06"],
  "with a night moved from Saturday to Wednesday": ["09-05 09-12 09-23 09-26 10-03", "09-05", ""],
  "with week 1 moved, and a holiday": ["09-02 09-08 09-22 09-29", "09-01", "09-15"],
  "with week 1 put off by five days": ["09-06 09-08 09-15", "09-01", ""],
  "with a moved night beside a holiday": ["09-01 09-09 09-22 09-29", "09-01", "09-15"],
  "with its last night moved": ["09-01 09-08 09-17", "09-01", ""],
  "with its last night put off to the Saturday": ["09-01 09-08 09-19", "09-01", ""],
  "with two weeks on one night": ["09-01 09-08 09-22 09-22 09-29", "09-01", ""],
};

/** Number, name, first week and the week that it withdrew from. The Wrens were left out of a later draw. */
const teams = [
  [1, "Owls", 1, null],
  [2, "Jays", 1, 2],
  [3, "Wrens", 1, 2],
  [4, "Larks", 1, 2],
  [4, "Swifts", 2, null],
];

let leagues;
let places;

beforeAll(async () => {
  const db = new PGlite();
  const migrations = readMigrations();
  const at = migrations.findIndex(({ name }) => name.endsWith("history_calendar_and_places"));
  for (const { script } of migrations.slice(0, at)) await db.exec(script);
  for (const [id, [nights]] of Object.entries(calendars)) {
    await db.query(`INSERT INTO "League" VALUES ($1, 1, 1, $1, 'tenpin', 1, 1, '{}', NULL, 1, 1, 1, false)`, [id]);
    for (const [index, night] of nights.split(" ").entries()) {
      await db.query(`INSERT INTO "LeagueWeek" VALUES ($1, $2, $3, false)`, [id, index + 1, `2026-${night}`]);
    }
  }
  for (const team of teams) await db.query(`INSERT INTO "Team" VALUES ('plain', $2, $1, $2, $3, $4)`, team);
  for (const [week, teamId] of [
    [2, "Wrens"],
    [3, "Jays"],
  ]) {
    const match = `INSERT INTO "Match" VALUES ('plain', $1, 1, $2, '{1,2}', NULL, NULL, NULL, $3)`;
    await db.query(match, [teamId, week, [{ teamId }]]);
  }

  await db.exec(migrations[at].script);
  const nights = `SELECT string_agg(to_char("date", 'MM-DD'), ' ' ORDER BY "number") FROM "LeagueWeek" WHERE "leagueId" = l."id"`;
  leagues = (await db.query(`SELECT "id", "calendar", "places", (${nights}) AS nights FROM "League" l`)).rows;
  places = (await db.query(`SELECT "name", "place", "replaces" FROM "Team" ORDER BY "number", "fromWeek"`)).rows;
  await db.close();
});

test.each(Object.keys(calendars))("a league %s keeps its dates, and gets its calendar", (id) => {
  const [nights, first, holidays] = calendars[id];
  const dates = holidays ? holidays.split(" ").map((day) => `2026-${day}`) : [];
  expect(leagues.find((league) => league.id === id)).toMatchObject({
    nights,
    calendar: { firstNight: `2026-${first}`, everyWeeks: 1, holidays: dates },
  });
});

test("a team shares its place with the one it replaced, and one that was drawn without has none", () => {
  expect(leagues.find(({ id }) => id === "plain").places).toBe(4);
  expect(places).toEqual([
    { name: "Owls", place: 1, replaces: null },
    { name: "Jays", place: 2, replaces: null },
    { name: "Wrens", place: null, replaces: null },
    { name: "Larks", place: 3, replaces: null },
    { name: "Swifts", place: 3, replaces: "Larks" },
  ]);
});
