import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { disciplineNames } from "../../../src/scoring/discipline.js";
import { sheetCacheOf } from "../../../src/server/sheets/cache.js";
import { ballOf, choices, seeded } from "../../support/balls.js";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { leagueOf } from "../leagues/leagues.js";

const server = useServer();

const openPlay = (discipline) => server.api.open([1, 2], ["Ada", "Bo"], { discipline, games: 2 });

async function match(discipline) {
  const league = await leagueOf(server, { Owls: { Ada: 100 }, Jays: { Bo: null } }, { discipline, gamesPerMatch: 2 });
  return (await league.start(1))[0];
}

/** A sheet's rows, with each id as its place among the ids, and without what must differ between two sheets. */
async function rowsOf({ id, lines }) {
  const { db } = server.house;
  const where = { sheetId: id };
  const sheet = await db.sheet.findUnique({ where: { id }, omit: { openedAt: true } });
  const changes = await db.change.findMany({ where, omit: { at: true }, orderBy: { version: "asc" } });
  const games = await Promise.all(
    lines.map((line) => db.game.findMany({ where: { ...where, lineId: line.id }, orderBy: { number: "asc" } })),
  );
  const ids = [];
  return JSON.stringify({ sheet, games, changes }, null, 1).replace(/\b[0-9a-f]{16}\b/g, (found) => {
    if (!ids.includes(found)) ids.push(found);
    return `id ${ids.indexOf(found)}`;
  });
}

test("a ball stores the same rows in one statement as in a transaction", async () => {
  const remembered = vi.spyOn(sheetCacheOf(server.house), "onLane");
  onTestFinished(() => vi.restoreAllMocks());

  async function bowl(start, discipline, balls) {
    let sheet = await start(discipline);
    let bowled = 0;
    for (const choice of balls) {
      const up = sheet.up[choice % sheet.up.length];
      if (!up) break;
      const roll = server.api.post(`/lanes/${up.lane}/rolls`, ballOf(up.legal, choice));
      ({ sheet } = bodyOf(await roll.set("Idempotency-Key", `${sheet.id} ${bowled++}`)));
    }
    const rows = await rowsOf(sheet);
    bodyOf(await server.api.post(`/sheets/${sheet.id}/close`, {}));
    return { rows, bowled };
  }

  const lookups = vi.spyOn(server.house.keys, "isRevoked"); // only the transaction asks this
  const kinds = fc.constantFrom(openPlay, match);
  const property = fc.asyncProperty(kinds, fc.constantFrom(...disciplineNames), choices(50), async (...night) => {
    remembered.mockReset();
    lookups.mockClear();
    const quick = await bowl(...night);
    expect(lookups.mock.calls.length, "only the balls that end a game").toBeLessThanOrEqual(4);

    // A server that does not remember the sheet has to lock it.
    remembered.mockReturnValue(undefined);
    lookups.mockClear();
    const slow = await bowl(...night);
    expect(lookups.mock.calls.length).toBe(slow.bowled);
    expect(slow.rows).toBe(quick.rows);
  });
  await fc.assert(property, seeded(8));
});
