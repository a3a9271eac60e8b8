import { expect, test } from "vitest";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { bowlOn, expectFreshStandings, leagueOf, lineOn, ownLanes } from "./leagues.js";

const server = useServer();
const singles = async (more = {}) =>
  leagueOf(
    server,
    { Owls: { Ada: 100 }, Jays: { Bo: 100 } },
    { gamesPerMatch: 1, ...(await ownLanes(server)), ...more },
  );
/** Ada bowls 80, and Bo 60. */
const steady = (_, name) => (name === "Ada" ? 4 : 3);

test.each(["as it starts", "beforehand"])(
  "a match resumed after a later week, dated %s, moves no handicap",
  async (when) => {
    const { api } = server;
    const league = await singles({ gamesPerMatch: 2, rules: { enteringAverageGames: 1 } });
    const average = async (week) => (await league.sideOf(week, "Owls")).lines[0].average;
    await league.recap(1, "Owls", "Ada 140 .");
    const path = `/matches/${(await league.recap(1, "Jays", "Bo 130 .")).id}`;
    await api.patch(path, { postponed: true }).expect(200);
    await league.recap(2, "Owls", "Ada 200 200");

    const date = { date: "2126-09-12" };
    if (when === "beforehand") await api.patch(path, date).expect(200);
    const [sheet] = bodyOf(await api.post(`${path}/start`, when === "beforehand" ? {} : date)).sheets;
    await bowlOn(api, sheet.id, steady);
    expect([await average(1), await average(2), await average(3)]).toEqual([100, 140, 155]);
    await league.recap(1, "Owls", "Ada 144 80");
    expect([await average(1), await average(2), await average(3)]).toEqual([100, 144, 156]);
    await expectFreshStandings(server, league.id);
  },
);
