import { Prisma } from "../../../src/server/platform/database/generated/client.js";
import { routes } from "../../../src/server/platform/http/route.js";
import { bodyOf } from "../../support/client.js";
import { leagueOf, ownLanes } from "../leagues/leagues.js";
import { tournamentRoutes, tournamentToday } from "./tournament-routes.js";

const POT = {
  week: 1,
  kind: "high-game",
  entryCents: 500,
  prizes: [100],
  handicap: true,
  games: [1, 2],
  closedTo: ["Youth"],
};

/** A league match in play, and a tournament, with a key of each role for them. */
export async function matchInPlay(server) {
  const league = await leagueOf(server, { Owls: { Ada: 150 }, Larks: { Bo: 160 } }, await ownLanes(server));
  const pot = bodyOf(await server.api.post("/pots", { ...POT, leagueId: league.id }));
  const [sheet] = await league.start(1);
  const { change } = await server.api.bowl(sheet.lanes[0], 7);
  const makeKey = async (role, scope) => bodyOf(await server.api.post("/keys", { name: role, role, ...scope }));
  const tournament = await tournamentToday(server);
  const keys = {
    ...tournament.keys,
    secretary: await makeKey("secretary", { leagueId: league.id }),
    treasurer: await makeKey("treasurer", { leagueId: league.id }),
    lane: await makeKey("lane", { lanes: sheet.lanes }),
    sheet: await makeKey("sheet", { sheetId: sheet.id }),
    counter: await makeKey("counter"),
    match: await makeKey("match", { matchId: sheet.matchId }),
    bowler: await makeKey("bowler", { bowlerId: sheet.lines[0].bowlerId, leagueId: league.id }),
  };
  return { league, sheet, change, keys, pot, tournament };
}

const ADMIN = [];
const SECRETARY = ["secretary"];
const LANE = ["lane"];
const LINEUP = ["secretary", "lane"];
const BOWLING = ["secretary", "lane", "sheet"];
const COUNTER = ["counter"];
const CAPTAINS = ["secretary", "match"];
const MONEY = ["secretary", "treasurer"];
const BOWLER = ["bowler"];
const ATTENDANCE = ["secretary", "bowler"];
const andCounter = (roles) => [...roles, "counter"];

/**
 * Every route that is not a public read: who besides an admin may call it on their own match, and a body that is well
 * formed. `anyScope` marks one that belongs to no lane, sheet or league.
 */
function knownRoutes({ league, sheet, change, tournament }) {
  const [line, teamId, name] = [sheet.lines[0], league.teams[0].id, "Cy"];
  return {
    ...tournamentRoutes(tournament),
    ...moneyRoutes(line.bowlerId, teamId, league.id),
    "get /leagues/{id}/money/accounts/{holder}": [[...MONEY, "bowler"]],
    "get /bowlers/{id}/page": [BOWLER],
    "get /bowlers/{id}/messages": [BOWLER],
    "patch /bowlers/{id}/messages": [
      BOWLER,
      { email: "cy@bowlers.example", follows: [line.bowlerId], mail: ["result"] },
    ],
    "post /stop-mail/{token}": ["anybody"],
    "post /leagues/{id}/weeks/{w}/send-standings": [SECRETARY, {}],
    "get /leagues/{id}/bowler-links": [SECRETARY],
    "post /leagues/{id}/bowler-links": [SECRETARY, { bowlerIds: [line.bowlerId], replace: false, byMail: false }],
    "get /leagues/{id}/absences": [SECRETARY],
    "put /leagues/{id}/absences/{date}/{bowlerId}": [ATTENDANCE, {}],
    "delete /leagues/{id}/absences/{date}/{bowlerId}": [ATTENDANCE],
    "put /leagues/{id}/substitutes/{date}/{bowlerId}": [ATTENDANCE, { teamId }],
    "delete /leagues/{id}/substitutes/{date}/{bowlerId}": [ATTENDANCE],
    "post /pots": [MONEY, { ...POT, leagueId: league.id }],
    "patch /pots/{id}": [MONEY, { prizes: [200] }],
    "put /pots/{id}/entries/{bowlerId}": [[...MONEY, "bowler"], { count: 1, pay: "account", was: 0 }],
    "post /pots/{id}/draw": [MONEY, {}],
    "post /pots/{id}/call-off": [MONEY, {}],
    "get /leagues/{id}/pots": [MONEY],
    "get /leagues/{id}/weeks/{w}/pots": [MONEY],
    "post /leagues/{id}/weeks/{w}/pots/repeat": [MONEY, {}],
    "post /leagues/{id}/weeks/{w}/pots/payments": [
      MONEY,
      { payments: [{ bowlerId: line.bowlerId, cents: 100, by: "cash" }] },
    ],
    "delete /leagues/{id}/weeks/{w}/pots/payments/{bowlerId}": [MONEY],
    "get /leagues/{id}/weeks/{w}/pots/reports/{report}": [MONEY],
    "get /leagues/{id}/weeks/{w}/pots/export/{report}.{format}": [MONEY],
    "post /lanes/{n}/rolls": [BOWLING, { pins: 1, standing: [7, 10], foul: false, expect: { line: line.id, ball: 2 } }],
    "put /lanes/{n}": [andCounter(LANE), { inService: true }],
    "put /lanes/{n}/call": [andCounter(BOWLING), { to: "desk" }],
    "put /lanes/{n}/bridge": [LANE, { waiting: 0 }],
    "post /lanes/close-finished": [andCounter(SECRETARY), { sheetIds: [sheet.id] }],
    "post /sheets": [
      andCounter(LANE),
      { lanes: sheet.lanes, discipline: "tenpin", games: 1, bowlers: [{ name }, { bowlerId: line.bowlerId }] },
    ],
    "post /sheets/{id}/undo": [BOWLING, { change }],
    "post /sheets/{id}/move-ball": [BOWLING, { change, line: sheet.lines[1].id }],
    "put /sheets/{id}/lines/{line}/games/{g}/frames/{f}": [BOWLING, { balls: [{ pins: 6 }], was: ["7"] }],
    "post /sheets/{id}/games": [LANE, {}],
    "delete /sheets/{id}/games/{g}": [LANE],
    "post /sheets/{id}/move": [andCounter(LINEUP), { lanes: sheet.lanes }],
    "post /sheets/{id}/close": [andCounter(LINEUP), {}],
    "post /sheets/{id}/reopen": [andCounter(SECRETARY), { lanes: sheet.lanes }],
    "post /sheets/{id}/end-practice": [andCounter(BOWLING), {}],
    "post /sheets/{id}/lines": [LINEUP, { name, side: 1 }],
    "patch /sheets/{id}/lines/{line}": [LINEUP, { name }],
    "delete /sheets/{id}/lines/{line}": [LINEUP],
    "put /sheets/{id}/order": [LINEUP, { lines: [line.id] }],
    "post /sheets/{id}/lines/{line}/skip": [BOWLING, { untilBack: false }],
    "post /sheets/{id}/lines/{line}/catch-up": [BOWLING, { game: 1, frame: 1 }],
    "post /sheets/{id}/lines/{line}/rejoin": [BOWLING, {}],
    "put /sheets/{id}/lines/{line}/games/{g}/kind": [LINEUP, { kind: "absent", onward: false }],
    "put /sheets/{id}/lines/{line}/games/{g}/credit": [LINEUP, { frames: [2] }],
    "post /sheets/{id}/lines/{line}/substitute": [LINEUP, { name, game: 2 }],

    "post /bowlers": [SECRETARY, { name }, "anyScope"],
    "patch /bowlers/{id}": [ADMIN, { name }],
    "get /bowlers/{id}/private": [ADMIN],
    "put /bowlers/{id}/private": [ADMIN, { shortened: true, fullName: "Cy Young" }],
    "post /bowlers/{id}/merge": [ADMIN, { into: sheet.lines[1].bowlerId }],
    "post /bowlers/{id}/erase": [ADMIN, {}],
    "patch /centre": [ADMIN, { name, timeZone: "UTC", lanes: 40 }],
    "put /centre/message": [COUNTER, { text: name, lanes: sheet.lanes }],
    "put /centre/logo": [ADMIN, "not a picture"],
    "delete /centre/logo": [ADMIN],
    "get /centre/floor": [COUNTER],
    "get /centre/closed-sheets": [COUNTER],
    "get /keys": [ADMIN],
    "get /leagues/{id}/match-keys": [SECRETARY],
    "get /keys/current": [
      [...BOWLING, "counter", "match", "treasurer", "bowler", "director", "pair"],
      undefined,
      "anyScope",
    ],
    "post /keys": [LANE, { name, role: "sheet", sheetId: sheet.id }],
    "delete /keys/{id}": [LANE],
    "get /backup": [ADMIN],
    "get /backups": [ADMIN],
    "post /backups": [ADMIN, {}],
    "get /backups/{name}": [ADMIN],
    "post /backups/{name}/restore": [ADMIN, {}],
    "get /health": [ADMIN],
    "post /restore": [ADMIN, "not a backup"],

    "post /displays": ["anybody", {}],
    "get /displays": [ADMIN],
    "post /displays/claim": [ADMIN, { code: "ABC DEF", name, shows: { kind: "lane", lane: 1 } }],
    "patch /displays/{id}": [ADMIN, { name, shows: { kind: "league", leagueId: league.id } }],
    "post /displays/{id}/identify": [ADMIN, {}],
    "delete /displays/{id}": [ADMIN],

    "post /leagues": [
      ADMIN,
      {
        name,
        teamSize: 1,
        gamesPerMatch: 3,
        weeks: 3,
        startDate: "2126-09-03",
        startTime: "18:30",
        rules: { handicap: { percent: "66 2/3", basis: 200 } },
        teams: [{ name, bowlers: [{ name, enteringAverage: 150 }] }],
      },
    ],
    "post /leagues/{id}/next-season": [ADMIN, { name, startDate: "2127-09-02", weeks: 4 }],
    "delete /leagues/{id}": [ADMIN],
    "patch /leagues/{id}": [SECRETARY, { name, rules: { legalLineup: 1, points: { game: 2 }, absent: { minus: 5 } } }],
    "post /leagues/{id}/teams": [SECRETARY, { name, fromWeek: 2, bowlers: [{ name }] }],
    "patch /leagues/{id}/teams/{teamId}": [SECRETARY, { name, fromWeek: 2, bowlers: [{ bowlerId: line.bowlerId }] }],
    "delete /leagues/{id}/teams/{teamId}": [SECRETARY],
    "post /leagues/{id}/teams/{teamId}/withdrawal": [SECRETARY, { fromWeek: 3 }],
    "delete /leagues/{id}/teams/{teamId}/withdrawal": [SECRETARY],
    "post /leagues/{id}/bowlers": [SECRETARY, { name, teamId, enteringAverage: 150, group: "Juniors" }],
    "patch /leagues/{id}/bowlers/{bowlerId}": [SECRETARY, { carriedPins: 450, carriedGames: 3 }],
    "delete /leagues/{id}/bowlers/{bowlerId}": [SECRETARY],
    "patch /leagues/{id}/calendar": [
      SECRETARY,
      { startDate: "2126-09-03", weeks: 5, firstWeek: 1, holidays: ["2126-09-10"], positionRounds: [4] },
    ],
    "get /leagues/{id}/bowlers/{bowlerId}/private": [SECRETARY],
    "put /leagues/{id}/bowlers/{bowlerId}/private": [SECRETARY, { memberNumber: "11-222", shortened: true }],
    "get /leagues/{id}/final-averages": [SECRETARY],
    "get /leagues/{id}/export/final-averages.{format}": [SECRETARY],
    "get /leagues/{id}/export/private/league.xlsx": [SECRETARY],
    "post /leagues/import": [ADMIN, "team,bowler\n"],
    "get /leagues/{id}/eligibility": [SECRETARY],
    "put /leagues/{id}/schedule": [SECRETARY, { text: "2 1-2" }],
    "post /leagues/{id}/weeks/{w}/play-off": [SECRETARY, { teamIds: [teamId], fun: true }],
    "post /leagues/{id}/schedule": [SECRETARY, { fromWeek: 2 }],
    "patch /leagues/{id}/weeks/{w}": [
      SECRETARY,
      { date: "2126-09-04", matches: [{ lanes: sheet.lanes, teamIds: [teamId] }] },
    ],
    "post /leagues/{id}/weeks/{w}/position-round": [SECRETARY, {}],
    "post /leagues/{id}/weeks/{w}/start": [andCounter(SECRETARY), {}],
    "put /leagues/{id}/weeks/{w}/overrides/{bowlerId}": [SECRETARY, { average: 170, handicap: 40 }],
    "put /leagues/{id}/weeks/{w}/roll-off": [SECRETARY, { teamIds: [teamId] }],
    "post /leagues/{id}/adjustments": [SECRETARY, { week: 1, teamId, points: 1, reason: "Late" }],
    "delete /leagues/{id}/adjustments/{adjustmentId}": [SECRETARY],
    "post /leagues/{id}/import/roster": [SECRETARY, "team,bowler\nOwls,Cy\n"],
    "post /leagues/{id}/import/scores": [SECRETARY, "week,team,bowler,game 1\n2,Owls,Ada,150\n"],
    "get /leagues/{id}/history": [SECRETARY],
    "post /leagues/{id}/undo": [SECRETARY, { change: "none" }],
    "get /deleted-leagues": [ADMIN],
    "put /leagues/{id}/weeks/{w}/scores": [
      SECRETARY,
      { sides: [{ matchId: sheet.matchId, side: 1, lines: [{ bowlerId: line.bowlerId, slots: [1], games: [150] }] }] },
    ],
    "patch /matches/{id}": [SECRETARY, { date: "2126-09-04", lanes: sheet.lanes, postponed: false }],
    "post /matches/{id}/start": [andCounter(SECRETARY), { lanes: sheet.lanes }],
    "post /matches/{id}/pre-bowl": [andCounter(SECRETARY), { bowlerId: line.bowlerId, lanes: sheet.lanes }],
    "post /matches/{id}/sign": [CAPTAINS, { side: 1, versions: [0, 0] }],
    "post /matches/{id}/reopen": [SECRETARY, {}],
    "put /matches/{id}/sides/{side}/lineup": [
      CAPTAINS,
      { slots: [{ name, enteringAverage: 150, absent: false }], was: [line.bowlerId] },
    ],
    "put /matches/{id}/sides/{side}/games/{g}/slots/{slot}": [
      CAPTAINS,
      { bowlerId: line.bowlerId, score: 150, was: { bowlerId: line.bowlerId, typed: "" } },
    ],
    "put /matches/{id}/sides/{side}/scores": [
      CAPTAINS,
      { lines: [{ bowlerId: line.bowlerId, slot: 1, games: [null, "a", 150] }] },
    ],
    "patch /matches/{id}/sides/{side}": [SECRETARY, { date: "2126-09-04", forfeit: { games: [3], reason: "Left" } }],
  };
}

function moneyRoutes(bowlerId, teamId, leagueId) {
  const fee = {
    weekly: { lineage: 1600, secretary: 100, prizeFund: 800 },
    others: [{ name: "Banquet", cents: 50 }],
    fromWeek: 1,
  };
  const list = {
    places: [500],
    perTeam: 1,
    perPoint: "rest",
    specials: [{ kind: "chosen", name: "Sport", places: [1], winnerIds: [bowlerId] }],
  };
  const payment = { bowlerId, cents: 2500, method: "cheque", cheque: "104" };
  const writes = {
    "put /fees": fee,
    "put /rates/{bowlerId}": fee,
    "delete /fees/{w}": undefined,
    "patch /rules": { absentee: "free", inAdvance: { weeks: 1, byWeek: 2 } },
    "put /budget": { plans: [{ name: "Raffle", cents: 5000 }] },
    "put /opening-balances": { balances: [{ bowlerId, cents: -100 }], bankCents: 100 },
    "post /payments": { ...payment, week: 1, date: "2126-09-03", note: "Late" },
    "post /entries": { kind: "expense", cents: 100, week: 1, part: "lineage" },
    "post /reversals": { entryIds: ["none"], note: "Twice" },
    "post /weeks/{w}/envelopes": { teamId, seenCents: 0, payments: [payment] },
    "post /weeks/{w}/banking": { seen: { inHand: 0, lineageToPay: 0 }, lineageCents: 1, depositCents: 1 },
    "put /prize-list": list,
    "post /proposals": { name: "Flat", list },
    "put /proposals/{proposalId}": { name: "Flat", list },
    "delete /proposals/{proposalId}": undefined,
    "post /proposals/{proposalId}/adopt": {},
    "post /payout": { anyway: true },
    "post /payout/corrections": {},
    "delete /payout": undefined,
  };
  const reads =
    " /ledger /accounts /position /weeks/{w} /prize-list /prize-cost /payout /reports/{report} /export/{report}.{format}";
  const all = [...Object.entries(writes), ...reads.split(" ").map((path) => [`get ${path}`])];
  return {
    ...Object.fromEntries(all.map(([name, body]) => [name.replace(" ", " /leagues/{id}/money"), [MONEY, body]])),
    "post /leagues/{id}/money/carry": [ADMIN, { fromLeagueId: leagueId }],
  };
}

/** Every route of the server, aimed at a match. `known` is missing for one that the table above has not heard of. */
export function callsOn(match) {
  const { league, sheet, keys, pot, tournament } = match;
  const ids = {
    sheets: sheet.id,
    leagues: league.id,
    matches: sheet.matchId,
    bowlers: sheet.lines[0].bowlerId,
    keys: keys.sheet.id,
    pots: pot.id,
    tournaments: tournament.id,
  };
  const values = {
    n: sheet.lanes[0],
    line: sheet.lines[0].id,
    teamId: league.teams[0].id,
    bowlerId: ids.bowlers,
    discipline: "tenpin",
    format: "csv",
    report: "payout",
    holder: ids.bowlers,
    date: "2126-09-10",
    event: tournament.eventId,
    entryId: tournament.entries[0].id,
    squadId: tournament.squad.id,
  };
  const table = knownRoutes(match);
  return routes.map(({ method, path, access, query }) => {
    const name = `${method} ${path.replace("{week}", "{w}")}`;
    const [roles, body, anyScope] = table[name] ?? [];
    const filled = { id: ids[path.split("/")[1]], ...values, ...(path.includes("/stages/") && { n: 1 }) };
    const pathWith = (other = {}) => path.replace(/\{(\w+)\}/g, (_, key) => other[key] ?? filled[key] ?? 1);
    const params = [...path.matchAll(/\{(\w+)\}/g)].map(([, key]) => key);
    return {
      name,
      method,
      pathWith,
      params,
      body,
      query,
      roles,
      anyScope,
      known: name in table,
      publicRead: method === "get" && access === "public",
    };
  });
}

/** Changes whenever any row does. */
export async function fingerprint({ house }) {
  const rows = Object.keys(Prisma.ModelName).map((table) => `SELECT t::text AS row FROM "${table}" t`);
  const sql = `SELECT md5(string_agg(row, '' ORDER BY row)) AS hash FROM (${rows.join(" UNION ALL ")}) everything`;
  return (await house.db.$queryRawUnsafe(sql))[0].hash;
}
