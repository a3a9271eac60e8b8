import { expect, test } from "vitest";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { expectFreshStandings, leagueOf, lineOn, ownLanes } from "./leagues.js";

const server = useServer();

test(
  "an eight-team night bowled ball by ball gives the standings of the same games typed",
  { timeout: 180_000 },
  async () => {
    const { api } = server;
    const teams = Object.fromEntries(
      [..."ABCDEFGH"].map((team, n) => [
        team,
        { [`${team}1`]: 130 + 7 * n, [`${team}2`]: 190 - 5 * n, [`${team}3`]: 155 },
      ]),
    );
    delete teams.C.C3;
    teams.E.E2 = null;
    const settings = { rules: { points: { bowlerGame: 1, bowlerSeries: 1 } } };
    const bowled = await leagueOf(server, teams, { ...settings, ...(await ownLanes(server, 4)) });
    let sheets = await bowled.start(1);
    const [ab, , , gh] = sheets;
    await api
      .put(`/sheets/${ab.id}/lines/${lineOn(ab, "A2").id}/games/1/kind`, { kind: "absent", onward: true })
      .expect(200);
    await api
      .post(`/sheets/${gh.id}/lines/${lineOn(gh, "H1").id}/substitute`, { name: "Sub", game: 2 })
      .expect(({ ok }) => expect(ok).toBe(true));
    sheets = await Promise.all(sheets.map(async ({ id }) => bodyOf(await api.get(`/sheets/${id}`))));

    let seed = 7;
    const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
    let timesALaneWaited = 0;
    for (let open; (open = sheets.filter((sheet) => sheet.up.length > 0)).length > 0;) {
      const sheet = open[random(open.length)];
      if (sheet.up.length === 1) timesALaneWaited++;
      // The left lane is quicker, so it runs ahead until it has to wait.
      const { lane, legal } = sheet.up.at(random(4) === 0 ? -1 : 0);
      const pins = legal.toSorted((a, b) => b - a)[Math.min(random(4), legal.length - 1)];
      sheets[sheets.indexOf(sheet)] = (await api.bowl(lane, pins)).sheet;
    }
    expect(timesALaneWaited).toBeGreaterThan(50);
    expect(sheets.map((sheet) => sheet.status)).toEqual(Array(4).fill("finished"));

    const typed = await leagueOf(server, teams, settings);
    const typedAs = ({ kind, total }) => ({ absent: "a", vacant: "v", out: "." })[kind] ?? total;
    for (const sheet of sheets) {
      for (const [index, { team }] of sheet.match.sides.entries()) {
        const lines = sheet.lines.filter((line) => line.side === index + 1);
        await typed.recap(1, team, ...lines.map((line) => [line.name, ...line.games.map(typedAs)].join(" ")));
      }
    }
    const figuresOf = async (league) => {
      const { teams, bowlers, status, provisional } = await league.read("/standings");
      return { status, provisional, rows: [...teams, ...bowlers].map(({ id, teamId, ...row }) => row) };
    };
    expect(await figuresOf(bowled)).toEqual(await figuresOf(typed));
    expect(await figuresOf(bowled)).toMatchObject({ status: "finished", provisional: false });
    expect([await bowled.bowler("A2"), await bowled.bowler("Sub")].map(({ games }) => games)).toEqual([0, 2]);

    const shown = sheets.flatMap((sheet) => sheet.match.sides).map(({ totals, points }) => ({ totals, points }));
    expect((await typed.read("/matches?week=1")).flatMap((match) => match.sides)).toMatchObject(shown);
    await expectFreshStandings(server, bowled.id);
  },
);
