// Days that do not go to plan.
import { expect, test } from "vitest";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { ownLanes } from "../leagues/leagues.js";
import { codeOf } from "../me/bowlers.js";
import { bowlOut, tournamentOf } from "./tournaments.js";

const server = useServer();
const TWO = { Ada: 180, Bo: 170 };
const FOUR = { ...TWO, Cy: 160, Di: 150 };
const ONE_GAME = [{ kind: "pins", games: 1 }];
const LADDER = [{ kind: "pins", games: 1, advance: 2 }, { kind: "stepladder" }];
const IN_ORDER = { Ada: [220], Bo: [200], Cy: [190], Di: [100] };

const edit = (open, name, body) => open.api.patch(`${open.path}/entries/${open.idOf(name)}`, body).expect(200);
const flags = async (open) => (await open.whole()).events[0].progress.flatMap((stage) => stage.flags);
const isFinal = async (open) => (await open.read("/payout")).final;
const lastChange = async (open) => bodyOf(await open.api.get(`${open.path}/history`))[0].id;
const undo = (open, change) => open.api.post(`${open.path}/undo`, { change });
const lock = (open) => open.api.patch(open.path, { locked: true });
const rollOff = (open, names, body) =>
  open.api.post(`${open.eventPath}/stages/1/roll-offs`, { entryIds: names.map(open.idOf), ...body });
/** As "Ada typed bowled". */
const seatings = ({ sheets }) =>
  sheets.map(({ lines }) =>
    lines.map(({ name, games }) => [name, ...games.map(({ kind = "bowled" }) => kind)].join(" ")),
  );

/** Gives a function that types the new entry's game. */
async function enterAgain(open, name) {
  const [{ id: bowlerId }] = open.entries.find(({ id }) => id === open.idOf(name)).bowlers;
  bodyOf(await open.api.post(`${open.eventPath}/entries`, { entries: [{ bowlers: [{ bowlerId }] }] }));
  const entryId = (await open.read("/entries")).at(-1).id;
  return (pins) =>
    open.api.put(`${open.eventPath}/scores`, { stage: 1, scores: [{ entryId, game: 1, pins }] }).expect(200);
}

test("an entry with a lane holds up the cut and the prizes until it has bowled or withdrawn", async () => {
  for (const stages of [ONE_GAME, LADDER]) {
    const open = await tournamentOf(server, { stages }, FOUR);
    const isOver = async () => (stages === LADDER ? (await open.cut(1)).ok : isFinal(open));
    await open.squad({ pairs: 2 });
    await open.type(1, { Ada: [100], Bo: [90], Cy: [80] });
    expect(await isOver()).toBe(false);
    await edit(open, "Di", { withdrawn: true });
    expect(await isOver()).toBe(true);
  }
});

test("a roll-off in play holds up the prizes and the lock, and a lock ends a final that was never bowled", async () => {
  const tied = await tournamentOf(server, { stages: ONE_GAME }, TWO);
  await tied.type(1, { Ada: [200], Bo: [200] });
  expect(codeOf(await rollOff(tied, ["Ada", "Bo"], { scores: [[61], [20]] }))).toBe("422 bad_score");
  const { firstLane } = await ownLanes(server);
  bodyOf(await rollOff(tied, ["Ada", "Bo"], { lanes: [firstLane, firstLane + 1] }));
  expect([await isFinal(tied), codeOf(await lock(tied))]).toEqual([false, "409 still_bowling"]);

  const cut = await tournamentOf(server, { stages: LADDER }, FOUR);
  await cut.type(1, IN_ORDER);
  bodyOf(await cut.cut(1));
  bodyOf(await lock(cut));
  expect(await isFinal(cut)).toBe(true);
});

test("one entry's typed games do not make the rest of its pair miss theirs", async () => {
  const open = await tournamentOf(server, { stages: [{ kind: "pins", games: 2 }] }, FOUR);
  const squad = await open.squad({ pairs: 2, move: { pairs: 1 } });
  await open.type(1, { Ada: [200] });
  expect(seatings(await squad.start())).toEqual([["Bo bowled"], ["Cy bowled", "Di bowled"]]);
});

test("those who move apart wait for a pair that started late", async () => {
  const counts = { Ada: 9, Bo: 8, Cy: 7, Di: 6, Ed: 5, Flo: 4 };
  const open = await tournamentOf(server, { stages: [{ kind: "pins", games: 2 }] }, counts);
  const squad = await open.squad({ pairs: 3, move: { pairs: 1, apart: true } });
  const walkIn = await server.api.open(squad.firstLane + 2);
  await server.api.bowl(squad.firstLane + 2, 3);
  for (const sheet of (await squad.start()).sheets) await bowlOut(server, sheet, counts);
  bodyOf(await server.api.post(`/sheets/${walkIn.id}/close`, {}));
  expect(seatings(await squad.start())).toEqual([["Cy bowled", "Di bowled"]]);
});

test("a pair is no longer told to move once its next game has been typed", async () => {
  const open = await tournamentOf(server, { stages: [{ kind: "pins", games: 2 }] }, TWO);
  const squad = await open.squad({ pairs: 2, move: { pairs: 1 } });
  const [sheet] = (await squad.start()).sheets;
  await bowlOut(server, sheet, { Ada: 9, Bo: 5 });
  const nextLanes = async () => bodyOf(await server.api.get(`/sheets/${sheet.id}`)).tournament.nextLanes;
  await open.type(1, { Ada: [200] }, { firstGame: 2 });
  expect(await nextLanes()).toEqual([squad.firstLane + 2, squad.firstLane + 3]);
  await open.type(1, { Bo: [200] }, { firstGame: 2 });
  expect(await nextLanes()).toBeUndefined();
});

test("a bowler who leaves in mid-game keeps the frames that they bowled", async () => {
  const open = await tournamentOf(server, { stages: ONE_GAME }, TWO);
  const [sheet] = (await (await open.squad()).start()).sheets;
  await bowlOut(server, sheet, { Ada: 9, Bo: 5 }, ({ frame }) => frame > 7);
  bodyOf(await open.api.put(`/sheets/${sheet.id}/lines/${sheet.lines[0].id}/games/1/kind`, { kind: "out" }));
  await bowlOut(server, sheet, { Bo: 5 });
  expect(await open.table()).toEqual(["1 Ada 63", "2 Bo 50"]);
});

test("a bowled game cannot be made blank, and one that was typed over comes back as its sheet now has it", async () => {
  const open = await tournamentOf(server, { stages: ONE_GAME }, TWO);
  const [sheet] = (await (await open.squad()).start()).sheets;
  await bowlOut(server, sheet, { Ada: 9, Bo: 5 });
  expect(codeOf(await open.tryScores(1, { Ada: [null] }, { replace: true }))).toBe("422 bowled_here");
  await open.type(1, { Bo: [200] }, { replace: true });
  const frame = `/sheets/${sheet.id}/lines/${sheet.lines[1].id}/games/1/frames/1`;
  bodyOf(await open.api.put(frame, { balls: [{ pins: 0 }, { pins: 0 }] }));
  bodyOf(await undo(open, await lastChange(open)));
  expect(await open.table()).toEqual(["1 Ada 90", "2 Bo 45"]);
});

test("a re-entry that a correction makes the better one gets no second place", async () => {
  const open = await tournamentOf(server, { stages: LADDER, reEntry: true }, FOUR);
  const typeSecond = await enterAgain(open, "Ada");
  await open.type(1, IN_ORDER);
  await typeSecond(215);
  bodyOf(await open.cut(1));
  await open.type(2, { Ada: [200], Bo: [150] });
  await typeSecond(225);
  expect(await open.table()).toEqual(["1 Ada 200", "2 Bo 150", "3 Cy 190", "4 Di 100", "null Ada 225"]);
  expect(await flags(open)).toEqual([]);
});

test("all-events passes over an entry that was never bowled", async () => {
  const open = await tournamentOf(server, { stages: ONE_GAME, reEntry: true }, TWO);
  const all = { name: "All", entrySize: 1, allEvents: true, stages: ONE_GAME };
  const path = `${open.path}/events/${bodyOf(await open.api.post(`${open.path}/events`, all)).events[1].id}`;
  bodyOf(
    await open.api.post(`${path}/entries`, { entries: [{ bowlers: [{ bowlerId: open.entries[0].bowlers[0].id }] }] }),
  );
  await (
    await enterAgain(open, "Ada")
  )(250);
  expect(bodyOf(await open.api.get(`${path}/standings`)).entries).toMatchObject([{ place: 1, total: 250 }]);
});

test("a no-show in a bracket has no place", async () => {
  const open = await tournamentOf(server, { stages: [{ kind: "bracket" }] }, FOUR);
  await edit(open, "Di", { withdrawn: true });
  await open.type(1, { Bo: [200], Cy: [190] });
  expect((await open.table()).slice(2)).toEqual(["3 Cy 190", "null Di 0"]);
});

test("an undo cannot change what scores stand on", async () => {
  const bracket = await tournamentOf(server, { stages: [{ kind: "bracket" }] }, FOUR);
  await edit(bracket, "Di", { bowlers: [{ bowlerId: bracket.entries[3].bowlers[0].id, average: 175 }] });
  const reseeded = await lastChange(bracket);
  await bracket.type(1, IN_ORDER);
  expect(codeOf(await undo(bracket, reseeded))).toBe("409 stage_in_use");

  const open = await tournamentOf(server, { stages: ONE_GAME }, TWO);
  await edit(open, "Bo", { bowlers: [{ name: "Sub" }] });
  const swapped = await lastChange(open);
  bodyOf(await open.api.patch(open.path, { discipline: "candlepin" }));
  const switched = await lastChange(open);
  await (await open.squad()).start();
  expect([await undo(open, swapped), await undo(open, switched)].map(codeOf)).toEqual([
    "422 has_scores",
    "409 stage_in_use",
  ]);
});

test("a cut that the director made in a tie is flagged by a correction, and not by a withdrawal", async () => {
  const open = await tournamentOf(server, { stages: LADDER }, FOUR);
  await open.type(1, { ...IN_ORDER, Cy: [200] });
  bodyOf(await open.cut(1, { entryIds: ["Ada", "Bo"].map(open.idOf), reason: "By a toss" }));
  await edit(open, "Cy", { withdrawn: true });
  expect(await flags(open)).toEqual([]);
  await open.type(1, { Bo: [150] });
  expect(await flags(open)).toEqual([expect.stringContaining("Cy would make it, and Bo would not make it")]);
});

test("a cut by squad names an entry that has none", async () => {
  const open = await tournamentOf(server, { stages: [{ ...LADDER[0], bySquad: true }, LADDER[1]] }, FOUR);
  await open.squad();
  await edit(open, "Di", { start: { stage: 1, squadId: null, lane: null } });
  await open.type(1, IN_ORDER);
  expect((await open.cut(1)).body.error.message).toBe("The cut is by squad, so put Di in one first.");
});

test("a match that a correction makes level is flagged until it is rolled off", async () => {
  const open = await tournamentOf(server, { stages: [{ kind: "stepladder" }] }, { ...TWO, Cy: 160 });
  await open.type(1, { Bo: [200, 200], Cy: [190] });
  await open.type(1, { Cy: [200] });
  expect(await flags(open)).toEqual([expect.stringMatching(/^Bo went on past Cy .* they are level/)]);
  bodyOf(await rollOff(open, ["Bo", "Cy"], { scores: [[30], [10]] }));
  expect(await flags(open)).toEqual([]);
});

test("a final's sheet cannot be reopened once the cut has been made again without its bowlers", async () => {
  const open = await tournamentOf(server, { stages: LADDER }, FOUR);
  await open.type(1, IN_ORDER);
  bodyOf(await open.cut(1));
  const finals = await open.squad({ stage: 2 });
  expect(codeOf(await open.api.post(`${finals.path}/codes`, {}))).toBe("422 no_lanes_to_give");
  const [sheet] = (await finals.start()).sheets;
  bodyOf(await server.api.post(`/sheets/${sheet.id}/close`, {}));
  bodyOf(await open.api.delete(`${open.eventPath}/stages/1/cut`));
  await open.type(1, { Cy: [210] });
  bodyOf(await open.cut(1));
  expect(codeOf(await server.api.post(`/sheets/${sheet.id}/reopen`, {}))).toBe("422 not_in_stage");
});
