import { bodyOf } from "../../support/client.js";

/** The ball that a stored release acknowledged last. A later one must know it for a repeat. */
export const lastBall = (api) => api.post("/lanes/15/rolls", { pins: 6 }).set("Idempotency-Key", "before the upgrade");

/** Stores something of every kind, on lanes 9 to 15, and gives the paths that show it. */
export async function playAnUntidySeason(api) {
  const send = async (method, path, body = {}) => bodyOf(await api[method](path, body));
  await send("patch", "/centre", { lanes: 16, timeZone: "America/Toronto" });
  const teams = ["Ash", "Beech", "Cedar", "Elm", "Fir"].map((name, team) => ({
    name,
    bowlers: [1, 2].map((slot) => ({ name: `${name} ${slot}`, enteringAverage: 140 + 10 * team + slot })),
  }));
  const league = await send("post", "/leagues", {
    name: "Untidy",
    teamSize: 2,
    gamesPerMatch: 2,
    weeks: 9,
    startDate: "2025-09-02",
    firstLane: 9,
    holidays: ["2025-09-16"],
    positionRounds: [8],
    rules: { handicap: { percent: "66 2/3" }, points: { bowlerGame: 0.5 }, splitAfterWeeks: [4] },
    teams,
  });
  const path = `/leagues/${league.id}`;
  const [ash, beech, , elm] = league.teams;
  const matchesOf = (week) => send("get", `${path}/matches?week=${week}`);

  let pins = 0;
  async function type(match, side, scores = () => 120 + ((pins += 37) % 90)) {
    const lines = match.sides[side - 1].lines.map(({ bowlerId }, slot) => ({
      bowlerId,
      games: [scores(slot, 0), scores(slot, 1)],
    }));
    await send("put", `/matches/${match.id}/sides/${side}/scores`, { lines });
  }
  for (const match of [...(await matchesOf(1)), ...(await matchesOf(2)).slice(1)]) {
    for (const side of match.sides.keys()) await type(match, side + 1);
  }
  const [brokenOff] = await matchesOf(2);
  await type(brokenOff, 1, (slot, game) => (game === 0 ? ["a", 171][slot] : null));
  await send("patch", `/matches/${brokenOff.id}`, { postponed: true });
  await send("patch", `/matches/${brokenOff.id}`, { date: "2025-09-27" });
  await send("patch", `${path}/weeks/4`, { date: "2025-10-02" });
  await send("put", `${path}/weeks/2/overrides/${ash.bowlers[0].id}`, { average: 180 });
  await send("post", `${path}/adjustments`, { week: 1, teamId: beech.id, points: -0.5, reason: "Late" });
  await send("patch", `${path}/teams/${beech.id}`, { carried: { won: 3, lost: 1 } });
  await send("post", `${path}/teams`, {
    name: "Oak",
    replaces: elm.id,
    withPoints: true,
    fromWeek: 5,
    bowlers: [{ name: "Oak 1" }],
  });
  await send("post", `${path}/teams/${ash.id}/withdrawal`, { fromWeek: 7 });
  const early = (await matchesOf(4)).find(({ sides }) => sides.length === 2);
  await send("patch", `/matches/${early.id}/sides/1`, { date: "2025-09-20" });
  await type(early, 1);
  await send("patch", `/matches/${early.id}/sides/2`, { forfeit: { games: [2], reason: "Left early" } });

  const { sheets } = await send("post", `${path}/weeks/3/start`);
  let sheet = sheets.find(({ match }) => match.sides.length === 2);
  const lines = sheet.lines.map(({ id }) => `/sheets/${sheet.id}/lines/${id}`);
  await send("put", `${lines[1]}/games/1/credit`, { frames: [1, 2] });
  await send("patch", lines[2], { name: "Ace" });
  await send("put", `${lines[3]}/games/2/kind`, { kind: "absent" });
  for (let ball = 0; ball < 85; ball++) {
    if (ball === 30) await send("post", `${lines[0]}/substitute`, { name: "Relief", game: 1 });
    sheet = await send("get", `/sheets/${sheet.id}`);
    await api.bowl(sheet.up[0].lane, 4);
  }

  const baker = await api.open(15, [
    { name: "Bakers", baker: [{ bowlerId: elm.bowlers[0].id }, { name: "Guest" }] },
    "Gone",
  ]);
  await send("delete", `/sheets/${baker.id}/lines/${baker.lines[1].id}`);
  bodyOf(await lastBall(api));
  await send("post", "/keys", { name: "Secretary", role: "secretary", leagueId: league.id });
  await send("post", "/displays/claim", {
    code: (await send("post", "/displays")).code,
    shows: { kind: "league", leagueId: league.id },
  });

  const ofLeague = ["", "/schedule", "/matches", "/standings", "/standings?week=2", "/report"].map(
    (part) => path + part,
  );
  const ofSheets = [...sheets, baker].flatMap(({ id }) => [`/sheets/${id}`, `/sheets/${id}/history`]);
  const ofBowlers = sheet.lines.flatMap(({ bowlerId }) => [`/bowlers/${bowlerId}`, `/bowlers/${bowlerId}/games`]);
  return ["/lanes", "/leagues", "/displays", ...ofLeague, ...ofSheets, ...ofBowlers];
}
