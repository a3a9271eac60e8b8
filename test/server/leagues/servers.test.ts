import { expect, onTestFinished, test } from "vitest";
import { withOutlook } from "../../../src/league/outlook/outlook.js";
import { readLeague } from "../../../src/server/leagues/store/seasons.js";
import { postgresPlace, postgresUrl } from "../../support/databases.js";
import { describeWith } from "../../support/programs.js";
import { startTestServer, useServer } from "../../support/server.js";
import { bowlOn, expectFreshStandings, leagueOf } from "./leagues.js";

const server = useServer();

test("another server's copy of a league catches up with scores, rules and names", async () => {
  const league = await leagueOf(server, { Owls: { Ada: 150 }, Jays: { Bo: 150 } });
  // What a server remembers is kept by its house.
  const other = { ...server.house };
  const changes = [
    () => league.recap(1, "Owls", "Ada 100 100 100"),
    () => league.recap(1, "Jays", "Bo 200 200 200"),
    () => server.api.patch(league.path, { rules: { points: { game: 2 } } }).expect(200),
    () => server.api.patch(`/bowlers/${league.teams[0].bowlers[0].id}`, { name: "Ida" }).expect(200),
    () => league.recap(2, "Owls", "Sub 90 90 90").then(() => league.recap(1, "Jays", "Bo 50 50 50")),
  ];
  for (const change of changes) {
    await readLeague(other, league.id);
    await change();
    const figures = await readLeague(other, league.id);
    expect(withOutlook(figures, figures.standings(), [])).toEqual(await league.read("/standings"));
  }
});

describeWith("a Postgres server", postgresUrl)("two servers on one database", () => {
  test("games that end on both at once, beside a correction, all reach the standings", async () => {
    const { remove, ...place } = await postgresPlace();
    const servers = [await startTestServer(place), await startTestServer(place)];
    onTestFinished(() => Promise.all(servers.map(({ stop }) => stop())).then(remove));
    const teams = Object.fromEntries([..."ABCDEFGH"].map((team, n) => [team, { [`${team}1`]: 150 + n }]));
    const league = await leagueOf(servers[0], teams, { gamesPerMatch: 2 });
    const sheets = await league.start(2);
    const bowl = (turn, stop) => sheets.map(({ id }, n) => bowlOn(servers[(n + turn) % 2].api, id, () => 4, stop));
    await Promise.all(bowl(0, ({ game, frame }) => game === 2 && frame === 10));
    await Promise.all([...bowl(1), ...[..."ABCD"].map((team) => league.recap(1, team, `${team}1 200 200`))]);
    expect((await league.read("/standings")).bowlers.map(({ pins }) => pins)).toEqual([
      560, 560, 560, 560, 160, 160, 160, 160,
    ]);
    for (const one of servers) await expectFreshStandings(one, league.id);
  });
});
