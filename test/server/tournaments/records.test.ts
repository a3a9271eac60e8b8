import { expect, test } from "vitest";
import { bowlingDayNow } from "../../../src/server/centre/centre.js";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { bowlOut, tournamentOf } from "./tournaments.js";

const server = useServer();
const bowlerOf = ({ entries }, name) => entries.flatMap(({ bowlers }) => bowlers).find((one) => one.name === name).id;

/** Oldest first, as "Singles 2 90 bowled". */
async function recordOf(id) {
  const games = bodyOf(await server.api.get(`/bowlers/${id}/games`)).reverse();
  return games.map(
    ({ tournament, game, score, sheetId }) =>
      `${tournament.occasion} ${game} ${score.total} ${sheetId ? "bowled" : "typed"}`,
  );
}

test("typed and bowled games count once, though later sheets repeat them, and a total that is typed over wins", async () => {
  const open = await tournamentOf(server, { stages: [{ kind: "pins", games: 3 }] }, { Ada: 180, Bo: 170 });
  const squad = await open.squad({ move: { pairs: 1, every: 1 } });
  const ada = bowlerOf(open, "Ada");
  await open.type(1, { Ada: [211], Bo: [150] });
  await bowlOut(server, (await squad.start()).sheets[0], { Ada: 9, Bo: 1 });
  const [last] = (await squad.start()).sheets;
  await bowlOut(server, last, { Ada: 8, Bo: 1 });
  expect(await recordOf(ada)).toEqual(["Singles 1 211 typed", "Singles 2 90 bowled", "Singles 3 80 bowled"]);
  const highs = bodyOf(await server.api.get("/centre/high-scores")).filter(({ bowlerId }) => bowlerId === ada);
  expect(highs.map(({ total }) => total)).toEqual([211, 90, 80]);

  await open.type(1, { Ada: [190] }, { firstGame: 2, replace: true });
  const kept = bodyOf(await server.api.post("/bowlers", { name: "Ada Lovelace" }));
  bodyOf(await server.api.post(`/bowlers/${ada}/merge`, { into: kept.id }));
  expect(await recordOf(kept.id)).toEqual(["Singles 1 211 typed", "Singles 2 190 typed", "Singles 3 80 bowled"]);
  expect(bodyOf(await server.api.get(`/bowlers/${kept.id}/statistics`)).figures).toMatchObject({
    ...{ games: 3, gamesWithBalls: 1 },
    bests: { series: [{ score: 481, leagueId: null, tournament: { id: open.id, name: "Saturday Open" } }] },
  });
  expect((await server.api.get(`/bowlers/${kept.id}/export/games.csv`)).text).toContain(
    "3,80,481,Saturday Open,Singles",
  );
});

test("a whole roll-off and a final's games count, and a two-frame roll-off does not", async () => {
  const stages = [{ kind: "pins", games: 1, advance: 3 }, { kind: "stepladder" }];
  const open = await tournamentOf(server, { stages }, { Ada: 180, Bo: 170, Cy: 160, Di: 150 });
  await open.type(1, { Ada: [200], Bo: [190], Cy: [180], Di: [180] });
  const rollOff = (body) =>
    open.api.post(`${open.eventPath}/stages/1/roll-offs`, { entryIds: ["Cy", "Di"].map(open.idOf), ...body });
  bodyOf(await rollOff({ frames: 2, scores: [[20], [20]] }));
  bodyOf(await rollOff({ frames: 10, scores: [[170], [160]] }));
  bodyOf(await open.cut(1));
  const squad = await open.squad({ stage: 2 });
  await open.type(2, { Cy: [222], Bo: [100] });
  const [final] = (await squad.start()).sheets;
  await bowlOut(server, final, { Ada: 9, Cy: 7 });
  const cy = bowlerOf(open, "Cy");
  expect(await recordOf(cy)).toEqual([
    "Singles, Qualifying 1 180 typed",
    "Singles, roll-off 1 170 typed",
    "Singles, Stepladder 1 222 typed",
    "Singles, Stepladder 2 70 bowled",
  ]);
  bodyOf(await server.api.post(`/sheets/${final.id}/close`, {}));
  const closed = bodyOf(await server.api.get("/centre/closed-sheets")).find(({ id }) => id === final.id);
  expect(closed.names.toSorted()).toEqual(["Ada", "Cy"]);
});

test("Baker games, bonus pins and a game that was cut short are nobody's", async () => {
  const stages = [{ kind: "pins", games: 1 }];
  const baker = await tournamentOf(server, { stages, entrySize: 2, baker: true }, { "Ada/Al": 180 });
  await baker.type(1, { Ada: [200] });
  const robin = await tournamentOf(server, { stages: [{ kind: "round-robin", bonus: 30 }] }, { Ada: 180, Bo: 170 });
  await robin.type(1, { Ada: [200], Bo: [100] });
  const short = await tournamentOf(server, { stages }, { Ada: 180 });
  const [sheet] = (await (await short.squad()).start()).sheets;
  await bowlOut(server, sheet, { Ada: 9 }, ({ frame }) => frame > 3);
  bodyOf(await server.api.post(`/sheets/${sheet.id}/close`, {}));
  expect(await short.table()).toEqual(["1 Ada 27"]);
  expect(await Promise.all([baker, robin, short].map((open) => recordOf(bowlerOf(open, "Ada"))))).toEqual([
    [],
    ["Singles, Round robin 1 200 typed"],
    [],
  ]);
});

test("a typed game is among the high games on the day of its squad alone", async () => {
  const open = await tournamentOf(
    server,
    { stages: [{ kind: "pins", games: 1 }] },
    { Una: 180 },
    { date: "2020-05-02" },
  );
  await open.type(1, { Una: [299] });
  const best = async () => bodyOf(await server.api.get("/centre/high-scores"))[0];
  expect((await best())?.name).not.toBe("Una");
  await open.squad({ date: await bowlingDayNow(server.house.db) });
  expect(await best()).toMatchObject({ name: "Una", total: 299 });
});
