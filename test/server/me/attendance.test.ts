import { expect, onTestFinished, test, vi } from "vitest";
import { flush, useSendingServer } from "../../support/carriers.js";
import { bodyOf } from "../../support/client.js";
import { expectFreshStandings, today } from "../leagues/leagues.js";
import { codeOf, leagueWithLinks } from "./bowlers.js";

const server = useSendingServer();

async function covered(settings) {
  const league = await leagueWithLinks(server, settings);
  const [ada, gus] = [league.as("Ada"), league.as("Gus")];
  await ada.out().expect(204);
  await gus.take("Owls").expect(204);
  return { league, ada, gus };
}

test("the team sees who is out, substitutes are told, and the first to say yes bowls with their own handicap", async () => {
  const league = await leagueWithLinks(server);
  const [ada, al, bo, gus, hal] = ["Ada", "Al", "Bo", "Gus", "Hal"].map(league.as);
  const [adas, bos, guss] = [await ada.phone(), await bo.phone(), await gus.phone()];
  const before = await league.read("/matches?week=1");
  await ada.out().expect(204);
  await ada.out().expect(204);
  await flush(server);

  expect(guss.titles()).toEqual([expect.stringMatching(/^Gus, can you bowl for Owls on \w+day \d+ \w+\?$/)]);
  expect([adas.notices, bos.notices]).toEqual([[], []]);
  expect((await al.page()).nights[0].teammates).toEqual([{ id: ada.id, name: "Ada", attendance: "out" }]);
  expect((await hal.page()).places).toMatchObject([{ team: "Owls", date: league.date, average: 190, handicap: 9 }]);
  expect(JSON.stringify([await hal.page(), await bo.page(), guss.notices])).not.toMatch(new RegExp(`"Ada|${ada.id}`));
  expect(await league.read("/matches?week=1")).toEqual(before);
  expect(bodyOf(await league.secretary.get(`${league.path}/absences`))).toMatchObject([
    { team: "Owls", bowler: { name: "Ada" }, short: true, eligible: [{ name: "Gus" }, { name: "Hal" }] },
  ]);

  await gus.take("Owls").expect(204);
  await gus.take("Owls").expect(204);
  await flush(server);
  expect((await league.sideOf(1, "Owls")).lines).toMatchObject([
    { name: "Gus", handicap: 72, substitute: true },
    { name: "Al" },
  ]);
  expect(adas.titles()).toEqual([expect.stringMatching(/^Gus bowls for Ada on/)]);
  expect((await ada.page()).nights[0]).toMatchObject({ attendance: "out", short: false, coveredBy: "Gus" });
  expect((await gus.page()).nights).toMatchObject([{ attendance: "substitute", covering: true, handicap: 72 }]);
  expect((await hal.page()).places).toEqual([]);
  expect(bodyOf(await league.secretary.get(`${league.path}/absences`))).toMatchObject([
    { short: false, substitute: { name: "Gus" } },
  ]);
  expect((await league.read("/history")).at(-1)).toMatchObject({
    by: "A bowler",
    summary: "Put Gus in for Ada in week 1.",
  });
  await expectFreshStandings(server, league.id);

  const [sheet] = await league.start(1);
  expect(sheet.lines.map(({ name }) => name)).toEqual(expect.arrayContaining(["Gus", "Al"]));
  expect([await ada.back(), await gus.giveBack(), await al.out()].map(codeOf)).toEqual(
    Array(3).fill("409 night_begun"),
  );
});

test("two who say yes at once get one place, and two places go to two", async () => {
  const league = await leagueWithLinks(server);
  const [ada, al, gus, hal] = ["Ada", "Al", "Gus", "Hal"].map(league.as);
  await ada.out().expect(204);
  const answers = await Promise.all([gus.take("Owls"), hal.take("Owls")]);
  expect(answers.map(codeOf).sort()).toEqual(["204", "409 place_gone"]);
  await al.out().expect(204);
  expect((await Promise.all([gus.take("Owls"), hal.take("Owls")])).map(codeOf)).toEqual(["204", "204"]);
  expect((await league.lineup(1, "Owls")).sort()).toEqual(["Gus", "Hal"]);
});

test("either side can change their mind, and the other is told", async () => {
  const league = await leagueWithLinks(server);
  const [ada, gus, hal] = ["Ada", "Gus", "Hal"].map(league.as);
  const phones = [await ada.phone(), await gus.phone(), await hal.phone()];
  for (const step of [
    ada.out,
    () => gus.take("Owls"),
    gus.giveBack,
    gus.giveBack,
    () => hal.take("Owls"),
    ada.back,
    ada.back,
  ]) {
    await step().expect(204);
    await flush(server);
  }
  expect(phones.map((phone) => phone.titles().map((title) => title.replace(/ on .*/, "")))).toEqual([
    ["Gus bowls for Ada", "Gus no longer bowls for Ada", "Hal bowls for Ada"],
    ["Gus, can you bowl for Owls"],
    ["Hal, can you bowl for Owls", "Hal, can you bowl for Owls", "Hal is not needed"],
  ]);
  expect(await league.lineup(1, "Owls")).toEqual(["Ada", "Al"]);
  expect(codeOf(await gus.take("Owls"))).toBe("409 place_gone");
});

test("the league's rules say who may take a place", async () => {
  const league = await leagueWithLinks(server, { rules: { eligibility: { lineupAverage: 320 } } });
  const [ada, bo, bea, gus, hal] = ["Ada", "Bo", "Bea", "Gus", "Hal"].map(league.as);
  const hals = await hal.phone();
  await ada.out().expect(204);
  await flush(server);
  expect([hals.notices, (await hal.page()).places]).toEqual([[], []]);
  expect((await hal.take("Owls")).body.error.message).toBe(
    "The lineup's entering averages add up to 350, and the cap is 320.",
  );
  expect((await bo.take("Owls")).body.error.message).toBe("Bo bowls for Jays.");
  await gus.take("Owls").expect(204);
  await bea.out().expect(204);
  expect((await gus.take("Jays")).body.error.message).toBe("Gus bowls for Owls.");
  expect(
    [await hal.out(), await gus.out(), await ada.out(await today(server, 3)), await ada.out("2020-01-01")].map(codeOf),
  ).toEqual(["409 no_night", "409 place_held", "409 no_night", "409 night_over"]);
});

test("a substitute stays with the date when the calendar moves, and leaves a match that is put off", async () => {
  const league = await leagueWithLinks(server);
  const [ada, gus] = [league.as("Ada"), league.as("Gus")];
  const second = await today(server, 9);
  await ada.out(second).expect(204);
  await gus.take("Owls", second).expect(204);
  const { change } = bodyOf(await server.api.patch(`${league.path}/calendar`, { holidays: [league.date] }));
  expect([await league.lineup(1, "Owls"), await league.lineup(2, "Owls")]).toEqual([
    ["Gus", "Al"],
    ["Ada", "Al"],
  ]);
  bodyOf(await server.api.post(`${league.path}/undo`, { change }));
  expect([await league.lineup(1, "Owls"), await league.lineup(2, "Owls")]).toEqual([
    ["Ada", "Al"],
    ["Gus", "Al"],
  ]);

  const guss = await gus.phone(["night"]);
  bodyOf(
    await server.api.patch(`/matches/${(await league.sideOf(2, "Owls")).match.id}`, { date: await today(server, 11) }),
  );
  await flush(server);
  expect(await league.lineup(2, "Owls")).toEqual(["Ada", "Al"]);
  expect(guss.titles()).toEqual([expect.stringMatching(/ is called off$/)]);
});

test("a substitute outlasts new pairings and a teammate's replacement", async () => {
  const teams = {
    Owls: { Ada: 150, Al: 160 },
    Jays: { Bo: 140, Bea: 170 },
    Rooks: { Cy: 1, Cal: 1 },
    Wrens: { Di: 1, Dot: 1 },
  };
  const league = await leagueWithLinks(server, {}, teams);
  await league.as("Ada").out().expect(204);
  await league.as("Gus").take("Owls").expect(204);
  const { match } = await league.sideOf(1, "Owls");
  const other = ["Jays", "Rooks", "Wrens"].filter((team) => !match.sides.some((side) => side.team === team));
  const opponent = match.sides.find(({ team }) => team !== "Owls").team;
  const matches = [
    ["Owls", other[0]],
    [opponent, other[1]],
  ].map((pair, at) => ({ lanes: [2 * at + 1, 2 * at + 2], teamIds: pair.map(league.teamId) }));
  bodyOf(await server.api.patch(`${league.path}/weeks/1`, { matches }));
  expect(await league.lineup(1, "Owls")).toEqual(["Gus", "Al"]);
  const bowlers = [{ bowlerId: league.as("Ada").id }, { name: "Ivy" }];
  bodyOf(await server.api.patch(`${league.path}/teams/${league.teamId("Owls")}`, { fromWeek: 1, bowlers }));
  expect(await league.lineup(1, "Owls")).toEqual(["Gus", "Ivy"]);
});

test("a place in a position round is offered once it is paired", async () => {
  const league = await leagueWithLinks(server);
  bodyOf(await server.api.patch(`${league.path}/calendar`, { positionRounds: [2] }));
  const [ada, guss] = [league.as("Ada"), await league.as("Gus").phone(["place"])];
  await ada.out(await today(server, 9)).expect(204);
  await league.finish(1);
  await flush(server);
  expect(guss.notices).toEqual([]);
  expect((await ada.page()).nights[0]).toMatchObject({ week: 2, matchId: null, attendance: "out", short: true });
  bodyOf(await server.api.post(`${league.path}/weeks/2/position-round`, {}));
  await flush(server);
  expect(guss.notices).toHaveLength(1);
});

test("one yes covers a double-header, and a partner's place in Baker", async () => {
  const double = await leagueWithLinks(server);
  bodyOf(await server.api.patch(`${double.path}/calendar`, { doubleHeaders: [double.date] }));
  await double.as("Ada").out().expect(204);
  await double.as("Gus").take("Owls").expect(204);
  expect([await double.lineup(1, "Owls"), await double.lineup(2, "Owls")]).toEqual([
    ["Gus", "Al"],
    ["Gus", "Al"],
  ]);

  const baker = await leagueWithLinks(server, { rules: { format: "baker" } });
  await baker.as("Al").out().expect(204);
  await baker.as("Gus").take("Owls").expect(204);
  expect(await baker.lineup(1, "Owls")).toEqual(["Ada", "Gus"]);
  await baker.as("Al").back().expect(204);
  expect(await baker.lineup(1, "Owls")).toEqual(["Ada", "Al"]);
});

test("undoing a yes in the history opens the place, and a locked season takes no answers", async () => {
  const { league, ada, gus } = await covered();
  bodyOf(await server.api.post(`${league.path}/undo`, { change: (await league.read("/history")).at(-1).id }));
  expect((await ada.page()).nights[0]).toMatchObject({ attendance: "out", short: true, coveredBy: null });
  bodyOf(await server.api.patch(league.path, { locked: true }));
  expect([await gus.take("Owls"), await ada.back()].map(codeOf)).toEqual(["409 season_locked", "409 season_locked"]);
  expect(await ada.page()).toMatchObject({ nights: [], places: [] });
});

test("a place follows both bowlers through a merge", async () => {
  const { league, ada, gus } = await covered();
  const merged = [];
  for (const { id } of [ada, gus]) {
    const kept = bodyOf(await server.api.post("/bowlers", { name: `Kept ${merged.length}` }));
    bodyOf(await server.api.post(`/bowlers/${id}/merge`, { into: kept.id }));
    merged.push(kept.id);
  }
  await league.secretary.delete(`${league.path}/absences/${league.date}/${merged[0]}`).expect(204);
  expect(await league.lineup(1, "Owls")).toEqual(["Kept 0", "Al"]);
});

test("changes that leave the night alone leave its substitute alone, with whatever they have", async () => {
  const { league } = await covered();
  await league.recap(1, "Jays", "Zed 100 . .", "Bea 170 . .");
  expect(await league.lineup(1, "Owls")).toEqual(["Gus", "Al"]);

  const ahead = (await covered()).league;
  const { path } = await ahead.sideOf(1, "Owls");
  const lines = [
    { bowlerId: ahead.as("Gus").id, games: [180], date: await today(server) },
    { bowlerId: ahead.as("Al").id, games: ["a"] },
  ];
  bodyOf(await server.api.put(`${path}/scores`, { lines }));
  const before = (await ahead.sideOf(1, "Owls")).lines;
  bodyOf(await server.api.post(`${ahead.path}/bowlers`, { name: "Ivy" }));
  bodyOf(await server.api.patch(`${ahead.path}/calendar`, { holidays: [await today(server, 16)] }));
  expect((await ahead.sideOf(1, "Owls")).lines).toEqual(before);

  const left = await covered();
  bodyOf(await server.api.delete(`${left.league.path}/bowlers/${left.ada.id}`));
  expect(await left.league.lineup(1, "Owls")).toEqual(["Gus", "Al"]);
});

test("a substitute whom the desk replaces is told, and is no longer taken for that bowler's", async () => {
  const { league, ada, gus } = await covered();
  const guss = await gus.phone(["place"]);
  const slots = ["Hal", "Al"].map((name) => ({ bowlerId: league.as(name).id }));
  bodyOf(await server.api.put(`${(await league.sideOf(1, "Owls")).path}/lineup`, { slots }));
  await flush(server);
  expect(guss.titles()).toEqual([expect.stringMatching(/^Gus is not needed on /)]);
  await league.as("Al").out().expect(204);
  await gus.take("Owls").expect(204);
  await ada.back().expect(204);
  expect(await league.lineup(1, "Owls")).toEqual(["Hal", "Gus"]);
});

test("a night that is put off on the morning after gives the bowler back their place", async () => {
  const { league } = await covered({ startDate: await today(server) });
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 86_400_000 });
  onTestFinished(() => vi.useRealTimers());
  bodyOf(await server.api.patch(`${league.path}/calendar`, { holidays: [league.date] }));
  expect(await league.lineup(1, "Owls")).toEqual(["Ada", "Al"]);
});

test("a place cannot be taken while its bowler is pre-bowling", async () => {
  const league = await leagueWithLinks(server);
  const ada = league.as("Ada");
  await ada.out().expect(204);
  const { id, lanes } = (await league.sideOf(1, "Owls")).match;
  bodyOf(await server.api.post(`/matches/${id}/pre-bowl`, { bowlerId: ada.id, lanes }));
  expect(codeOf(await league.as("Gus").take("Owls"))).toBe("409 place_gone");
});

test("whoever will not bowl after all gets back the entries that were on account", async () => {
  const league = await leagueWithLinks(server);
  const [ada, gus] = [league.as("Ada"), league.as("Gus")];
  const pot = bodyOf(
    await server.api.post("/pots", { leagueId: league.id, week: 1, kind: "brackets", entryCents: 500, prizes: [2500] }),
  );
  const buy = (who, count = 2) => who.api.put(`/pots/${pot.id}/entries/${who.id}`, { count });
  const balances = async () =>
    bodyOf(await server.api.get(`${league.path}/money/accounts?week=1`))
      .filter(({ balance }) => balance !== 0)
      .map(({ name }) => name);
  expect([await buy(ada, 999), await buy(ada)].map(codeOf)).toEqual(["422 too_many_entries", "200"]);
  await ada.out().expect(204);
  await gus.take("Owls").expect(204);
  await buy(gus).expect(200);
  expect(await balances()).toEqual(["Gus"]);
  await ada.back().expect(204);
  expect([await balances(), bodyOf(await server.api.get(`/pots/${pot.id}`)).entries]).toEqual([[], []]);
});
