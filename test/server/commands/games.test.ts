import { beforeAll, expect, test } from "vitest";
import { onGames } from "../../../src/server/games/events.js";
import { times } from "../../support/balls.js";
import { useServer } from "../../support/server.js";
import { bowlOn, leagueOf, ownLanes } from "../leagues/leagues.js";

const server = useServer();
const heard = [];
let listenerFails = false;

beforeAll(() =>
  onGames(server.house, (_, { owner, changes }) => {
    if (listenerFails) throw new Error("The listener failed.");
    for (const { change, game } of changes) {
      heard.push(
        `${owner?.kind ?? "open"} game ${game.game} ${change}: ${game.total} ${game.onLanes ? "bowled" : "typed"}`,
      );
    }
  }),
);

const news = () => heard.splice(0);
const singles = { Owls: { Ada: 150 }, Jays: { Bo: 140 } };

test("a typed game is told once when it is finished, corrected and cleared, and never by a dry run", async () => {
  const league = await leagueOf(server, singles);
  await league.tryRecap(1, "Owls", ["Ada 150 . ."], { query: "?dryRun=true" });
  expect(news()).toEqual([]);
  await league.recap(1, "Owls", "Ada 150 . .");
  await league.recap(1, "Owls", "Ada 150 160 .");
  await league.recap(1, "Owls", "Ada 155 . .");
  expect(news()).toEqual([
    "league game 1 finished: 150 typed",
    "league game 2 finished: 160 typed",
    "league game 1 corrected: 155 typed",
    "league game 2 taken back: 160 typed",
  ]);
});

test("a merge of two bowlers finishes no game", async () => {
  const league = await leagueOf(server, singles);
  await league.recap(1, "Owls", "Ada 150 160 170");
  expect(news()).toHaveLength(3);
  const { body: kept } = await server.api.post("/bowlers", { name: "Ada Wren" }).expect(201);
  await server.api.post(`/bowlers/${(await league.bowler("Ada")).id}/merge`, { into: kept.id }).expect(200);
  expect(news()).toEqual([]);
});

test("a league game on the lanes is the same event", async () => {
  const league = await leagueOf(server, singles, { ...(await ownLanes(server)), gamesPerMatch: 1 });
  const [{ id, lines }] = await league.start(1);
  await bowlOn(server.api, id, () => 4);
  await server.api.put(`/sheets/${id}/lines/${lines[0].id}/games/1/frames/1`, { balls: [{ pins: 10 }] }).expect(200);
  expect(news()).toEqual([...times(2, "league game 1 finished: 80 bowled"), "league game 1 corrected: 90 bowled"]);
});

test("so is open play, and what a listener cannot save is not bowled", async () => {
  const lane = await server.freeLane();
  const { id } = await server.api.open(lane);
  await server.api.bowl(lane, ...times(11, 10));
  listenerFails = true;
  await server.api.post(`/lanes/${lane}/rolls`, { pins: 10 }).expect(500);
  listenerFails = false;
  const { change } = await server.api.bowl(lane, 9);
  await server.api.post(`/sheets/${id}/undo`, { change }).expect(200);
  expect(news()).toEqual(["open game 1 finished: 299 bowled", "open game 1 taken back: 299 bowled"]);
});
