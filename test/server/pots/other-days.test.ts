import { expect, test } from "vitest";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { bowlOn, leagueOf, lineOn, ownLanes } from "../leagues/leagues.js";

const server = useServer();

/** Singles, each the one bowler of a team of the same name, who all enter a pot on game 1. */
async function nightOf(names, settings = {}, terms = {}) {
  const { api } = server;
  const league = await leagueOf(
    server,
    Object.fromEntries([...names].map((name) => [name, { [name]: name === "N" ? null : 150 }])),
    settings,
  );
  const ids = Object.fromEntries(league.teams.map(({ name, bowlers }) => [name, bowlers[0].id]));
  const { id } = bodyOf(
    await api.post("/pots", {
      leagueId: league.id,
      week: 1,
      kind: "high-game",
      entryCents: 500,
      prizes: [1000],
      games: [1],
      ...terms,
    }),
  );
  const enter = (name) => api.put(`/pots/${id}/entries/${ids[name] ?? name}`, { count: 1 });
  for (const name of names) bodyOf(await enter(name));
  const matches = await league.read("/matches?week=1");
  return {
    ...league,
    enter,
    matches,
    move: async (match, change) => bodyOf(await api.patch(`/matches/${match.id}`, change)),
    async type(match, pins) {
      for (const [at, { team }] of match.sides.entries()) await league.recap(1, team, `${team} ${pins - at} 100 100`);
    },
    async result() {
      const { status, payouts } = bodyOf(await api.get(`/pots/${id}`));
      return [status, ...payouts.map(({ bowlerId }) => Object.keys(ids).find((name) => ids[name] === bowlerId))].join(
        " ",
      );
    },
  };
}

const firstOf = (match) => match.sides[0].team;

test("matches that are bowled early or made up neither close the night nor win it, however many they are", async () => {
  const night = await nightOf("ABCDEF");
  const [own, early, late] = night.matches;
  for (const match of [early, late]) await night.move(match, { date: "2126-09-01" });
  await night.type(early, 300);
  await night.enter(firstOf(own)).expect(200);
  await night.move(late, { date: "2126-09-07" });
  await night.type(own, 150);
  await night.type(late, 290);
  expect(await night.result()).toBe(`over ${firstOf(own)}`);
});

test("a night that is put off whole takes its pots with it", async () => {
  const night = await nightOf("AB");
  const [match] = night.matches;
  bodyOf(await server.api.post(`/pots/${(await night.read("/weeks/1/pots")).pots[0].id}/draw`, {}));
  await night.move(match, { postponed: true });
  expect(await night.result()).toBe("playing");
  await night.move(match, { date: "2126-09-07", postponed: false });
  await night.type(match, 150);
  expect(await night.result()).toBe(`over ${firstOf(match)}`);
});

test("a team that bowls ahead on the lanes does not close the night", async () => {
  const night = await nightOf("ABCD", await ownLanes(server, 2));
  const [ahead, own] = night.matches;
  bodyOf(await server.api.post(`/matches/${ahead.id}/start`, { side: 1, date: "2126-09-01" }));
  await server.api.bowl(ahead.lanes[0], 8);
  await night.enter(firstOf(own)).expect(200);
});

test("a game that a substitute finishes is not the starter's", async () => {
  const night = await nightOf("AB", await ownLanes(server));
  const [{ id }] = await night.start(1);
  const sheet = await bowlOn(
    server.api,
    id,
    () => 1,
    ({ frame }) => frame > 2,
  );
  bodyOf(await server.api.post(`/sheets/${id}/lines/${lineOn(sheet, "A").id}/substitute`, { name: "Sue", game: 1 }));
  await bowlOn(
    server.api,
    id,
    ({ legal }, name) => (name === "B" ? 1 : legal.at(-1)),
    ({ game }) => game > 1,
  );
  expect(await night.result()).toBe("over B");
});

test("a new bowler's handicap is final once they have no game left tonight", async () => {
  const night = await nightOf("AN", {}, { handicap: true });
  await night.recap(1, "A", "A 250 150 150");
  await night.recap(1, "N", "N 120 130 .");
  expect([await night.result(), (await night.read("/weeks/1/pots")).awaited]).toEqual(["playing", ["N"]]);
  bodyOf(await server.api.patch((await night.sideOf(1, "N")).path, { forfeit: { games: [3], reason: "Left" } }));
  expect(await night.result()).toBe("over A");
});

test("a score that is typed into the wrong week and undone does not end the selling", async () => {
  const night = await nightOf("AB");
  const { change } = await night.recap(1, "A", "A 150 . .");
  await night.enter("B").expect(409);
  bodyOf(await server.api.post(`${night.path}/undo`, { change }));
  await night.enter("B").expect(200);
});
