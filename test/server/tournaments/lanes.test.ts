import { expect, test } from "vitest";
import { bodyOf, until } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { bowlOn, ownLanes } from "../leagues/leagues.js";
import { codeOf } from "../me/bowlers.js";
import { bowlOut, tournamentOf } from "./tournaments.js";

const server = useServer();
const FOUR = { Ada: 180, Bo: 170, Cy: 160, Di: 150 };
const COUNTS = { Ada: 9, Bo: 8, Cy: 7, Di: 7 };
const seating = ({ lanes, lines }) => lines.map(({ name, side }) => `${name} ${lanes[side - 1]}`);

test("a squad starts in one action, and moves on a pair when that is free", async () => {
  const open = await tournamentOf(server, { stages: [{ kind: "pins", games: 2 }] }, FOUR, {
    handicap: { percent: 100, basis: 180 },
  });
  const squad = await open.squad({ pairs: 2, move: { pairs: 1 } });
  const lane = squad.firstLane;
  const [left, right] = (await squad.start()).sheets;
  expect([left, right].map(seating)).toEqual([
    [`Ada ${lane}`, `Bo ${lane + 1}`],
    [`Cy ${lane + 2}`, `Di ${lane + 3}`],
  ]);
  expect(left).toMatchObject({
    match: null,
    matchId: null,
    tournament: { name: "Saturday Open", nextLanes: [lane + 2, lane + 3] },
    lines: [{ handicap: 0 }, { handicap: 10 }],
  });
  expect(codeOf(await open.api.post(`${squad.path}/start`, {}))).toBe("409 nothing_to_start");
  expect(codeOf(await open.tryScores(1, { Ada: [200] }))).toBe("409 still_bowling");
  expect(codeOf(await server.api.post(`/sheets/${left.id}/lines`, { name: "Pat" }))).toBe("422 directors_business");

  await bowlOut(server, left, COUNTS);
  expect((await open.api.post(`${squad.path}/start`, {})).body.error.message).toMatch(/^A game is in play on lane/);
  await bowlOut(server, right, COUNTS);
  const console = server.api.as(
    bodyOf(await server.api.post("/keys", { name: "Tablet", role: "lane", lanes: [lane] })).key,
  );
  const second = bodyOf(await console.post(`${squad.path}/start`, {})).sheets;
  expect(second.map(seating)).toEqual([
    [`Cy ${lane}`, `Di ${lane + 1}`],
    [`Ada ${lane + 2}`, `Bo ${lane + 3}`],
  ]);
  expect(second[1]).toMatchObject({
    up: [{ game: 2 }, { game: 2 }],
    lines: [{ games: [{ total: 90, kind: "typed" }, {}] }, {}],
  });

  // A correction on the closed sheet reaches the one in play.
  bodyOf(
    await open.api.put(`/sheets/${left.id}/lines/${left.lines[0].id}/games/1/frames/1`, {
      balls: [{ pins: 0 }, { pins: 0 }],
    }),
  );
  expect(bodyOf(await server.api.get(`/sheets/${second[1].id}`)).lines[0].games[0].total).toBe(81);
  for (const sheet of second) await bowlOut(server, sheet, COUNTS);
  expect(await open.table()).toEqual(["1 Di 200", "2 Bo 180", "2 Cy 180", "4 Ada 171"]);
  expect(codeOf(await open.tryScores(1, { Ada: [200] }))).toBe("409 would_replace_balls");
  await open.type(1, { Ada: [200] }, { replace: true });
  expect((await open.table())[0]).toBe("1 Ada 290");
});

test("a squad that overfills its lanes is refused by name", async () => {
  const open = await tournamentOf(server, { stages: [{ kind: "pins", games: 1 }] }, FOUR);
  const { squads } = bodyOf(
    await open.api.post(`${open.path}/squads`, {
      name: "Noon",
      eventId: open.eventId,
      firstLane: 1,
      lastLane: 2,
      perLane: 1,
    }),
  );
  expect((await open.api.post(`${open.path}/squads/${squads[0].id}/lanes`, {})).body.error.message).toMatch(
    /^Noon would overfill its lanes: 1 to 2 hold 2 entries, not 4\./,
  );
  const put = (name) =>
    open.api.patch(`${open.path}/entries/${open.idOf(name)}`, { start: { stage: 1, squadId: squads[0].id, lane: 1 } });
  expect([await put("Ada"), await put("Bo")].map(codeOf)).toEqual(["200", "422 squad_overfull"]);
});

test("the board moves with each ball, and is fair to those who have bowled fewer frames", async () => {
  const open = await tournamentOf(
    server,
    { stages: [{ kind: "pins", games: 2, advance: 2 }, { kind: "stepladder" }], prizes: [3, 2, 1] },
    FOUR,
  );
  const squad = await open.squad({ pairs: 2 });
  await open.type(1, { Cy: [150, 150], Di: [100, 100] });
  const tv = server.display();
  await tv.watch(`tournament:${open.id}`);
  const [sheet] = (await squad.start()).sheets;
  await bowlOut(server, sheet, { Ada: 10, Bo: 1 }, ({ frame }) => frame > 3);

  // The field averages 125 a game. Ada has 60 in three frames, and 17 frames to come at 12.5.
  await until(() =>
    expect(tv.heard.view.at(-1).view.boards[0]).toMatchObject({
      ...{ byPace: true, cutAfter: 2, cashAfter: 3 },
      rows: [
        { name: "Cy", total: 300, pace: 300, frames: 20, toCut: null },
        { name: "Ada", total: 60, pace: 273, frames: 3, toCut: 157, onLanes: true },
        { name: "Bo", total: 3, pace: 216, toCut: 271, toCash: 198 },
        { name: "Di", total: 200 },
      ],
    }),
  );
  expect((await open.table(1))[0]).toBe("1 Cy 300");
});

test("a roll-off and a final are bowled on the lanes, with chances and what the last bowler needs", async () => {
  const open = await tournamentOf(
    server,
    {
      stages: [
        { kind: "pins", games: 1, advance: 2 },
        { kind: "stepladder", games: [2] },
      ],
    },
    FOUR,
  );
  await open.type(1, { Ada: [200], Bo: [180], Cy: [180], Di: [100] });
  const { firstLane } = await ownLanes(server);
  await open.api
    .post(`${open.eventPath}/stages/1/roll-offs`, {
      entryIds: ["Bo", "Cy"].map(open.idOf),
      lanes: [firstLane, firstLane + 1],
    })
    .expect(200);
  const { sheet: rollOff } = bodyOf(await server.api.get(`/lanes/${firstLane}`));
  expect(rollOff.up).toMatchObject([{ frame: 9 }, { frame: 9 }]);
  await open.cut(1).expect(409);
  await bowlOut(server, rollOff, { Bo: 7, Cy: 9 });
  expect((await open.read("/board")).rollOffs).toMatchObject([
    {
      entries: [
        { name: "Bo", total: 14 },
        { name: "Cy", total: 18 },
      ],
    },
  ]);
  await open.cut(1).expect(200);

  const [final] = (await (await open.squad({ stage: 2 })).start()).sheets;
  expect(final.match).toMatchObject({
    occasion: "Singles, Final",
    sides: [{ team: "Ada" }, { team: "Cy" }],
    chance: { series: [expect.any(Number), expect.any(Number)] },
  });
  // Ada has 90 and 50. Cy has 50 and 81 before the last frame, so leads the game and trails the match.
  const cy = final.lines[1].id;
  const pinsFor = ({ newRack, game }, name) => (!newRack ? 0 : (name === "Ada") === (game === 1) ? 9 : 5);
  const late = await bowlOn(
    server.api,
    final.id,
    pinsFor,
    ({ line, game, frame }) => line === cy && game === 2 && frame === 10,
  );
  expect(late.match).toMatchObject({ leader: 1, lead: 9, decided: false, needs: { line: cy, total: 91 } });
  const over = await bowlOut(server, final, { Cy: 10 });
  expect(over.match.sides.map(({ points }) => points)).toEqual([0, 1]);
  expect((await open.read("/board")).champions).toEqual(["Cy"]);
  expect(JSON.stringify(await server.house.db.sheet.findMany({ where: { ownerId: open.id } }))).not.toContain("Ada");
});

test("a round robin and a Baker squad go on the lanes, and a sheet that is closed early scores what was bowled", async () => {
  const robin = await tournamentOf(
    server,
    { stages: [{ kind: "round-robin", bonus: 30, positionRound: false }] },
    { Ada: 180, Bo: 170, Cy: 160 },
  );
  const squad = await robin.squad({ pairs: 2 });
  for (let game = 1; game <= 3; game++)
    for (const sheet of (await squad.start()).sheets) await bowlOut(server, sheet, COUNTS);
  expect(await robin.table()).toEqual(["1 Ada 330", "2 Bo 270", "3 Cy 210"]);

  const baker = await tournamentOf(
    server,
    { entrySize: 2, baker: true, stages: [{ kind: "pins", games: 2 }] },
    { "Ada/Al": 150 },
    { handicap: { percent: 100, basis: 160 } },
  );
  const [sheet] = (await (await baker.squad()).start()).sheets;
  expect(sheet.up).toMatchObject([{ bowler: "Ada" }]);
  await bowlOut(server, sheet, { "Team 1": 9 }, ({ frame }) => frame > 4);
  await baker.api.post(`/sheets/${sheet.id}/close`, {}).expect(200);
  expect(await baker.table()).toEqual(["1 Ada / Al 46"]);
});

test("a pair's code types its own entries' totals, until the cut", async () => {
  const open = await tournamentOf(
    server,
    { stages: [{ kind: "pins", games: 1, advance: 2 }, { kind: "stepladder" }] },
    FOUR,
  );
  const squad = await open.squad({ pairs: 2 });
  const [old] = bodyOf(await open.api.post(`${squad.path}/codes`, {}));
  const [{ key }] = bodyOf(await open.api.post(`${squad.path}/codes`, {}));
  const type = (secret, name, pins, was) =>
    server.api
      .as(secret)
      .put(`${open.eventPath}/scores`, { stage: 1, scores: [{ entryId: open.idOf(name), game: 1, pins, was }] });
  const answers = [
    await type(old.key, "Ada", 200),
    await type(key, "Cy", 200),
    await type(key, "Ada", 200, null),
    await type(key, "Ada", 190, null),
  ];
  expect(answers.map(codeOf)).toEqual(["401 wrong_key", "403 forbidden", "200", "409 score_changed"]);
  expect(JSON.stringify(answers[2].body)).not.toMatch(/prizes/);
  await open.type(1, { Bo: [150], Cy: [140], Di: [130] });
  await open.cut(1).expect(200);
  expect(codeOf(await type(key, "Ada", 201))).toBe("403 forbidden");
});
