// Three bowlers share two places. Bea sits out game 2, and comes back in the other place.
import { expect, test } from "vitest";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { importInto } from "../files/leagues.js";
import { bowlOn, leagueOf, lineOn, ownLanes } from "../leagues/leagues.js";

const server = useServer();

async function pairs(rules = {}) {
  const teams = { Wrens: { Ann: 150, Bea: 150, Cat: 150 }, Owls: { Dan: 150, Eli: 150 } };
  return leagueOf(server, teams, { teamSize: 2, rules: { handicap: null, ...rules }, ...(await ownLanes(server)) });
}

const HEADER = "week,team,bowler,game 1,game 2,game 3";
const ways = {
  typed: (league) => league.recap(1, "Wrens", "Ann 155 170 .", "Bea 135 . 165", "Cat . 120 185"),
  imported: (league) =>
    importInto(
      server.api,
      league.id,
      "scores",
      `${HEADER}\n1,Wrens,Ann,155,170,\n1,Wrens,Bea,135,,165\n1,Wrens,Cat,,120,185\n`,
    ).expect(200),
  "imported with a row for each slot": (league) => {
    const rows = ["Ann,155,170,,1", "Bea,135,,,2", "Bea,,,165,1", "Cat,,120,185,2"].map((row) => `1,Wrens,${row}`);
    return importInto(server.api, league.id, "scores", [`${HEADER},slot`, ...rows].join("\n")).expect(200);
  },
};

test.each(Object.keys(ways))("a rotating lineup can be %s, and comes back from its own export", async (way) => {
  const league = await pairs();
  await ways[way](league);
  await league.recap(1, "Owls", "Dan 150 150 150", "Eli 150 150 150");
  const wrens = await league.sideOf(1, "Wrens");
  expect(wrens).toMatchObject({ totals: [290, 290, 350], points: 2 });

  const { text } = await server.api.get(`${league.path}/export/scores.csv`).expect(200);
  await importInto(server.api, league.id, "scores", text).expect(200);
  expect(await league.sideOf(1, "Wrens")).toEqual(wrens);
});

test("a rotating lineup can be bowled on the lanes", async () => {
  const { api } = server;
  const league = await pairs();
  const [{ id }] = await league.start(1);
  async function bringIn(name, replaced, game) {
    const { id: line } = lineOn(bodyOf(await api.get(`/sheets/${id}`)), replaced);
    const { id: bowlerId } = await league.bowler(name);
    await api.post(`/sheets/${id}/lines/${line}/substitute`, { bowlerId, game }).expect(200);
  }
  await bringIn("Cat", "Bea", 2);
  await bringIn("Bea", "Ann", 3);
  const turns = [];
  await bowlOn(
    api,
    id,
    ({ game, frame }, name) => (frame === 1 && /^[ABC]/.test(name) && turns.push(`${game} ${name}`), 10),
  );
  expect(turns).toEqual(["1 Ann", "1 Bea", "2 Ann", "2 Cat", "3 Bea", "3 Cat"]);
  const { lines } = await league.sideOf(1, "Wrens");
  expect(lines.find(({ name }) => name === "Bea").games).toMatchObject([{ slot: 2 }, null, { slot: 1 }]);
});

test("the working of a bowler's points is their own, and not their slot's", async () => {
  const league = await pairs({ points: { bowlerGame: 1 } });
  await league.recap(1, "Wrens", "Ann 100 . .", "Cat . 200 200", "Bea 150 150 150");
  const { id, sides } = await league.recap(1, "Owls", "Dan 150 150 150", "Eli 140 140 140");
  const side = sides.findIndex(({ team }) => team === "Wrens");
  const { points } = bodyOf(await server.api.get(`/matches/${id}/working`)).sides[side];
  const own = (name) => points.filter(({ line }) => sides[side].lines[line]?.name === name);
  expect(own("Ann")).toMatchObject([{ game: 1, won: 0 }]);
  expect(own("Cat")).toMatchObject([
    { game: 2, won: 1 },
    { game: 3, won: 1 },
  ]);
});
