import { expect, test } from "vitest";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { bowlOn, leagueOf, ownLanes, today } from "../leagues/leagues.js";

const server = useServer();
const DOUBLES = { Owls: { Ada: 200, Bo: 160 }, Jays: { Cy: 140, Di: 170 } };

const fours = () => 4;
const doubles = async (settings = {}) => leagueOf(server, DOUBLES, { ...(await ownLanes(server)), ...settings });
const ask = (query) => server.api.as(null).get(`/games?${new URLSearchParams(query)}`);

/** As "Ada 1: 80 in frames". */
async function games(query) {
  return bodyOf(await ask(query)).map(({ name, number, score, status, incomplete }) => {
    const notes = [score.kind === "typed" ? "typed" : "in frames", status !== "finished" && status];
    return [`${name} ${number}: ${score.total}`, ...notes, incomplete && "incomplete"].filter(Boolean).join(" ");
  });
}

test("a typed match has the games that somebody bowled, and no absent or vacant score", async () => {
  const league = await doubles();
  await league.recap(1, "Owls", "Ada 201 a i90", "Vacant v v v");
  const { match } = await league.sideOf(1, "Owls");
  expect(await games({ on: match.id })).toEqual(["Ada 1: 201 typed", "Ada 3: 90 typed incomplete"]);
  expect(await games({ on: match.id, who: (await league.bowler("Cy")).id })).toEqual([]);
});

test("a match on the lanes gives the same games by its own id and by its sheet's", async () => {
  const league = await doubles();
  const [sheet] = await league.start(1);
  await bowlOn(server.api, sheet.id, fours, ({ game, frame }) => game === 2 && frame === 3);
  const who = (await league.bowler("Ada")).id;
  for (const on of [sheet.id, sheet.matchId]) {
    expect(await games({ on, who })).toEqual(["Ada 1: 80 in frames", "Ada 2: 16 in frames in-play"]);
  }
});

test("a total that is typed over a bowled game replaces its frames", async () => {
  const league = await doubles({ gamesPerMatch: 1 });
  const [sheet] = await league.start(1);
  await bowlOn(server.api, sheet.id, fours);
  bodyOf(await server.api.post(`/sheets/${sheet.id}/close`, {}));
  bodyOf(await league.tryRecap(1, "Owls", ["Ada 150", "Bo 80"], { replace: true }));
  for (const on of [sheet.id, sheet.matchId]) {
    expect(await games({ on })).toEqual(expect.arrayContaining(["Ada 1: 150 typed", "Bo 1: 80 in frames"]));
  }
});

test("a pre-bowled game has its own sheet's frames and day", async () => {
  const league = await doubles({ startDate: await today(server, 3), gamesPerMatch: 1 });
  const { match } = await league.sideOf(1, "Owls");
  const ahead = { bowlerId: (await league.bowler("Ada")).id, lanes: [await server.freeLane()] };
  const { sheet } = bodyOf(await server.api.post(`/matches/${match.id}/pre-bowl`, ahead));
  await bowlOn(server.api, sheet.id, fours);
  expect(bodyOf(await ask({ on: match.id }))).toMatchObject([
    { name: "Ada", sheetId: sheet.id, date: await today(server), score: { total: 80 } },
  ]);
});

test.each([
  ["baker", "Owls"],
  ["scotch", "Ada / Bo"],
])("a %s line is found by any of its bowlers", async (format, name) => {
  const league = await doubles({ gamesPerMatch: 1, rules: { format, lanes: "stay" } });
  const [sheet] = await league.start(1);
  await bowlOn(server.api, sheet.id, fours);
  const who = (await league.bowler("Bo")).id;
  expect(await games({ on: sheet.id, who })).toEqual([`${name} 1: 80 in frames`]);
  const [game] = bodyOf(await ask({ on: sheet.matchId, who }));
  expect(await games({ on: game.on, who: game.who })).toEqual(["Ada / Bo 1: 80 in frames"]);
});

test("guests of one name are told apart, and a game that was cut short says so", async () => {
  const lane = await server.freeLane();
  const { id, lines } = await server.api.open(lane, ["Sam", "Sam"]);
  await server.api.bowl(lane, 1, 1, 2, 2);
  bodyOf(await server.api.post(`/sheets/${id}/close`, {}));
  expect(await games({ on: id, who: lines[1].id })).toEqual(["Sam 1: 4 in frames stopped"]);
});

test("a bowler's games are found after a merge, and lose the name in an erasure", async () => {
  const league = await doubles({ gamesPerMatch: 1 });
  await league.recap(1, "Owls", "Ada 201", "Bo 150");
  const query = { on: (await league.sideOf(1, "Owls")).match.id, who: (await league.bowler("Ada")).id };
  const kept = bodyOf(await server.api.post("/bowlers", { name: "Adelaide" }));
  bodyOf(await server.api.post(`/bowlers/${query.who}/merge`, { into: kept.id }));
  expect(await games(query)).toEqual(["Adelaide 1: 201 typed"]);
  const { name } = bodyOf(await server.api.post(`/bowlers/${kept.id}/erase`, {}));
  expect(await games(query)).toEqual([`${name} 1: 201 typed`]);
});

test("an unknown or missing id is refused in words", async () => {
  expect((await ask({ on: "nothing" }).expect(404)).body.error.message).toBe("There is no such sheet or match.");
  expect((await ask({}).expect(400)).body.error.field).toBe("on");
});
