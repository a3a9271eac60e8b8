import { expect, test } from "vitest";
import { clientOf } from "../../../src/cli/demo/client.js";
import { seeded } from "../../../src/cli/demo/pinfall.js";
import { runTournament, stageTournament } from "../../../src/cli/demo/tournament.js";
import { ADMIN_KEY, bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { bowlOut, tournamentOf } from "./tournaments.js";

const server = useServer();

test("the demo's tournament runs by itself to a champion", async () => {
  const [client, random] = [clientOf(server.url, ADMIN_KEY), seeded(1)];
  const tournament = await stageTournament(client, random);
  await runTournament(client, tournament, random, new AbortController().signal, 10);
  const board = bodyOf(await server.api.get(`/tournaments/${tournament.id}/events/${tournament.events[0].id}/board`));
  expect(board).toMatchObject({ kind: "stepladder", status: "over", champions: [expect.any(String)] });
  expect(board.meetings.map(({ sheetId }) => sheetId)).toEqual(Array(3).fill(expect.any(String)));
}, 180_000);

test("a final is shared as the tournament's, with the totals that won it", async () => {
  const handicap = { percent: 100, basis: 200 };
  const event = await tournamentOf(server, { stages: [{ kind: "stepladder" }] }, { Ada: 200, Bo: 150 }, { handicap });
  const [sheet] = (await (await event.squad()).start()).sheets;
  await bowlOut(server, sheet, { Ada: 9, Bo: 8 });

  const [game] = bodyOf(await server.api.get(`/games?on=${sheet.id}`));
  expect(game).toMatchObject({ match: null, tournament: { id: event.id, eventId: event.eventId, stage: 1 } });
  const previewOf = async (path) => (await fetch(server.url + path)).text();
  const ofSheet = await previewOf(`/sheet/${sheet.id}`);
  expect(ofSheet).toContain('"og:title" content="Bo 130, Ada 90"');
  expect(ofSheet).toContain('content="Saturday Open · Singles, Final · ');
  expect(await previewOf(`/game/${sheet.id}/${game.who}/1`)).toContain("Saturday Open · Singles, Final · Game 1");
});

test("a TV cannot be paired to a tournament that is not there", async () => {
  const { code } = bodyOf(await server.api.post("/displays", {}));
  const { body } = await server.api
    .post("/displays/claim", { code, shows: { kind: "tournament", tournamentId: "gone" } })
    .expect(404);
  expect(body.error).toMatchObject({ code: "unknown_tournament", field: "shows.tournamentId" });
});
