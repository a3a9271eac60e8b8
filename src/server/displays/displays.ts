// What the desk does with displays.
import { Assignment, type Claim, type Display, type DisplaySettings } from "../../protocol/displays/display.js";
import { Prisma, type Display as Row } from "../platform/database/generated/client.js";
import type { House } from "../platform/house.js";
import { reject } from "../platform/http/rejection.js";
import { codeAsStored, withFreshCode } from "./codes.js";
import { onlineSince } from "./presence.js";
import { unknownDisplay } from "./topic.js";
import { forgetExpired } from "./unclaimed.js";

function describe({ id, name, shows, seenAt, createdAt }: Row): Display {
  const online = seenAt !== null && seenAt > onlineSince();
  return { id, name: name!, shows: Assignment.parse(shows), online, seenAt: (seenAt ?? createdAt).toISOString() };
}

export async function listDisplays({ db }: House): Promise<Display[]> {
  const displays = (await db.display.findMany({ where: { code: null } })).map(describe);
  return displays.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

/** What an assignment is called. Refuses a lane or a league that is not there. */
async function titleOf({ db }: House, shows: Assignment): Promise<string> {
  if (shows.kind === "lobby") return "Lobby";
  if (shows.kind === "league") {
    const league = await db.league.findUnique({ where: { id: shows.leagueId }, select: { name: true } });
    return league?.name ?? reject(404, "unknown_league", "There is no such league.", { field: "shows.leagueId" });
  }
  if (!(await db.lane.findUnique({ where: { number: shows.lane } }))) {
    reject(404, "unknown_lane", `There is no lane ${shows.lane}.`, { field: "shows.lane" });
  }
  const left = shows.lane % 2 === 1 ? shows.lane : shows.lane - 1;
  return shows.kind === "lane" ? `Lane ${shows.lane}` : `Lanes ${left}–${left + 1}`;
}

/** Changes the display that fits, if there is one, and tells its TV. */
async function change(
  { db, live }: House,
  where: Prisma.DisplayWhereInput,
  data: Prisma.DisplayUpdateManyMutationInput,
): Promise<Row | undefined> {
  const [row] = await db.display.updateManyAndReturn({ where, data: { ...data, version: { increment: 1 } } });
  if (row) await live.refresh([`display:${row.id}`]);
  return row;
}

export async function claimDisplay(house: House, { code, name, shows }: Claim): Promise<Display> {
  const title = await titleOf(house, shows);
  await forgetExpired(house.db);
  const row = await change(
    house,
    { code: codeAsStored(code) },
    { code: null, address: null, name: name ?? title, shows },
  );
  if (!row)
    reject(404, "unknown_code", "No screen is showing that code. Read it from the TV again.", { field: "code" });
  return describe(row);
}

export async function editDisplay(house: House, id: string, { name, shows }: DisplaySettings): Promise<Display> {
  if (shows) await titleOf(house, shows);
  return describe((await change(house, { id, code: null }, { name, shows })) ?? unknownDisplay());
}

export async function identifyDisplay(house: House, id: string): Promise<Display> {
  return describe((await change(house, { id, code: null }, { identified: { increment: 1 } })) ?? unknownDisplay());
}

/** Sends a TV back to a code, and answers with what it was. */
export async function releaseDisplay(house: House, id: string): Promise<Display> {
  const row = (await house.db.display.findFirst({ where: { id, code: null } })) ?? unknownDisplay();
  await withFreshCode((code) => change(house, { id }, { code, name: null, shows: Prisma.DbNull }));
  return describe(row);
}
