import { expect, test } from "vitest";
import { bodyOf, until } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { errorOf, sixTeams } from "./six-teams.js";

const server = useServer();
const merge = (from, into, more) => server.api.post(`/bowlers/${from.id}/merge`, { into: into.id, ...more });
const edit = (league, { id }, change) => server.api.patch(`${league.path}/bowlers/${id}`, change).expect(200);

test.each(["the first", "the second"])("a merge into %s of two records keeps the team of each", async (kept) => {
  const league = await sixTeams(server);
  await edit(league, await league.bowler("Jays3"), { teamId: null, fromWeek: 3 });
  const first = await league.bowler("Owls1");
  await edit(league, first, { teamId: null, fromWeek: 3 });
  const joining = { name: "Second", teamId: await league.teamId("Jays"), fromWeek: 3 };
  await server.api.post(`${league.path}/bowlers`, joining).expect(201);
  const second = await league.bowler("Second");

  const { id } = bodyOf(await (kept === "the first" ? merge(second, first) : merge(first, second)));
  const lineup = async (week, team) => (await league.sideOf(week, team)).lines.map(({ bowlerId }) => bowlerId);
  expect(await lineup(2, "Owls")).toContain(id);
  expect(await lineup(3, "Owls")).not.toContain(id);
  expect(await lineup(3, "Jays")).toContain(id);
});

test.each([
  ["kept", 1800, 12],
  ["merged", 1500, 9],
  ["add", 3300, 21],
])("a merge of two records that both carry games asks, and takes %s for an answer", async (carried, pins, games) => {
  const league = await sixTeams(server);
  const [from, into] = [await league.bowler("Owls1"), await league.bowler("Owls2")];
  await edit(league, from, { carriedPins: 1500, carriedGames: 9 });
  await edit(league, into, { carriedPins: 1800, carriedGames: 12 });
  expect(errorOf(await merge(from, into))).toMatchObject({
    status: 409,
    message: expect.stringContaining("carries 1800 pins in 12 games, and the other 1500 pins in 9 games"),
  });
  await merge(from, into, { carried }).expect(200);
  expect(await league.bowler("Owls2")).toMatchObject({ pins, games });
});

test("a merged record points to the kept one, through a second merge too", async () => {
  const [a, b, c] = await Promise.all(
    ["Rob", "Bob", "Robert"].map(async (name) => bodyOf(await server.api.post("/bowlers", { name }))),
  );
  const phone = server.display();
  await phone.watch(`bowler:${a.id}`);
  await merge(a, b).expect(200);
  await until(() => expect(JSON.stringify(phone.heard.view.at(-1))).toContain(b.id));
  await merge(b, c).expect(200);
  expect(errorOf(await server.api.get(`/bowlers/${a.id}`))).toMatchObject({
    status: 404,
    details: { mergedInto: c.id },
  });
  await merge(c, a).expect(404);
});

test.each(["O’Leary", "oleary", "o'leary", "Oʼ Leary"])("a search for %s finds O'Leary", async (search) => {
  const { id } = bodyOf(await server.api.post("/bowlers", { name: "Pat O'Leary" }));
  expect(bodyOf(await server.api.get("/bowlers").query({ search }))).toContainEqual({ id, name: "Pat O'Leary" });
});

test("a record that was typed as the other's substitute can be merged, but not one that bowled beside it", async () => {
  const league = await sixTeams(server);
  await league.recap(1, "Owls", "Owls1 . . .", "Twin 150 160 170", "Owls2 150 150 150", "Owls3 150 150 150");
  const twin = await league.bowler("Twin");
  expect(errorOf(await merge(twin, await league.bowler("Owls2"))).code).toBe("bowler_twice");
  await merge(twin, await league.bowler("Owls1")).expect(200);
  expect((await league.sideOf(1, "Owls")).lines.map(({ name, series }) => `${name} ${series}`)).toEqual([
    "Owls1 480",
    "Owls2 450",
    "Owls3 450",
  ]);
});
