import { expect, test } from "vitest";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { bowlOn, ownLanes } from "../leagues/leagues.js";
import { errorOf, sixTeams } from "./six-teams.js";

const server = useServer();
const moveNight = (league, week, date) => server.api.patch(`${league.path}/weeks/${week}`, { date }).expect(200);

test.each(["typed", "bowled"])("a make-up that is %s after week 3 leaves weeks 2 and 3 as they stand", async (how) => {
  const { api } = server;
  const settings = { gamesPerMatch: 1, rules: { enteringAverageGames: 1 }, ...(await ownLanes(server, 3)) };
  const league = await sixTeams(server, settings);
  const { match } = await league.sideOf(1, "Owls");
  await api.patch(`/matches/${match.id}`, { postponed: true }).expect(200);
  await league.typeWeek(1, "Owls");
  for (const week of [2, 3]) await league.typeWeek(week);
  const later = async () => (await league.read("/matches")).filter(({ week }) => week === 2 || week === 3);
  const before = await later();

  const date = "2026-09-17";
  if (how === "typed") for (const { team } of match.sides) await league.type(1, team, 280, { date });
  else await bowlOn(api, bodyOf(await api.post(`/matches/${match.id}/start`, { date })).sheets[0].id, () => 10);
  expect((await league.sideOf(1, "Owls")).match).toMatchObject({ date, status: "finished" });
  expect(await later()).toEqual(before);
});

test("a team that bowls week 4 after week 1 leaves the league in week 1", async () => {
  const league = await sixTeams(server, { gamesPerMatch: 1, ...(await ownLanes(server, 3)) });
  await league.typeWeek(1);
  const { match, path } = await league.sideOf(4, "Owls");
  const start = { side: Number(path.at(-1)), date: "2026-09-03" };
  await bowlOn(server.api, bodyOf(await server.api.post(`/matches/${match.id}/start`, start)).sheets[0].id, () => 10);
  expect(await league.read()).toMatchObject({ week: 1, nextWeek: 2 });
  expect(await league.read("/standings")).toMatchObject({ week: 1, unfinished: [] });
  expect(await league.sideOf(4, "Owls")).toMatchObject({ date: "2026-09-03", series: { scratch: 900 } });
});

test("a night moved from Saturday to Wednesday makes no holiday, and a real one moves later weeks by one", async () => {
  const league = await sixTeams(server, { startDate: "2026-09-05", weeks: 6 });
  await moveNight(league, 3, "2026-09-23");
  expect(bodyOf(await league.calendar({ weeks: 7 })).holidays).toEqual([]);
  expect(await league.dates()).toEqual(["09-05", "09-12", "09-23", "09-26", "10-03", "10-10", "10-17"]);
  const { effects } = bodyOf(await league.calendar({ holidays: ["2026-10-10"] }));
  expect(await league.dates()).toEqual(["09-05", "09-12", "09-23", "09-26", "10-03", "10-17", "10-24"]);
  expect(effects.dates.map(({ week }) => week)).toEqual([6, 7]);
});

test("when week 1 moves to a Wednesday, it is still a Tuesday league with its holidays", async () => {
  const league = await sixTeams(server, { weeks: 3, holidays: ["2026-09-15"] });
  await moveNight(league, 1, "2026-09-02");
  expect(await league.read()).toMatchObject({ holidays: ["2026-09-15"], firstNight: "2026-09-01" });
  await league.calendar({ weeks: 5, holidays: ["2026-09-15", "2026-10-06"] }).expect(200);
  expect(await league.dates()).toEqual(["09-02", "09-08", "09-22", "09-29", "10-13"]);
});

test("a night that has been bowled cannot become a holiday", async () => {
  const league = await sixTeams(server);
  for (const week of [1, 2]) await league.typeWeek(week);
  expect(errorOf(await league.calendar({ holidays: ["2026-09-08"] }))).toMatchObject({
    code: "week_begun",
    message: expect.stringContaining("Week 2 was bowled on 2026-09-08"),
  });
});

test("a game keeps its day when the rest of its match is put off", async () => {
  const { api } = server;
  const league = await sixTeams(server);
  const { id } = await league.recap(1, "Owls", "Owls1 150 . .", "Owls2 150 . .", "Owls3 150 . .");
  await api.patch(`/matches/${id}`, { postponed: true }).expect(200);
  await api.patch(`/matches/${id}`, { date: "2026-09-12" }).expect(200);
  await league.recap(1, "Owls", "Owls1 150 160 170", "Owls2 150 150 150", "Owls3 150 150 150");
  const games = bodyOf(await api.get(`/bowlers/${(await league.bowler("Owls1")).id}/games`));
  expect(games.map(({ game, date }) => `${game} ${date}`).sort()).toEqual([
    "1 2026-09-01",
    "2 2026-09-12",
    "3 2026-09-12",
  ]);
});

test("a fortnightly league stays fortnightly when it grows", async () => {
  const league = await sixTeams(server, { weeks: 2, everyWeeks: 2 });
  await league.calendar({ weeks: 4, holidays: ["2026-09-29"] }).expect(200);
  expect(await league.dates()).toEqual(["09-01", "09-15", "10-13", "10-27"]);
});

test("week 1 stays on the date that is sent for it, when a holiday before it is dropped", async () => {
  const league = await sixTeams(server, { weeks: 2, holidays: ["2026-09-01"] });
  await league.calendar({ startDate: "2026-09-08", holidays: ["2026-09-15"] }).expect(200);
  expect(await league.dates()).toEqual(["09-08", "09-22"]);
});
