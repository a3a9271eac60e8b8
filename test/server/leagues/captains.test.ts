import { expect, onTestFinished, test } from "vitest";
import { bodyOf } from "../../support/client.js";
import { freshPlace } from "../../support/databases.js";
import { startTestServer, useServer } from "../../support/server.js";
import { expectFreshStandings, leagueOf, ownLanes, today } from "./leagues.js";

const server = useServer();
const doubles = { Owls: { Ada: 150, Bo: 160 }, Jays: { Cy: 140, Di: 170 } };

/** The first match of a new league, as the phone with its key sees it. Side 1 is the Owls. */
async function matchOnAPhone(settings = {}, teams = doubles, on = server) {
  const league = await leagueOf(on, teams, { substitutes: [{ name: "Sue", enteringAverage: 120 }], ...settings });
  const { id } = (await league.sideOf(1, "Owls")).match;
  const path = `/matches/${id}`;
  const makeKey = async () => bodyOf(await on.api.post("/keys", { name: "Recap", role: "match", matchId: id })).key;
  const key = await makeKey();
  const phone = on.api.as(key);
  const who = async (name) => {
    const known = await league.bowler(name);
    return known ? { bowlerId: known.id } : name === "Vacant" ? {} : { name };
  };
  const type = async (side, game, slot, name, score, more = {}) =>
    phone.put(`${path}/sides/${side}/games/${game}/slots/${slot}`, { ...(await who(name)), score, ...more });
  return {
    ...{ league, path, phone, key, makeKey, type, who },
    /** A name with a ! is absent. */
    async lineUp(side, names, more = {}) {
      const slots = [];
      for (const name of names)
        slots.push({ ...(await who(name.replace("!", ""))), ...(name.endsWith("!") && { absent: true }) });
      return phone.put(`${path}/sides/${side}/lineup`, { slots, ...more });
    },
    rows: async (side) =>
      bodyOf(await phone.get(path)).sides[side - 1].lines.map(({ name, games }) =>
        [name, ...games.map((game) => game?.typed ?? ".")].join(" "),
      ),
    /** Who has a slot of the Owls in each game. */
    async holders(slot) {
      const { sides, match } = bodyOf(await phone.get(`${path}/recap`));
      return sides[0].seats.map((row) => match.sides[0].lines[row[slot - 1]].name).join(" ");
    },
    async finish() {
      await league.recap(1, "Owls", "Ada 150 150 150", "Bo 160 160 160");
      await league.recap(1, "Jays", "Cy 140 140 140", "Di 100 100 100");
    },
    sign: (side, more) => phone.post(`${path}/sign`, { side, ...more }),
    async signatures() {
      const { sides, sealed } = bodyOf(await phone.get(path));
      return [...sides.map(({ signed }) => signed), sealed];
    },
  };
}

const refusal = ({ status, body }) => `${status} ${body.error?.code}`;

test("all twelve scores sent at once from two phones are kept, and the table moves with each game", async () => {
  const { league, type, rows } = await matchOnAPhone();
  const seats = [
    [1, 1, "Ada"],
    [1, 2, "Bo"],
    [2, 1, "Cy"],
    [2, 2, "Di"],
  ];
  const bowl = (game) => seats.map(([side, slot, name]) => type(side, game, slot, name, 200 - 50 * side + game));
  (await Promise.all(bowl(1))).forEach(bodyOf);
  expect(await league.table()).toEqual(["Owls 1-0-0", "Jays 0-1-0"]);
  (await Promise.all([...bowl(3), ...bowl(2)])).forEach(bodyOf);
  expect(await rows(1)).toEqual(["Ada 151 152 153", "Bo 151 152 153"]);
  expect(await league.table()).toEqual(["Owls 4-0-0", "Jays 0-4-0"]);
  await expectFreshStandings(server, league.id);

  bodyOf(await type(1, 1, 1, "Ada", 115));
  expect(
    (await league.read("/history"))
      .slice(1)
      .map(({ summary }) => summary)
      .sort(),
  ).toEqual([
    "Corrected the scores of Owls in week 1: Ada, game 1, from 151 to 115.",
    "Typed the games of Jays in week 1 one by one.",
    "Typed the games of Owls in week 1 one by one.",
  ]);
});

test("two phones may agree on a score, but neither overwrites one that it has not seen", async () => {
  const { type, who, rows } = await matchOnAPhone();
  const was = { ...(await who("Ada")), typed: "" };
  bodyOf(await type(1, 1, 1, "Ada", 167, { was }));
  bodyOf(await type(1, 1, 1, "Ada", "167", { was }));
  const { body } = await type(1, 1, 1, "Ada", 176, { was });
  expect(body.error).toMatchObject({ code: "score_changed", message: expect.stringContaining("Ada 167") });
  expect(await rows(1)).toEqual(["Ada 167 . .", "Bo . . ."]);
});

test("a score follows its bowler when another phone has changed the order, and is refused if they are out", async () => {
  const { type, lineUp, who, rows } = await matchOnAPhone();
  const seeing = async (name) => ({ was: { ...(await who(name)), typed: "" } });
  bodyOf(await lineUp(1, ["Sue", "Ada"]));
  bodyOf(await type(1, 1, 1, "Ada", 167, await seeing("Ada")));
  expect(refusal(await type(1, 1, 2, "Bo", 120, await seeing("Bo")))).toBe("409 lineup_changed");
  expect(await rows(1)).toEqual(["Sue . . .", "Ada 167 . ."]);
  expect(refusal(await lineUp(1, ["Ada", "Bo"], { was: [null, null] }))).toBe("409 lineup_changed");
  expect(refusal(await lineUp(1, ["Sue", "Bo"]))).toBe("422 has_scores");
  expect(refusal(await lineUp(1, ["Ada"]))).toBe("422 wrong_lineup");
  expect(refusal(await lineUp(1, ["Ada", "Ada"]))).toBe("422 bowler_twice");
});

test("a new substitute comes in for game 2 with an average, and is made once", async () => {
  const { league, type, phone, path, rows } = await matchOnAPhone();
  bodyOf(await type(1, 1, 1, "Ada", 150));
  for (const game of [2, 3]) {
    bodyOf(
      await phone.put(`${path}/sides/1/games/${game}/slots/1`, {
        name: "Zed",
        newcomer: "z",
        enteringAverage: 200,
        score: 180,
      }),
    );
  }
  expect(await rows(1)).toEqual(["Ada 150 . .", "Zed . 180 180", "Bo . . ."]);
  expect((await league.sideOf(1, "Owls")).lines[1]).toMatchObject({ average: 200, handicap: 18, substitute: true });

  bodyOf(await type(1, 1, 2, "Sue", 99, { enteringAverage: 10 }));
  expect(await league.bowler("Sue")).toMatchObject({ enteringAverage: 120 });
});

test("a newcomer is never taken for a teammate of the same name", async () => {
  const { league, lineUp, phone, path, rows } = await matchOnAPhone();
  bodyOf(await lineUp(1, ["Bo", "Ada"]));
  bodyOf(await phone.put(`${path}/sides/1/games/1/slots/1`, { name: "Ada", newcomer: "a", score: 88 }));
  expect(await rows(1)).toEqual(["Ada 88 . .", "Ada . . ."]);
  expect((await league.read()).substitutes.map(({ name }) => name)).toEqual(["Ada", "Sue"]);
});

test("a substitute who is down for a later game is known to every phone before they have a score", async () => {
  const { type, who, rows, holders } = await matchOnAPhone();
  bodyOf(await type(1, 2, 1, "Sue", null));
  expect(await holders(1)).toBe("Ada Sue Sue");
  const was = { ...(await who("Ada")), typed: "" };
  expect(refusal(await type(1, 2, 1, "Ada", 177, { was }))).toBe("409 lineup_changed");
  bodyOf(await type(1, 2, 1, "Sue", 177));
  bodyOf(await type(1, 1, 1, "Ada", 150, { was }));
  expect(await rows(1)).toEqual(["Ada 150 . .", "Sue . 177 .", "Bo . . ."]);
});

test("a pick for game 1 holds against a bowler with later scores, and outlasts a cleared score", async () => {
  const { type, holders } = await matchOnAPhone();
  bodyOf(await type(1, 2, 1, "Ada", 150));
  bodyOf(await type(1, 1, 1, "Sue", null));
  expect(await holders(1)).toBe("Sue Ada Ada");
  bodyOf(await type(1, 1, 1, "Sue", 99));
  bodyOf(await type(1, 1, 1, "Sue", null));
  expect(await holders(1)).toBe("Sue Ada Ada");
});

test("a bowler can be picked for two games, and a cleared score is not a pick", async () => {
  const { type, holders } = await matchOnAPhone();
  bodyOf(await type(1, 3, 1, "Ada", 150));
  bodyOf(await type(1, 3, 1, "Ada", null));
  bodyOf(await type(1, 2, 1, "Sue", null));
  expect(await holders(1)).toBe("Ada Sue Sue");
  bodyOf(await type(1, 3, 1, "Ada", null));
  bodyOf(await type(1, 3, 2, "Sue", null));
  expect([await holders(1), await holders(2)]).toEqual(["Ada Sue Ada", "Bo Bo Sue"]);
});

test("a pick outlasts the secretary's typing, an absence, a new order and a false start", async () => {
  const { league, type, lineUp, holders, rows } = await matchOnAPhone(await ownLanes(server));
  bodyOf(await type(1, 2, 1, "Sue", null));
  bodyOf(await lineUp(1, ["Ada!", "Bo"]));
  expect([await holders(1), await rows(1)]).toEqual(["Ada Sue Sue", ["Ada a . .", "Sue . . .", "Bo . . ."]]);
  bodyOf(await lineUp(1, ["Bo", "Ada"]));
  expect(await holders(2)).toBe("Ada Sue Sue");
  const [falseStart] = await league.start(1);
  bodyOf(await server.api.post(`/sheets/${falseStart.id}/close`, {}));
  expect(await holders(2)).toBe("Ada Sue Sue");
  const { path, lines } = await league.sideOf(1, "Owls");
  const typed = lines.map(({ bowlerId, name, slot }) => ({
    bowlerId,
    slot,
    games: [{ Bo: 160, Ada: "a" }[name] ?? null],
  }));
  bodyOf(await server.api.put(`${path}/scores`, { lines: typed }));
  expect(await holders(2)).toBe("Ada Sue Sue");
});

test("a substitute for a late bowler leaves alone that bowler's later absence", async () => {
  const { type, rows } = await matchOnAPhone();
  for (const [game, score] of ["a", 150, "a"].entries()) bodyOf(await type(1, game + 1, 1, "Ada", score));
  bodyOf(await type(1, 1, 1, "Sue", 99));
  expect(await rows(1)).toEqual(["Ada . 150 a", "Sue 99 . .", "Bo . . ."]);
});

test("an absence that completes a game fills in its vacancy", async () => {
  const { type, lineUp, rows } = await matchOnAPhone({ teamSize: 3 });
  bodyOf(await type(1, 1, 1, "Ada", 150));
  bodyOf(await lineUp(1, ["Ada", "Bo!", "Vacant"]));
  expect(await rows(1)).toEqual(["Ada 150 . .", "Bo a a a", "Vacant v . ."]);
});

test("once a game is over the lineup cannot rewrite it, and only later absences can be set", async () => {
  const { league, type, lineUp, rows } = await matchOnAPhone({ rules: { points: { bowlerGame: 1 } } });
  bodyOf(await lineUp(1, ["Ada!", "Bo"]));
  for (const [side, slot, name] of [
    [1, 2, "Bo"],
    [2, 1, "Cy"],
    [2, 2, "Di"],
  ])
    bodyOf(await type(side, 1, slot, name, 150));
  const table = await league.table();
  expect(refusal(await lineUp(1, ["Sue", "Bo"]))).toBe("409 lineup_stands");
  expect(refusal(await lineUp(2, ["Di", "Cy"]))).toBe("409 lineup_stands");
  bodyOf(await type(1, 2, 1, "Sue", null));
  bodyOf(await lineUp(1, ["Sue", "Bo!"]));
  expect([await rows(1), await league.table()]).toEqual([["Ada a . .", "Sue . . .", "Bo 150 a a"], table]);
});

test("an absence from one game outlasts a change of order, and the bowler's other scores", async () => {
  const { type, lineUp, rows } = await matchOnAPhone();
  bodyOf(await type(1, 3, 1, "Ada", "a"));
  bodyOf(await type(1, 2, 2, "Bo", "a"));
  bodyOf(await lineUp(1, ["Bo", "Ada"]));
  bodyOf(await type(1, 1, 2, "Ada", 150));
  expect(await rows(1)).toEqual(["Bo . a .", "Ada 150 . a"]);
});

test("the key leaves alone games of another day, and other teams' bowlers", async () => {
  const { league, path, phone, type, who } = await matchOnAPhone(
    {},
    { ...doubles, Larks: { Ed: 150 }, Wrens: { Flo: 150 } },
  );
  await server.api
    .put(`${path}/sides/1/scores`, { lines: [{ ...(await who("Ada")), games: [150], date: "2126-08-30" }] })
    .expect(200);
  await phone.put(`${path}/sides/1/scores`, { lines: [] }).expect(403);
  expect((await type(1, 1, 1, "Ada", 200)).status).toBe(403);
  await league.recap(1, "Larks", "Ed 150 . .", "Sue 150 . .");
  for (const name of ["Flo", "Cy", "Sue"]) expect((await type(1, 1, 2, name, 12)).status, name).toBe(403);
  expect(bodyOf(await phone.get(`${path}/recap`)).sides[0].eligible.map(({ name }) => name)).toEqual(["Ada", "Bo"]);
  bodyOf(await type(1, 1, 2, "Bo", 160));
});

test("a signature that was cleared stays so when the league is deleted and brought back", async () => {
  const { league, type, sign, signatures, finish } = await matchOnAPhone();
  await finish();
  bodyOf(await sign(1));
  bodyOf(await type(2, 1, 2, "Di", 299));
  await server.api.delete(league.path).expect(204);
  const change = (await league.read("/history")).at(-1).id;
  bodyOf(await server.api.post(`${league.path}/undo`, { change }));
  expect(await signatures()).toEqual([false, false, false]);
});

test("a game that was typed under the wrong name moves to the right one", async () => {
  const { type, rows } = await matchOnAPhone();
  bodyOf(await type(1, 1, 1, "Ada", 150));
  bodyOf(await type(1, 1, 2, "Bo", 160));
  expect(refusal(await type(1, 1, 1, "Bo", 150))).toBe("422 bowler_twice");
  bodyOf(await type(1, 1, 1, "Sue", 150));
  expect(await rows(1)).toEqual(["Sue 150 . .", "Bo 160 . ."]);
});

test("an absence given days ahead begins nothing, and ends when the bowler turns up", async () => {
  const { league, type, lineUp, rows, finish, phone, path } = await matchOnAPhone();
  expect(bodyOf(await lineUp(1, ["Bo", "Ada!"])).status).toBe("upcoming");
  expect(await league.read()).toMatchObject({ week: 1, nextWeek: 1 });
  bodyOf(await type(1, 1, 1, "Bo", 160));
  bodyOf(await type(1, 2, 2, "Ada", 150));
  expect(await rows(1)).toEqual(["Bo 160 . .", "Ada a 150 ."]);
  bodyOf(await lineUp(1, ["Bo", "Ada"]));
  expect(await rows(1)).toEqual(["Bo 160 . .", "Ada a 150 ."]);

  await finish();
  const next = await league.sideOf(2, "Owls");
  bodyOf(
    await server.api.put(`${next.path}/lineup`, { slots: [{ bowlerId: next.lines[0].bowlerId, absent: true }, {}] }),
  );
  expect(await league.read("/standings")).toMatchObject({ week: 1, status: "finished" });
  expect(bodyOf(await phone.get(path)).status).toBe("finished");
});

test("nobody has to type a vacancy, and a bad score changes nothing", async () => {
  const { type, rows } = await matchOnAPhone({ teamSize: 2 }, { Owls: { Ada: 150 }, Jays: doubles.Jays });
  for (const [score, code] of [
    [301, "score_too_high"],
    ["abc", "bad_score"],
    ["p150", "bad_score"],
  ]) {
    expect(refusal(await type(1, 1, 1, "Newcomer", score))).toBe(`422 ${code}`);
  }
  expect(refusal(await type(1, 4, 1, "Ada", 150))).toBe("404 unknown_game");
  expect(refusal(await type(1, 1, 3, "Ada", 150))).toBe("404 unknown_line");
  bodyOf(await type(1, 1, 1, "Ada", 150));
  expect(await rows(1)).toEqual(["Ada 150 . .", "Vacant v . ."]);
  bodyOf(await type(1, 2, 2, "Sue", 110));
  expect(await rows(1)).toEqual(["Ada 150 . .", "Vacant v . .", "Sue . 110 ."]);
});

test("a change clears a signature, two stop the key, and only reopening starts it again", async () => {
  const { league, path, type, sign, signatures, finish, phone } = await matchOnAPhone();
  expect(refusal(await sign(1))).toBe("409 recap_unfinished");
  await finish();
  expect(refusal(await sign(1, { versions: [0, 0] }))).toBe("409 scores_changed");
  bodyOf(await sign(1));
  expect(await signatures()).toEqual([true, false, false]);
  bodyOf(await type(2, 1, 1, "Cy", 141));
  bodyOf(await sign(2));
  expect(await signatures()).toEqual([false, true, false]);

  const last = () => sign(1).set("Idempotency-Key", "last");
  bodyOf(await last());
  expect(bodyOf(await last()).sealed).toBe(true);
  expect(refusal(await type(2, 1, 1, "Cy", 142))).toBe("409 recap_signed");
  expect(refusal(await phone.put(`${path}/sides/1/scores`, { lines: [] }))).toBe("409 recap_signed");

  await league.recap(1, "Owls", "Ada 151 150 150", "Bo 160 160 160");
  expect(await signatures()).toEqual([false, false, true]);
  expect(refusal(await sign(1))).toBe("409 recap_signed");
  bodyOf(await server.api.post(`${path}/reopen`, {}));
  expect(refusal(await server.api.post(`${path}/reopen`, {}))).toBe("409 not_signed");
  bodyOf(await type(2, 1, 1, "Cy", 142));
  expect((await league.read("/history")).map(({ by, summary }) => `${by}: ${summary}`)).toEqual(
    expect.arrayContaining([
      "Recap: Signed the recap for Owls in week 1.",
      "Admin: Reopened the recap of Owls v Jays in week 1.",
    ]),
  );
});

test("an undo or a forfeit clears signatures too, and a merge or an erasure does not", async () => {
  const { league, path, sign, signatures, finish } = await matchOnAPhone();
  await finish();
  const { change } = await league.recap(1, "Owls", "Ada 151 150 150", "Bo 160 160 160");
  bodyOf(await sign(1));
  bodyOf(await server.api.post(`${league.path}/undo`, { change }));
  expect(await signatures()).toEqual([false, false, false]);

  bodyOf(await sign(1));
  const twin = bodyOf(await server.api.post("/bowlers", { name: "Adelaide" }));
  bodyOf(await server.api.post(`/bowlers/${(await league.bowler("Ada")).id}/merge`, { into: twin.id }));
  bodyOf(await server.api.post(`/bowlers/${(await league.bowler("Cy")).id}/erase`, {}));
  expect(await signatures()).toEqual([true, false, false]);

  bodyOf(await server.api.patch(`${path}/sides/2`, { forfeit: { reason: "Ineligible" } }));
  expect(await signatures()).toEqual([false, false, false]);
});

test("a team that forfeits the whole match has nobody there, so one signature is enough", async () => {
  const { league, path, sign, signatures } = await matchOnAPhone();
  bodyOf(await server.api.patch(`${path}/sides/2`, { forfeit: { reason: "Snowed in" } }));
  await league.recap(1, "Owls", "Ada 150 150 150", "Bo 160 160 160");
  bodyOf(await sign(1));
  expect(await signatures()).toEqual([true, false, true]);
});

test("the key sends scores and nothing else, and a reprint revokes it", async () => {
  const { league, path, phone, who, makeKey, type } = await matchOnAPhone();
  const line = { ...(await who("Ada")), games: [150] };
  for (const more of [{ replace: true }, { keepLaterHandicaps: true }, { date: "2126-09-02" }]) {
    await phone.put(`${path}/sides/1/scores`, { lines: [line], ...more }).expect(403);
  }
  await phone.put(`${path}/sides/1/scores`, { lines: [{ ...line, date: "2126-09-02" }] }).expect(403);
  await phone.put(`${path}/sides/1/scores`, { lines: [line], replace: false }).expect(200);

  bodyOf(await server.api.patch(league.path, { locked: true }));
  expect(refusal(await type(1, 2, 1, "Ada", 150))).toBe("409 season_locked");
  await makeKey();
  expect(refusal(await type(1, 2, 1, "Ada", 150))).toBe("401 wrong_key");
  expect(await league.read("/match-keys")).toHaveLength(1);
});

test("a secretary makes and revokes the keys of its own matches alone", async () => {
  const [ours, theirs] = [await matchOnAPhone(), await matchOnAPhone()];
  const made = bodyOf(await server.api.post("/keys", { name: "Pat", role: "secretary", leagueId: ours.league.id }));
  const pat = server.api.as(made.key);
  const keyFor = ({ path }) => pat.post("/keys", { name: "Recap", role: "match", matchId: path.split("/")[2] });
  await keyFor(theirs).expect(403);
  await pat.delete(`/keys/${(await theirs.league.read("/match-keys"))[0].id}`).expect(403);
  await pat.post("/keys", { name: "More", role: "admin" }).expect(403);
  await pat.delete(`/keys/${bodyOf(await keyFor(ours)).id}`).expect(200);
  expect(await ours.league.read("/match-keys")).toEqual([]);
});

test("the key works on the night, stops the morning after, and follows a match that is moved", async () => {
  const { path, type } = await matchOnAPhone({ startDate: await today(server) });
  bodyOf(await type(1, 1, 1, "Ada", 150));
  bodyOf(await server.api.patch(path, { date: await today(server, -1) }));
  expect(refusal(await type(1, 2, 1, "Ada", 150))).toBe("403 key_stopped");
  bodyOf(await server.api.patch(path, { postponed: true }));
  expect(refusal(await type(1, 2, 1, "Ada", 150))).toBe("409 match_postponed");
  bodyOf(await server.api.patch(path, { date: await today(server, 2) }));
  bodyOf(await type(1, 2, 1, "Ada", 150));
});

test("a lineup from a phone goes on the lanes, and from then on the console has the match", async () => {
  const { league, type, lineUp } = await matchOnAPhone(await ownLanes(server));
  bodyOf(await lineUp(1, ["Sue", "Ada!"]));
  const [falseStart] = await league.start(1);
  bodyOf(await server.api.post(`/sheets/${falseStart.id}/close`, {}));
  const [{ lines }] = await league.start(1);
  expect(lines.map(({ name, games }) => `${name} ${games[2].kind ?? "bowled"}`)).toEqual([
    "Sue bowled",
    "Ada absent",
    "Cy bowled",
    "Di bowled",
  ]);
  expect(refusal(await type(2, 1, 1, "Cy", 150))).toBe("409 match_in_play");
  expect(refusal(await lineUp(1, ["Ada", "Bo"]))).toBe("409 match_in_play");
});

test("going back to a backup from the middle of a game says that the later scores would be lost", async () => {
  const own = await startTestServer();
  onTestFinished(own.stop);
  const { type } = await matchOnAPhone({}, doubles, own);
  bodyOf(await type(1, 1, 1, "Ada", 150));
  const { name } = bodyOf(await own.api.post("/backups", {}));
  bodyOf(await type(1, 1, 2, "Bo", 160));
  bodyOf(await type(2, 1, 1, "Cy", 140));
  const { lost } = bodyOf(await own.api.post(`/backups/${name}/restore?dryRun=true`, {}));
  expect(lost.leagues).toEqual([{ name: "Tuesday", changes: 2, whole: false }]);
});

test("signatures, and a repeat of a score, outlast a restart", async () => {
  const { remove, ...place } = await freshPlace();
  let own = await startTestServer(place);
  onTestFinished(() => own.stop().then(remove));
  const { path, key, finish, sign } = await matchOnAPhone({}, doubles, own);
  const late = () =>
    own.api.as(key).put(`${path}/sides/1/games/1/slots/1`, { name: "Zed", score: 90 }).set("Idempotency-Key", "late");
  bodyOf(await late());
  await finish();
  for (const side of [1, 2]) bodyOf(await sign(side));
  await own.stop();
  own = await startTestServer(place);
  const { sealed, sides } = bodyOf(await late());
  expect([sealed, sides[0].signed, sides[0].lines[0].name]).toEqual([true, true, "Ada"]);
});
