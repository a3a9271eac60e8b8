import { expect, test } from "vitest";
import { ChanceChart } from "../../../src/protocol/sheets/chance.js";
import { sheetCacheOf } from "../../../src/server/sheets/cache.js";
import { bodyOf, until } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { bowlOn, leagueOf, lineOn, ownLanes } from "./leagues.js";

const server = useServer();
const nines = ({ ball }) => (ball === 1 ? 9 : 0);

async function night(settings = {}) {
  const teams = { Owls: { Ada: 150 }, Jays: { Bo: 150 } };
  const league = await leagueOf(server, teams, { ...(await ownLanes(server)), gamesPerMatch: 1, ...settings });
  const [sheet] = await league.start(1);
  const read = async (more = "") => bodyOf(await server.api.get(`/sheets/${sheet.id}${more}`));
  return { league, sheet, read, chart: async () => ChanceChart.parse(await read("/chances")) };
}

test("every ball brings the chances and the expected points, and the chart follows undo and corrections", async () => {
  const { league, sheet, read, chart } = await night();
  const { heard, watch } = server.display();
  for (const topic of [`sheet:${sheet.id}`, `league:${league.id}`]) await watch(topic);
  const [left, right] = sheet.lanes;
  await server.api.bowl(left, 10);
  const { change } = await server.api.bowl(right, 3);
  await until(() => expect(heard.roll).toHaveLength(2));
  const sent = heard.roll.map(({ match }) => match.chance.series[0]);
  expect(sent[0]).toBeGreaterThan(0.5);
  expect(sent[1]).toBeGreaterThan(sent[0]);
  expect((await chart()).series).toEqual([0.5, ...sent]);

  const first = ({ teams }) => teams.find(({ id }) => id === sheet.match.sides[0].teamId);
  const expected = { expected: Math.round(20 * sent[1]) / 10, expectedPlace: 1, projected: 2 };
  await until(() => expect(first(heard.progress.at(-1))).toMatchObject(expected));
  expect(first(await league.read("/standings"))).toMatchObject(expected);

  bodyOf(await server.api.post(`/sheets/${sheet.id}/undo`, { change }));
  expect((await chart()).series).toEqual([0.5, sent[0]]);
  const frame = `/sheets/${sheet.id}/lines/${sheet.lines[0].id}/games/1/frames/1`;
  bodyOf(await server.api.put(frame, { balls: [{ pins: 0 }, { pins: 1 }] }));
  const { series } = await chart();
  expect(series).toEqual([0.5, expect.any(Number), (await read()).match.chance.series[0]]);
  expect(series[2]).toBeLessThan(0.5);
});

test("the chart names the ball that turned it, and stays once the sheet is closed and forgotten", async () => {
  const { sheet, chart } = await night();
  // Level after nine frames. Ada finishes with nine, and Bo with a gutter ball, an unlikely spare and one more.
  const spareInTheTenth = ({ ball }) => [0, 10, 1][ball - 1];
  await bowlOn(server.api, sheet.id, nines, ({ frame }) => frame === 10);
  await bowlOn(server.api, sheet.id, nines, ({ line }) => line === lineOn(sheet, "Bo").id);
  const end = await bowlOn(server.api, sheet.id, spareInTheTenth);
  const { id: line, side } = lineOn(sheet, "Bo");
  expect(end.match.chance.series[side - 1]).toBe(1);
  const live = await chart();
  expect(live.series).toHaveLength(42);
  expect(live.turning).toEqual({ index: 40, line, side, game: 1, frame: 10, mark: "/" });

  bodyOf(await server.api.post(`/sheets/${sheet.id}/close`, {}));
  sheetCacheOf(server.house).clear();
  expect(await chart()).toEqual({ ...live, version: live.version + 1 });
});

test("the league's switch reaches a match that is on the lanes, and can be undone", async () => {
  const { league, sheet, read, chart } = await night();
  await server.api.bowl(sheet.lanes[0], 10);
  bodyOf(await server.api.patch(league.path, { rules: { chances: false } }));
  expect((await read()).match.chance).toBeNull();
  expect((await chart()).series).toEqual([]);
  expect((await league.read("/standings")).teams[0]).not.toHaveProperty("expected");

  const { id, summary } = (await league.read("/history")).at(-1);
  expect(summary).toMatch(/live chances/);
  bodyOf(await server.api.post(`${league.path}/undo`, { change: id }));
  expect((await chart()).series).toHaveLength(2);
});

test("the bowler up is told of an award in reach, in any discipline", async () => {
  const rules = { awards: { local: [{ name: "Century", score: 100 }] } };
  const { sheet } = await night({ discipline: "notap9", rules });
  const eights = ({ ball }) => (ball === 1 ? 8 : 0);
  const { up, match } = await bowlOn(server.api, sheet.id, eights, ({ frame }) => frame === 10);
  expect(match.chance).toBeNull();
  expect(up[0].stake).toEqual({ goal: "Century", total: 100, text: "needs two strikes and 8" });
});
