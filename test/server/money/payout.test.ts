import { expect, test } from "vitest";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { leagueWithFees, PAIRS } from "./treasury.js";

const server = useServer();

/** Two weeks, with a fund of 64.00. Ada owes 10.00, Al has paid 5.00 too much, and Bea owes 30.00. */
async function endedSeason() {
  const league = await leagueWithFees(server, PAIRS, { weeks: 2, rules: { handicap: null } });
  await league.bowlAll();
  for (const [name, cents] of Object.entries({ Ada: 4000, Al: 5500, Bo: 5000, Bea: 2000 }))
    await league.pay(name, cents);
  bodyOf(await server.api.put(`${league.money}/prize-list`, { places: [4401, 1999] }));
  const nets = async () =>
    (await league.readMoney("/payout")).bowlers.map(
      ({ name, prize, balance, net }) => `${name} ${prize} ${balance} ${net}`,
    );
  return { ...league, nets, payOut: (body = { anyway: true }) => server.api.post(`${league.money}/payout`, body) };
}

const NETS = ["Ada 2201 -1000 1201", "Al 2200 500 2700", "Bo 1000 0 1000", "Bea 999 -3000 -2001"];

test("a locked season takes payments and pays out once, and a correction then shows as a difference", async () => {
  const league = await endedSeason();
  const { api } = server;
  await api.patch(league.path, { locked: true }).expect(200);
  expect(await league.nets()).toEqual(NETS);
  expect((await league.payOut({}).expect(409)).body.error.message).toMatch(
    /^The envelopes need \$49.01. The league holds \$165.00, and has \$136.00 to pay/,
  );
  await league.payOut({ anyway: true, cashCents: 4900 }).expect(409);
  expect((await Promise.all([league.payOut(), league.payOut()])).map(({ status }) => status).sort()).toEqual([
    200, 409,
  ]);
  expect(await league.balances(2)).toEqual({ Ada: 0, Al: 0, Bo: 0, Bea: -2001 });
  await league.pay("Bea", 2001, 2);

  await api.patch(league.path, { locked: false }).expect(200);
  await league.recap(1, "Jays", "Bo 300 300 300", "Bea 300 300 300");
  await league.recap(2, "Jays", "Bo 300 300 300", "Bea 300 300 300");
  expect(await league.nets()).toEqual(NETS);
  const differences = async () =>
    (await league.readMoney("/payout")).differences.map(({ name, prize }) => `${name} ${prize}`);
  expect(await differences()).toEqual(["Ada -1201", "Al -1201", "Bo 1201", "Bea 1201"]);
  for (let twice = 0; twice < 2; twice++) bodyOf(await api.post(`${league.money}/payout/corrections`, {}));
  expect([await differences(), await league.nets()]).toEqual([[], NETS]);
  expect(await league.balances(2)).toEqual({ Ada: -1201, Al: -1201, Bo: 1201, Bea: 1201 });
});

test("a payout that is taken back leaves the accounts as they were, and no entry of one goes alone", async () => {
  const league = await endedSeason();
  const before = await league.readMoney("/position?week=2");
  bodyOf(await league.payOut());
  await server.api
    .post(`${league.money}/reversals`, { entryIds: [(await league.readMoney("/ledger"))[0].id] })
    .expect(409);
  expect(bodyOf(await server.api.delete(`${league.money}/payout`)).paid).toBeNull();
  expect([await league.nets(), await league.readMoney("/position?week=2")]).toEqual([NETS, before]);
  await server.api.delete(`${league.money}/payout`).expect(409);
});

test("a list that is above the fund is flagged and not paid, and a proposal is adopted only if it adds up", async () => {
  const league = await endedSeason();
  const { api } = server;
  const { inForce } = bodyOf(await api.put(`${league.money}/prize-list`, { places: [6500] }));
  expect(inForce.mismatch).toBe("The prizes come to $65.00, which is $1.00 more than the fund of $64.00.");
  expect((await league.payOut().expect(422)).body.error.code).toBe("prizes_above_fund");

  bodyOf(await api.post(`${league.money}/proposals`, { name: "Steep", list: { places: [6000] } }));
  const { proposals } = bodyOf(
    await api.post(`${league.money}/proposals`, { name: "Flat", list: { perTeam: 2000, perPoint: "rest" } }),
  );
  const adopt = ({ id }) => api.post(`${league.money}/proposals/${id}/adopt`, {});
  await adopt(proposals[0]).expect(422);
  expect(bodyOf(await adopt(proposals[1])).proposals.map(({ name }) => name)).toEqual(["Steep"]);
  expect((await league.readMoney("/payout")).teams.map(({ cents }) => cents)).toEqual([4400, 2000]);
});

test("balances are carried to the next season once, a debt with no money, and come back together", async () => {
  const league = await endedSeason();
  const { api } = server;
  const next = bodyOf(await api.post(`${league.path}/next-season`, { name: "Next", startDate: "2127-09-02" }));
  const money = `/leagues/${next.id}/money`;
  const carry = () => api.post(`${money}/carry`, { fromLeagueId: league.id });
  await carry().expect(409);
  bodyOf(await league.payOut());
  expect([bodyOf(await carry()), bodyOf(await carry())]).toEqual([{ carried: 1 }, { carried: 0 }]);
  const bea = async () => [
    (await league.balances(2)).Bea,
    bodyOf(await api.get(`${money}/accounts?week=1`)).at(-1).balance,
  ];
  expect(await bea()).toEqual([0, -2001 - 2500]);
  expect(bodyOf(await api.get(`${money}/prize-list`)).fund.cents).toBe(6400 + 2001);
  expect(bodyOf(await api.get(`${money}/position`))).toMatchObject({ inHand: 0, inBank: 0 });
  expect((await league.readMoney("/payout")).differences).toEqual([]);
  await api.post(`${league.money}/carry`, { fromLeagueId: next.id }).expect(409);

  bodyOf(await api.post(`${money}/reversals`, { entryIds: [bodyOf(await api.get(`${money}/ledger`))[0].id] }));
  expect(await bea()).toEqual([-2001, -2500]);
});
