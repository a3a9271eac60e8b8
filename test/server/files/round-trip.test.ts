import fc from "fast-check";
import { expect, test } from "vitest";
import { Figures } from "../../../src/league/results/figures.js";
import { drawSchedule } from "../../../src/league/schedule/schedule.js";
import { sharesALine } from "../../../src/league/season/rules.js";
import { scoresSheet } from "../../../src/server/export/scores.js";
import { toCsv } from "../../../src/server/export/spreadsheet.js";
import { bowlersSheet } from "../../../src/server/export/standings.js";
import { wholeLeague } from "../../../src/server/export/whole-league.js";
import { Directory } from "../../../src/server/import/read/directory.js";
import { Intake } from "../../../src/server/import/read/intake.js";
import { readWholeLeague } from "../../../src/server/import/whole/season.js";
import { anyRules } from "../../league/any-rules.js";
import { newId, recap, seasonOf, withFields } from "../../league/seasons.js";
import { workOut } from "./samples.js";

const TEAMS = ["Wrens", "Owls", "Jays", "Larks", "Rooks"];
const GIVEN = ["Ada", "Bram", "Cleo"];
const GAMES = 2;

const game = fc.oneof(
  { weight: 4, arbitrary: fc.integer({ min: 40, max: 300 }).map(String) },
  fc.constantFrom("a", "a150", "i73"),
);
const side = fc.record({
  games: fc.array(game, { minLength: 3 * GAMES, maxLength: 3 * GAMES }),
  /** The last bowler gives way to a substitute from this game on. */
  substitute: fc.constantFrom(null, null, 0, 1),
});
const anySeason = fc.record({
  teams: fc.integer({ min: 2, max: 5 }),
  size: fc.integer({ min: 2, max: 3 }),
  weeks: fc.integer({ min: 2, max: 4 }),
  averages: fc.array(fc.option(fc.integer({ min: 90, max: 230 })), { minLength: 15, maxLength: 15 }),
  sides: fc.array(side, { minLength: 20, maxLength: 20 }),
});

function seasonFrom({ teams, size, weeks, averages, sides }, rules = {}) {
  const names = TEAMS.slice(0, teams);
  const rosterOf = (team, n) =>
    Object.fromEntries(GIVEN.slice(0, size).map((given, at) => [given + team, averages[3 * n + at]]));
  const divisions = names.map((team, n) => [team, rules.scheduleInsideDivisions ? { division: "EW"[n % 2] } : {}]);
  const bare = seasonOf(Object.fromEntries(names.map((team, n) => [team, rosterOf(team, n)])), rules, {
    weeks,
    games: GAMES,
  });
  let season = drawSchedule(withFields(bare, Object.fromEntries(divisions)), 1, newId);
  for (let week = 1; week <= weeks; week++) {
    for (const [n, team] of names.entries()) {
      const { games, substitute } = sides[5 * (week - 1) + n];
      const lines = GIVEN.slice(0, sharesALine(season.rules) ? 1 : size).map((given, at) => [
        given + team,
        ...games.slice(GAMES * at, GAMES * (at + 1)),
      ]);
      if (substitute !== null && lines.length > 1) {
        const [name, ...own] = lines.pop();
        lines.push(
          [name, ...own.map((score, at) => (at < substitute ? score : "."))],
          [`Spare${team}`, ...own.map((score, at) => (at < substitute ? "." : score))],
        );
      }
      season = recap(season, week, team, ...lines.map((line) => line.join(" ")));
    }
  }
  return season;
}

const numbers = Array.from({ length: GAMES }, (_, index) => index + 1);
const groupsOf = (records, keyOf) =>
  [...new Set(records.map(keyOf))].map((key) => [key, records.filter((one) => keyOf(one) === key)]);
const gamesOf = (record) => numbers.map((number) => record?.[`game ${number}`]);
const gameHeadings = numbers.map((number) => `G${number}`);

/** From the records of an export to a sheet's rows. */
const shapes = {
  "a row for each week": (records) => [
    ["Wk", "Team", "Vs", "Name", ...gameHeadings],
    ...records.map((one) => [one.week, one.team, one.opponent, one.bowler, ...gamesOf(one)]),
  ],
  "a row for each game": (records) => [
    ["Date", "Team", "Lane", "Name", "Game", "Score"],
    ...records.flatMap((one) =>
      gamesOf(one).map((score, at) => [one.date, one.team, one.lane, one.bowler, at + 1, score]),
    ),
  ],
  "banners for weeks and teams": (records) =>
    groupsOf(records, ({ week }) => week).flatMap(([week, own]) => [
      [`Week ${week}`],
      ["Name", "Opponent", ...gameHeadings],
      ...groupsOf(own, ({ team }) => team).flatMap(([team, lines]) => [
        [team],
        ...lines.map((one) => [one.bowler, one.opponent, ...gamesOf(one)]),
      ]),
    ]),
  "score types": (records) => [
    [
      "Week",
      "TeamName",
      "LaneBowledOn",
      "BowlerName",
      ...numbers.flatMap((number) => [`ScoreType${number}`, `Score${number}`]),
    ],
    ...records.map((one) => [
      ...[one.week, one.team, one.lane, one.bowler],
      ...gamesOf(one).flatMap((score) => [
        score === null ? 0 : (/^\D/.exec(score)?.[0].toUpperCase() ?? "S"),
        /\d+/.exec(score)?.[0] ?? 0,
      ]),
    ]),
  ],
  "a wide sheet with each team named once": (records) => {
    const weeks = [...new Set(records.map(({ week }) => week))];
    const nightOf = (one) => [one?.opponent, ...gamesOf(one)];
    return [
      ["", "", ...weeks.flatMap((week) => [`Week ${week}`, ...numbers.map(() => "")])],
      ["Team", "Name", ...weeks.flatMap(() => ["Vs", ...gameHeadings])],
      ...groupsOf(records, ({ team }) => team).flatMap(([team, own]) =>
        groupsOf(own, ({ bowler }) => bowler).map(([bowler, nights], at) => [
          ...[at === 0 ? team : "", bowler],
          ...weeks.flatMap((week) => nightOf(nights.find((one) => one.week === week))),
        ]),
      ),
    ];
  },
};

const withoutIds = (value) =>
  JSON.parse(JSON.stringify(value, (key, own) => (/^(id|\w+Ids?|version)$/.test(key) ? undefined : own)));
const tablesOf = ({ teams, bowlers }) => withoutIds({ teams, bowlers });

test("a season comes back the same from every shape", async () => {
  const property = fc.asyncProperty(anySeason, fc.constantFrom(",", ";", "\t"), async (given, separator) => {
    const figures = new Figures(seasonFrom(given));
    const roster = await toCsv(bowlersSheet(figures));
    const { headings, rows } = await scoresSheet(figures);
    const records = rows.map((row) => Object.fromEntries(headings.map((heading, at) => [heading, row[at]])));
    for (const [shape, rowsOf] of Object.entries(shapes)) {
      const file = rowsOf(records)
        .map((row) => row.join(separator))
        .join("\n");
      const { standings, report } = await workOut(file, roster);
      expect(tablesOf(standings), shape).toEqual(tablesOf(figures.standings()));
      expect(report.cells.leftOut, shape).toBe(0);
    }
  });
  await fc.assert(property, { seed: 17, numRuns: 40 });
});

test("a whole league comes back the same under any rules, with its rulings and namesakes", async () => {
  const property = fc.asyncProperty(anySeason, anyRules, async (given, rules) => {
    const bowled = seasonFrom({ ...given, size: 2, teams: 4 }, rules);
    const season = {
      ...bowled,
      name: "Tuesday Mixed",
      members: bowled.members.map((member) => ({
        ...member,
        name: member.name.startsWith("Ada") ? "Former bowler" : "John Smith",
      })),
      overrides: [{ week: 2, bowlerId: "AdaOwls", average: 133, handicap: null }],
      adjustments: [{ id: "1", week: 1, teamId: "Owls", points: -3, reason: "Late" }],
      rollOffs: [{ week: given.weeks, scope: "part", teamIds: ["Jays", "Wrens"] }],
    };
    const figures = new Figures(season);
    const grids = (await wholeLeague(figures)).map(({ title, headings, rows }) => {
      const cells = [headings, ...rows].map((row, at) => ({
        number: at + 1,
        cells: row.map((cell) => String(cell ?? "")),
      }));
      return { name: title, sheet: title, hidden: false, rows: cells };
    });
    const directory = new Directory({ members: [], teams: [], weeks: [], matches: [] }, [], newId);
    const again = new Figures((await readWholeLeague(grids, directory, new Intake({}, "none"), newId)).season);
    expect(again.season.rules).toEqual(season.rules);
    const sorted = ({ bowlers, ...rest }) => ({ ...rest, bowlers: bowlers.map((one) => JSON.stringify(one)).sort() });
    expect(sorted(withoutIds(again.standings()))).toEqual(sorted(withoutIds(figures.standings())));
    expect(withoutIds(again.allMatches())).toEqual(withoutIds(figures.allMatches()));
  });
  await fc.assert(property, { seed: 17, numRuns: 60 });
});
