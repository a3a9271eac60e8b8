import { expect, test } from "vitest";
import { Seasons } from "../../../src/server/leagues/seasons.js";
import { useServer } from "../../support/server.js";
import { leagueOf } from "./leagues.js";

const server = useServer();

test("another server's copy of a league catches up with scores, rules and names", async () => {
  const league = await leagueOf(server, { Owls: { Ada: 150 }, Jays: { Bo: 150 } });
  const other = new Seasons(server.house.db);
  const changes = [
    () => league.recap(1, "Owls", "Ada 100 100 100"),
    () => league.recap(1, "Jays", "Bo 200 200 200"),
    () => server.api.patch(league.path, { rules: { points: { game: 2 } } }).expect(200),
    () => server.api.patch(`/bowlers/${league.teams[0].bowlers[0].id}`, { name: "Ida" }).expect(200),
    () => league.recap(2, "Owls", "Sub 90 90 90").then(() => league.recap(1, "Jays", "Bo 50 50 50")),
  ];
  for (const change of changes) {
    await other.read(league.id);
    await change();
    expect((await other.read(league.id)).standings()).toEqual(await league.read("/standings"));
  }
});
