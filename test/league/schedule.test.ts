import { expect, test } from "vitest";
import { changeCalendar, moveNight } from "../../src/league/schedule/plan.js";
import { rotation } from "../../src/league/schedule/rotation.js";
import { setPairings } from "../../src/league/schedule/schedule.js";
import { checkSeason } from "../../src/league/season/check.js";
import { addTeam } from "../../src/league/season/teams.js";
import { newId, recap, seasonOf, sideIn } from "./seasons.js";

const leagueOf = (teams, weeks) =>
  seasonOf(
    Object.fromEntries(Array.from({ length: teams }, (_, n) => [`T${n + 1}`, { [`B${n + 1}`]: 150 }])),
    {},
    { weeks },
  );
const pairings = (season, week) =>
  season.matches
    .filter((match) => match.week === week)
    .map((match) => match.sides.map((side) => side.teamId).join("-"));

test.each(Array.from({ length: 63 }, (_, n) => n + 2))("%i teams get a true round robin", (teams) => {
  const weeks = teams + (teams % 2) - 1;
  const season = leagueOf(teams, weeks);
  const met = season.matches.map((match) =>
    match.sides
      .map((side) => side.teamId)
      .sort()
      .join(),
  );
  expect(new Set(met).size).toBe(met.length);
  expect(met).toHaveLength((teams * (teams - 1)) / 2 + (teams % 2) * teams);
  expect(pairings(season, 1).join("-")).toBe(season.teams.map((team) => team.id).join("-"));
  for (const { number } of season.weeks) {
    const lanes = season.matches.filter((match) => match.week === number).flatMap((match) => match.lanes);
    expect(new Set(lanes).size).toBe(weeks + 1);
    expect(new Set(pairings(season, number).join("-").split("-")).size).toBe(teams);
  }
  for (const { id } of season.teams) {
    const own = season.matches.filter((match) => match.sides.some((side) => side.teamId === id));
    const onLeft = own.filter((match) => match.sides[0].teamId === id).length;
    expect(Math.abs(onLeft - weeks / 2)).toBeLessThanOrEqual(1.5);
    const visits = own.map((match) => own.filter((other) => other.lanes[0] === match.lanes[0]).length);
    expect(Math.max(...visits)).toBeLessThanOrEqual(teams === 8 ? 2 : 3);
    const stays = own.filter((match, week) => match.lanes[0] === own[week - 1]?.lanes[0]).length;
    if (teams > 4) expect(stays).toBeLessThanOrEqual(teams === 8 ? 0 : 1);
  }
});

test("the second time round, sides swap", () => {
  const rounds = rotation(6, 10);
  expect(rounds[5].toSorted()).toEqual([
    [1, 0],
    [3, 2],
    [5, 4],
  ]);
});

test("holidays are skipped, and a position round is inserted into the rotation", () => {
  const plain = leagueOf(4, 5);
  const season = changeCalendar(plain, { holidays: ["2026-09-08"], positionRounds: [3] }, newId);
  expect(season.weeks.slice(0, 2).map((week) => week.date)).toEqual(["2026-09-01", "2026-09-15"]);
  expect([pairings(season, 3), pairings(season, 4)]).toEqual([[], pairings(plain, 3)]);
  const longer = changeCalendar(moveNight(season, 4, "2026-09-30"), { weeks: 6 }, newId);
  expect(longer.calendar.holidays).toEqual(["2026-09-08"]);
  expect([longer.weeks[3].date, pairings(longer, 6).length]).toEqual(["2026-09-30", 2]);
});

test("pairings by hand keep a team's scores, and cannot put two matches on a lane", () => {
  const season = recap(leagueOf(4, 3), 1, "T1", "B1 100 100 100");
  const pair = (second) => setPairings(season, 1, [{ lanes: [1, 2], teamIds: ["T1", "T3"] }, second], newId);
  expect(sideIn(pair({ lanes: [3, 4], teamIds: ["T2", "T4"] }), 1, "T1").series.scratch).toBe(300);
  expect(() => checkSeason(pair({ lanes: [2, 3], teamIds: ["T2", "T4"] }))).toThrow(/two matches on lane 2/);
  expect(() => checkSeason(pair({ lanes: [3, 4], teamIds: ["T2", "T3"] }))).toThrow(/T3 would bowl twice/);
});

test("a team that joins in mid-season takes the bye's place", () => {
  const before = recap(leagueOf(3, 3), 1, "T1", "B1 100 100 100");
  const season = addTeam(before, { id: "New", name: "New", carried: null, fromWeek: 2, withPoints: false }, newId);
  expect(pairings(season, 1)).toEqual(pairings(before, 1));
  expect(pairings(season, 2)).toEqual(pairings(before, 2).map((one) => (one.includes("-") ? one : `${one}-New`)));
});
