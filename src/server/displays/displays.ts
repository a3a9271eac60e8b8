// What the desk does with displays.
import { Assignment, Display, type Claim, type DisplaySettings } from "../../protocol/displays/display.js";
import { runCommand, type Work } from "../platform/commands/command.js";
import type { Reader } from "../platform/database/database.js";
import { Prisma, type Display as Row } from "../platform/database/generated/client.js";
import { reject } from "../platform/http/rejection.js";
import type { Call } from "../platform/http/route.js";
import { codeAsStored, freshCode } from "./codes.js";
import { isOnline } from "./presence.js";
import { unknownDisplay } from "./topic.js";
import { forgetExpired } from "./unclaimed.js";

function describe({ id, name, shows, seenAt, createdAt }: Row): Display {
  const online = isOnline({ seenAt });
  return { id, name: name!, shows: Assignment.parse(shows), online, seenAt: (seenAt ?? createdAt).toISOString() };
}

export async function listDisplays(db: Reader): Promise<Display[]> {
  const displays = (await db.display.findMany({ where: { code: null } })).map(describe);
  return displays.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

/** A command that answers with a display. A repeat gets the same answer, since the display may be unpaired by then. */
export function runDisplayCommand(call: Call, run: (work: Work) => Promise<Display>): Promise<Display> {
  return runCommand(call, {
    async run(work) {
      const display = await run(work);
      return { result: display, receipt: { subject: "display", id: display.id, details: display } };
    },
    repeat: ({ details }) => Display.parse(details),
  });
}

/** What an assignment is called. Nothing for a league or a tournament that is not there. */
async function titleOf(db: Reader, shows: Assignment): Promise<string | undefined> {
  if (shows.kind === "lobby") return "Lobby";
  if (shows.kind === "lane") return `Lane ${shows.lane}`;
  if ("leagueId" in shows) {
    const league = await db.league.findUnique({ where: { id: shows.leagueId }, select: { name: true } });
    return league && shows.kind === "pots" ? `${league.name} pots` : league?.name;
  }
  if (shows.kind === "tournament") {
    return (await db.tournament.findUnique({ where: { id: shows.tournamentId }, select: { name: true } }))?.name;
  }
  const left = shows.lane % 2 === 1 ? shows.lane : shows.lane - 1;
  return `Lanes ${left}–${left + 1}`;
}

/** The same, but it refuses a lane, a league or a tournament that is not there. */
async function checkedTitleOf(db: Reader, shows: Assignment): Promise<string> {
  if ("lane" in shows && !(await db.lane.findUnique({ where: { number: shows.lane } }))) {
    reject(404, "unknown_lane", `There is no lane ${shows.lane}.`, { field: "shows.lane" });
  }
  const title = await titleOf(db, shows);
  if (title === undefined && shows.kind === "tournament") {
    reject(404, "unknown_tournament", "There is no such tournament.", { field: "shows.tournamentId" });
  }
  return title ?? reject(404, "unknown_league", "There is no such league.", { field: "shows.leagueId" });
}

async function isNamedForWhatItShows(db: Reader, id: string): Promise<boolean> {
  const row = (await db.display.findFirst({ where: { id, code: null } })) ?? unknownDisplay();
  return row.name === (await titleOf(db, Assignment.parse(row.shows)));
}

/** Changes the display that fits, if there is one, and tells its TV. */
async function change(
  { db, topics }: Work,
  where: Prisma.DisplayWhereInput,
  data: Prisma.DisplayUpdateManyMutationInput,
): Promise<Row | undefined> {
  const [row] = await db.display.updateManyAndReturn({ where, data: { ...data, version: { increment: 1 } } });
  if (row) topics.add(`display:${row.id}`);
  return row;
}

export async function claimDisplay(work: Work, { code, name, shows }: Claim): Promise<Display> {
  const title = await checkedTitleOf(work.db, shows);
  await forgetExpired(work.db);
  const row = await change(
    work,
    { code: codeAsStored(code) },
    { code: null, address: null, name: name ?? title, shows },
  );
  if (!row)
    reject(404, "unknown_code", "No screen is showing that code. Read it from the TV again.", { field: "code" });
  return describe(row);
}

export async function editDisplay(work: Work, id: string, { name, shows }: DisplaySettings): Promise<Display> {
  const title = shows && (await checkedTitleOf(work.db, shows));
  const follows = await isNamedForWhatItShows(work.db, id);
  const settings = { name: name ?? (follows ? title : undefined), shows };
  return describe((await change(work, { id, code: null }, settings)) ?? unknownDisplay());
}

export async function identifyDisplay(work: Work, id: string): Promise<Display> {
  return describe((await change(work, { id, code: null }, { identified: { increment: 1 } })) ?? unknownDisplay());
}

/** Sends a TV back to a code, and answers with what it was. */
export async function releaseDisplay(work: Work, id: string): Promise<Display> {
  const row = (await work.db.display.findFirst({ where: { id, code: null } })) ?? unknownDisplay();
  await change(work, { id }, { code: await freshCode(work.db), name: null, shows: Prisma.DbNull });
  return describe(row);
}
