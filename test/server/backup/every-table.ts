// What a stored release holds beside its two leagues, so that no table is empty. It uses lanes 17 to 22.
import { createECDH, randomBytes } from "node:crypto";
import { bodyOf } from "../../support/client.js";
import { importInto, newLeague } from "../files/leagues.js";
import { roster } from "../files/samples.js";
import { leagueOf } from "../leagues/leagues.js";
import { leagueWithFees, PAIRS } from "../money/treasury.js";
import { potsLeague } from "../pots/night.js";
import { potsSquad } from "../pots/squad.js";
import { bowlOut } from "../tournaments/tournaments.js";

const under = (path: string, ...parts: string[]): string[] => parts.map((part) => path + part);

/** The server must have mail and an HTTPS address. It gives the paths that show it all, on any later day. */
export async function fillEveryTable(api): Promise<string[]> {
  let lastLane = 20;
  const server = {
    api,
    freeLane: async () => ++lastLane,
    send: async (method, path, body = {}) => bodyOf(await api[method](path, body)),
  };
  await server.send("patch", "/centre", { name: "Example Lanes", lanes: 22 });
  await server.send("put", "/lanes/17/bridge", { waiting: 0 });
  const paths: string[] = [];
  for (const part of [keepMoney, runPots, beginATournament, importAndMerge, tellBowlers]) {
    paths.push(...(await part(server)));
  }
  return paths;
}

async function keepMoney(server): Promise<string[]> {
  const { send } = server;
  const league = await leagueWithFees(server, PAIRS, { name: "Paying", weeks: 2, firstLane: 17 });
  const { money, ids } = league;
  await send("put", `${money}/rates/${ids.Bea}`, { weekly: { lineage: 1200, prizeFund: 800 } });
  await send("put", `${money}/opening-balances`, { bankCents: 10_000 });
  await league.bowlAll();
  await league.pay("Ada", 5000);
  await send("post", `${money}/reversals`, { entryIds: [(await league.pay("Al", 250)).id] });
  await send("post", `${money}/weeks/1/envelopes`, {
    teamId: ids.Jays,
    payments: [{ bowlerId: ids.Bo, cents: 2500 }],
  });
  await send("post", `${money}/entries`, { kind: "income", cents: 1200, week: 2 });
  const { proposals } = await send("post", `${money}/proposals`, {
    name: "Steep",
    list: { places: [4000], perPoint: "rest" },
  });
  await send("post", `${money}/proposals/${proposals[0].id}/adopt`);
  await send("post", `${money}/payout`, { anyway: true });
  const ofAda = `/accounts/${ids.Ada}`;
  return under(money, "", "/ledger", "/accounts?week=2", ofAda, "/weeks/1", "/position", "/prize-list", "/payout");
}

async function runPots(server): Promise<string[]> {
  const league = await potsLeague(server, { name: "Pots", firstLane: 17 });
  const brackets = await league.pot();
  await brackets.enterAll();
  bodyOf(await brackets.draw());
  await league.bowl();
  const payments = [{ bowlerId: league.ids.Ada, cents: 2500 }];
  await server.send("post", `${league.path}/weeks/1/pots/payments`, { payments });
  const onSale = await league.pot({ week: 2, kind: "high-game", entryCents: 200, prizes: [200] });
  bodyOf(await onSale.enter("Bo", 1));
  return [`/pots/${brackets.id}`, `/pots/${onSale.id}`, `${league.path}/weeks/1/pots`];
}

/** Its squad is in the sixth frame of its first game. */
async function beginATournament(server): Promise<string[]> {
  const event = {
    stages: [{ kind: "pins", games: 3, advance: 2 }, { kind: "stepladder" }],
    fee: [{ name: "Prize fund", cents: 2000, prizeFund: true }],
    prizes: [10_000, 6000],
  };
  const { open, squad, ids, pot } = await potsSquad(server, event);
  const brackets = await pot();
  await server.send("post", `${open.path}/payments`, {
    payments: [{ entryId: open.idOf("Ada"), kind: "fee", cents: 2000, was: 0 }],
  });
  const [sheet] = (await squad.start()).sheets;
  const counts = Object.fromEntries(Object.keys(ids).map((name, index) => [name, 9 - index]));
  await bowlOut(server, sheet, counts, ({ frame }) => frame > 5);
  return [
    ...["/tournaments", squad.path, `/pots/${brackets.id}`, `/sheets/${sheet.id}`],
    ...under(open.path, "", "/history"),
    ...under(open.eventPath, "/entries", "/standings", "/payout"),
  ];
}

async function importAndMerge({ api, send }): Promise<string[]> {
  const id = await newLeague(api, { name: "Imported", firstLane: 17 });
  const choices = JSON.stringify({ columns: { Kegler: "bowler" } });
  const file = roster.replace("bowler", "Kegler").replace(/^(\w*,\S+) \S+,/gm, "$1 Example,");
  bodyOf(await importInto(api, id, "roster", file, { choices }));
  const [ada, jose] = (await send("get", `/leagues/${id}`)).teams[0].bowlers;
  await send("put", `/bowlers/${ada.id}/private`, { shortened: true, memberNumber: "11-222" });
  const kept = await send("post", "/bowlers", { name: "Pepe Example" });
  await send("post", `/bowlers/${jose.id}/merge`, { into: kept.id });
  await send("post", `/bowlers/${(await send("post", "/bowlers", { name: "Gone Example" })).id}/erase`);
  return [...under(`/leagues/${id}`, "", "/history"), ...under(`/bowlers/${ada.id}`, "", "/private")];
}

async function tellBowlers(server): Promise<string[]> {
  const { api, send } = server;
  const league = await leagueOf(server, { Owls: { Ada: 150 }, Jays: { Bo: 150 } }, { name: "Level", firstLane: 17 });
  const { path } = league;
  const [owls, jays] = league.teams;
  const [ada, bo] = [owls.bowlers[0].id, jays.bowlers[0].id];
  await league.recap(1, "Owls", "Ada 150 150 150");
  await league.recap(1, "Jays", "Bo 150 150 150");
  await send("put", `${path}/weeks/1/roll-off`, { teamIds: [jays.id, owls.id] });

  const [gus] = (await send("post", `${path}/bowlers`, { name: "Gus" })).substitutes;
  await send("put", `${path}/absences/2126-09-10/${bo}`);
  await send("put", `${path}/substitutes/2126-09-10/${gus.id}`, { teamId: jays.id });
  await send("patch", `/bowlers/${ada}/messages`, { email: "ada@example.org", mail: ["sheet"], follows: [bo] });
  await send("post", `${path}/weeks/1/send-standings`);

  // It comes after the only standings that are sent, and asks for nothing else, so no push ever leaves.
  const [{ key }] = await send("post", `${path}/bowler-links`, { bowlerIds: [bo] });
  const keys = {
    p256dh: createECDH("prime256v1").generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  const push = { address: { endpoint: "https://fcm.googleapis.com/fcm/send/made-up", keys }, subjects: ["sheet"] };
  bodyOf(await api.as(key).patch(`/bowlers/${bo}/messages`, { push }));
  return [`/bowlers/${ada}/messages`, ...under(path, "/standings", "/absences", "/bowler-links", "/history")];
}
