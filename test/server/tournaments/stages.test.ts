import { expect, test } from "vitest";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { codeOf } from "../me/bowlers.js";
import { tournamentOf } from "./tournaments.js";

const server = useServer();
const FIVE = { Ada: 180, Bo: 170, Cy: 160, Di: 150, Ed: null };
const LADDER = {
  stages: [{ kind: "pins", games: 2, advance: 3 }, { kind: "stepladder" }],
  prizes: [10_000, 6000, 3000, 1001],
};
const QUALIFYING = { Ada: [200, 200], Bo: [190, 190], Cy: [180, 180], Di: [170, 170], Ed: [160, 160] };

test("handicap is dropped for each bowler and game, ties share a place and its prizes, and money needs the key", async () => {
  const event = { entrySize: 2, stages: [{ kind: "pins", games: 2 }], prizes: [9000, 4001, 2000] };
  const cup = await tournamentOf(
    server,
    event,
    { "Ada/Al": 199, "Bo/Bea": 215, "Cy/Cal": null, "Di/Dot": 150 },
    { handicap: { percent: 90, basis: 210 } },
  );
  await cup.type(1, {
    Ada: [
      [200, 200],
      [200, 200],
    ],
    Bo: [
      [209, 209],
      [209, 209],
    ],
    Cy: [
      [250, 250],
      [250, 250],
    ],
  });
  // 90% of 11 is 9.9, so 9 pins for each of four games.
  expect(await cup.table(1)).toEqual(["1 Cy / Cal 1000", "2 Ada / Al 836", "2 Bo / Bea 836", "null Di / Dot 0"]);
  expect((await cup.read("/standings")).entries.map(({ prizeCents }) => prizeCents)).toEqual([9000, 3001, 3000, 0]);
  for (const path of [cup.path, `${cup.eventPath}/standings`, `${cup.eventPath}/entries`, `${cup.eventPath}/board`]) {
    expect(JSON.stringify(bodyOf(await server.api.as(null).get(path)))).not.toMatch(/cents|prizes|"fee"/i);
  }
});

test("a cut leads to a stepladder, and those who go out keep the places that they reached", async () => {
  const open = await tournamentOf(server, LADDER, FIVE);
  await open.type(1, { Ada: [200] });
  expect(codeOf(await open.cut(1))).toBe("409 stage_unfinished");
  await open.type(1, QUALIFYING);
  await open.cut(1).expect(200);
  await open.cut(1).expect(200);
  expect(codeOf(await open.tryScores(2, { Di: [200] }))).toBe("422 not_in_stage");
  expect(
    codeOf(
      await open
        .tryScores(2, { Bo: [150], Cy: [160], Ada: [100] }, {})
        .then(() => open.tryScores(2, { Bo: [200] }, { firstGame: 2 })),
    ),
  ).toBe("422 no_such_match");
  await open.type(2, { Cy: [210] }, { firstGame: 2 });
  expect(await open.table()).toEqual(["1 Cy 370", "2 Ada 100", "3 Bo 150", "4 Di 340", "5 Ed 320"]);
  expect(await open.read("/board")).toMatchObject({ status: "over", champions: ["Cy"], flags: [] });
  expect((await open.read("/payout")).rows.map(({ name, prizeCents }) => `${name} ${prizeCents}`)).toEqual([
    "Cy 10000",
    "Ada 6000",
    "Bo 3000",
    "Di 1001",
  ]);

  await open.type(2, { Bo: [190] });
  expect(await open.read("/board")).toMatchObject({
    champions: ["Cy"],
    flags: ["Cy went on past Bo (Semi-final), but the scores no longer say so."],
  });
});

test("a tie at the cut takes a roll-off, a stated rule or the director's word", async () => {
  const level = { ...QUALIFYING, Di: [190, 170] };
  const rolled = await tournamentOf(server, LADDER, FIVE);
  await rolled.type(1, level);
  expect((await rolled.cut(1)).body.error).toEqual({
    code: "tie_at_cut",
    message: expect.stringMatching(/^Cy and Di are level on 360 for the last place\./),
  });
  const rollOff = (names, scores) =>
    rolled.api.post(`${rolled.eventPath}/stages/1/roll-offs`, { entryIds: names.map(rolled.idOf), scores });
  expect(codeOf(await rollOff(["Bo", "Di"], [[1], [2]]))).toBe("422 not_level");
  await rollOff(["Cy", "Di"], [[39], [39]]).expect(200);
  await rolled.cut(1).expect(409);
  await rollOff(["Cy", "Di"], [[48], [30]]).expect(200);
  expect(bodyOf(await rolled.cut(1)).events[0].progress[0].cut.entryIds).toEqual(["Ada", "Bo", "Cy"].map(rolled.idOf));
  expect((await rolled.table(1)).slice(2, 4)).toEqual(["3 Cy 360", "4 Di 360"]);

  const ruled = await tournamentOf(
    server,
    { stages: [{ ...LADDER.stages[0], tieBreak: "high-game" }, LADDER.stages[1]] },
    FIVE,
  );
  await ruled.type(1, level);
  expect(bodyOf(await ruled.cut(1)).events[0].progress[0].cut.entryIds.at(-1)).toBe(ruled.idOf("Di"));

  const chosen = await tournamentOf(server, LADDER, FIVE);
  await chosen.type(1, level);
  const entryIds = ["Ada", "Bo", "Cy", "Di"].map(chosen.idOf);
  expect(codeOf(await chosen.cut(1, { entryIds }))).toBe("422 reason_needed");
  expect(bodyOf(await chosen.cut(1, { entryIds, reason: "Both go on" })).events[0].progress).toMatchObject([
    { flags: [] },
    { entries: 4 },
  ]);
});

test("a correction after the cut is flagged and moves carried pins, and never who went on", async () => {
  const open = await tournamentOf(
    server,
    { stages: [LADDER.stages[0], { kind: "pins", games: 1, carry: true }] },
    FIVE,
  );
  await open.type(1, QUALIFYING);
  await open.cut(1).expect(200);
  await open.type(2, { Ada: [100], Bo: [100], Cy: [100] });
  const { events } = await open.type(1, { Cy: [100] });
  expect(events[0].progress[0].flags).toEqual([
    "A score has changed since the cut: Di would make it, and Cy would not make it. The cut stands as it was confirmed.",
  ]);
  expect(await open.table()).toEqual(["1 Ada 500", "2 Bo 480", "3 Cy 380", "4 Di 340", "5 Ed 320"]);
  expect(codeOf(await open.api.delete(`${open.eventPath}/stages/1/cut`))).toBe("409 stage_in_use");

  const [correction, , cut] = bodyOf(await open.api.get(`${open.path}/history`));
  expect(correction.summary).toBe("Changed game 1 of Cy from 180 to 100 in Singles, Qualifying.");
  expect((await open.api.post(`${open.path}/undo`, { change: cut.id })).status).toBe(422);
  expect(
    bodyOf(await open.api.post(`${open.path}/undo`, { change: correction.id })).events[0].progress[0].flags,
  ).toEqual([]);
});

test("a round robin gives bonus pins by the director's pairings, and its position round is never paired again", async () => {
  const four = { Ada: 200, Bo: 190, Cy: 180, Di: 170 };
  const open = await tournamentOf(server, { stages: [{ kind: "round-robin", bonus: 30 }] }, four);
  const rounds = ["Ada Bo,Cy Di", "Ada Cy,Bo Di", "Ada Di,Bo Cy"].map((round) =>
    round.split(",").map((pair) => pair.split(" ").map(open.idOf)),
  );
  expect(codeOf(await open.api.put(`${open.eventPath}/stages/1/pairings`, { rounds: rounds.slice(1) }))).toBe(
    "422 wrong_pairings",
  );
  await open.api.put(`${open.eventPath}/stages/1/pairings`, { rounds }).expect(200);
  expect(codeOf(await open.tryScores(1, { Ada: [200] }, { firstGame: 4 }))).toBe("422 no_such_match");
  await open.type(1, {
    Ada: [200, 200, 200, 100],
    Bo: [200, 150, 150, 150],
    Cy: [150, 210, 160, 200],
    Di: [100, 160, 100, 140],
  });
  // Before game 4: Ada 645, Cy 610, Bo 515 and Di 390. Cy and Bo win it.
  expect(await open.table()).toEqual(["1 Cy 840", "2 Ada 745", "3 Bo 695", "4 Di 530"]);
  await open.type(1, { Di: [300, 300, 300] });
  const lastRound = (await open.read("/board")).meetings.filter(({ round }) => round === 4);
  expect(lastRound.map(({ sides }) => sides.map(({ name }) => name).join(" v "))).toEqual(["Ada v Cy", "Bo v Di"]);
});

test("a bracket gives the top seeds byes, and places those who go out together by their pins", async () => {
  const open = await tournamentOf(server, { stages: [{ kind: "bracket", games: [1, 2] }] }, { ...FIVE, Ed: 140 });
  await open.type(1, { Di: [150], Ed: [160, 200, 200, 180], Ada: [190, 190], Bo: [150, 150, 180], Cy: [140, 150] });
  expect(await open.read("/board")).toMatchObject({
    status: "in-play",
    meetings: [{}, {}, {}, { title: "Final", level: true, winnerId: null }],
  });
  await open.api
    .post(`${open.eventPath}/stages/1/roll-offs`, { entryIds: ["Ed", "Bo"].map(open.idOf), scores: [[40], [38]] })
    .expect(200);
  expect(await open.table()).toEqual(["1 Ed 740", "2 Bo 480", "3 Ada 380", "4 Cy 290", "5 Di 150"]);
});

test("the best of a bowler's entries counts, divisions are paid by themselves, and all-events adds up the others", async () => {
  const divisions = [
    { name: "B", maxAverage: 165, prizes: [500] },
    { name: "A", prizes: [700] },
  ];
  const open = await tournamentOf(
    server,
    { stages: [{ kind: "pins", games: 1 }], reEntry: true, prizes: [1000, 400], divisions },
    FIVE,
    { handicap: { percent: 100, basis: 180 } },
  );
  const [ada, cy] = ["Ada", "Cy"].map((name) => ({
    bowlerId: open.entries.find((entry) => entry.name === name).bowlers[0].id,
    average: FIVE[name],
  }));
  await open.api.post(`${open.eventPath}/entries`, { entries: [{ bowlers: [ada] }] }).expect(200);
  await open.type(1, { Ada: [230], Bo: [200], Cy: [180], Di: [100], Ed: [150] });
  await open.api
    .put(`${open.eventPath}/scores`, {
      stage: 1,
      scores: [{ entryId: (await open.read("/entries"))[5].id, game: 1, pins: 250 }],
    })
    .expect(200);
  expect(
    (await open.read("/standings")).entries.map(
      ({ place, name, prizeCents, division }) => `${place} ${name} ${division?.name} ${prizeCents}`,
    ),
  ).toEqual(["1 Ada A 1700", "2 Bo A 400", "3 Cy B 500", "4 Ed A 0", "5 Di B 0", "null Ada undefined 0"]);

  const add = async (event, entries) => {
    const { id } = bodyOf(
      await open.api.post(`${open.path}/events`, { stages: [{ kind: "pins", games: 1 }], ...event }),
    ).events.at(-1);
    await open.api.post(`${open.path}/events/${id}/entries`, { entries }).expect(200);
    return `${open.path}/events/${id}`;
  };
  const doubles = await add({ name: "Doubles", entrySize: 2 }, [{ bowlers: [cy, ada] }]);
  const all = await add({ name: "All-events", entrySize: 1, allEvents: true }, [{ bowlers: [ada] }, { bowlers: [cy] }]);
  const [{ id: entryId }] = bodyOf(await open.api.get(`${doubles}/entries`));
  await open.api
    .put(`${doubles}/scores`, { stage: 1, scores: [220, 100].map((pins, seat) => ({ entryId, game: 1, seat, pins })) })
    .expect(200);
  expect(bodyOf(await open.api.get(`${all}/standings`)).entries).toMatchObject([
    { name: "Cy", total: 440 },
    { name: "Ada", total: 330 },
  ]);
  expect(codeOf(await open.api.post(`${doubles}/entries`, { entries: [{ bowlers: [ada, { name: "Flo" }] }] }))).toBe(
    "422 bowler_twice",
  );
});

test.each([
  [
    [{ kind: "pins", games: 3, advance: 8 }, { kind: "pins", games: 1, advance: 12 }, { kind: "bracket" }],
    "the cut to 12 after stage 2 is larger than its field of 8",
  ],
  [
    [{ kind: "stepladder" }, { kind: "pins", games: 1 }],
    "a stepladder leaves one winner, so it must be the last stage",
  ],
  [[{ kind: "pins", games: 3, advance: 1 }, { kind: "stepladder" }], "a stepladder needs two entries at least"],
  [
    [
      { kind: "pins", games: 3, advance: 4 },
      { kind: "bracket", games: [1, 1, 1] },
    ],
    "a bracket of 4 has 2 rounds, but games are given for 3",
  ],
])("an impossible format is refused by name: %j", async (stages, why) => {
  const { body } = await server.api
    .post("/tournaments", { name: "Open", events: [{ name: "Singles", entrySize: 1, stages }] })
    .expect(422);
  expect(body.error.message).toBe(`Singles: ${why}.`);
});

test("a cut that is larger than the field is refused", async () => {
  const open = await tournamentOf(server, LADDER, { Ada: 180, Bo: 170 });
  await open.type(1, { Ada: [1, 1], Bo: [2, 2] });
  expect((await open.cut(1)).body.error.message).toBe(
    "Singles: the cut to 3 is larger than the field of 2. Lower it first.",
  );
});

test("a roll-off settles a tie at the cut that a third entry on that total has withdrawn from", async () => {
  const open = await tournamentOf(server, LADDER, FIVE);
  await open.type(1, { ...QUALIFYING, Di: [180, 180], Ed: [180, 180] });
  bodyOf(await open.api.patch(`${open.path}/entries/${open.idOf("Cy")}`, { withdrawn: true }));
  const rollOff = { entryIds: ["Di", "Ed"].map(open.idOf), scores: [[20], [40]] };
  bodyOf(await open.api.post(`${open.eventPath}/stages/1/roll-offs`, rollOff));
  expect(bodyOf(await open.cut(1)).events[0].progress[0]).toMatchObject({
    cut: { entryIds: ["Ada", "Bo", "Ed"].map(open.idOf), reason: null },
    flags: [],
  });
});

test("a round robin is not cut until all have bowled its position round", async () => {
  const stages = [{ kind: "round-robin", bonus: 30, advance: 2 }, { kind: "stepladder" }];
  const open = await tournamentOf(server, { stages }, { Ada: 200, Bo: 190, Cy: 180, Di: 170 });
  const refusal = async () => (await open.cut(1)).body.error?.message;
  await open.type(1, { Ada: [200, 200, 200], Bo: [190, 190, 190], Cy: [180, 180, 180], Di: [170, 170, 170] });
  expect(await refusal()).toBe("Singles, Round robin is not over: nobody has a score for game 4.");
  await open.type(1, { Ada: [200], Bo: [100] }, { firstGame: 4 });
  expect(await refusal()).toMatch(/Cy has not finished/);
  await open.type(1, { Cy: [250], Di: [100] }, { firstGame: 4 });
  expect(bodyOf(await open.cut(1)).events[0].progress[0].cut.entryIds).toEqual(["Ada", "Cy"].map(open.idOf));
});

test("typing a later game does not send on one of two who are level, at a cut or in a match", async () => {
  const open = await tournamentOf(server, LADDER, FIVE);
  const rollOff = (stage, names) =>
    open.api
      .post(`${open.eventPath}/stages/${stage}/roll-offs`, { entryIds: names.map(open.idOf), scores: [[40], [30]] })
      .expect(200);
  await open.type(1, { ...QUALIFYING, Di: [190, 170] });
  expect(codeOf(await open.tryScores(2, { Cy: [150] }))).toBe("422 not_in_stage");
  await rollOff(1, ["Cy", "Di"]);
  await open.cut(1).expect(200);

  await open.type(2, { Bo: [150], Cy: [150] });
  expect((await open.tryScores(2, { Cy: [200] }, { firstGame: 2 })).body.error).toMatchObject({
    message: "Cy is level in the match before game 2. Hold its roll-off first.",
  });
  await rollOff(2, ["Cy", "Bo"]);
  await open.type(2, { Cy: [200] }, { firstGame: 2 });
  expect((await open.read("/board")).flags).toEqual([]);
});

test("a tie that comes with the games after it, as in a file, is flagged", async () => {
  const open = await tournamentOf(server, { stages: [{ kind: "stepladder" }] }, { Ada: 180, Bo: 170, Cy: 160 });
  const { events } = await open.type(1, { Bo: [150], Cy: [150, 200] });
  expect(events[0].progress[0].flags).toEqual([
    "Cy went on past Bo (Semi-final), but they are level, and have had no roll-off.",
  ]);
});

test("the history has the latest first, unless the oldest are asked for", async () => {
  const open = await tournamentOf(server, LADDER, { Ada: 180 });
  const summaries = async (query) =>
    bodyOf(await open.api.get(`${open.path}/history${query}`)).map(({ summary }) => summary);
  expect(await summaries("")).toEqual(["Entered Ada in Singles.", "Set up Saturday Open."]);
  expect(await summaries("?order=oldest")).toEqual(["Set up Saturday Open.", "Entered Ada in Singles."]);
});
