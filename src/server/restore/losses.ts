// What the database has that a backup lacks. They are compared row by row, since the backup may be of another centre.
import { z } from "zod";
import type { RouteName } from "../../protocol/api.js";
import type { Losses } from "../../protocol/backup/routes.js";
import { migrationsOf, readBackup, type BackupSource, type Header } from "../backup/format.js";
import { inSlice } from "../platform/background/pace.js";
import type { Reader } from "../platform/database/database.js";
import { lostPayments } from "./lost-payments.js";

const COMPARED = ["Sheet", "League", "LeagueChange", "Tournament", "TournamentChange", "Bowler", "Key", "Display"];

/** Scores that are typed one by one share an entry of the history, so only the log of commands has each. */
const ONE_SCORE: RouteName = "PUT /matches/{id}/sides/{side}/games/{g}/slots/{slot}";
const Logged = z.object({ id: z.string(), route: z.string() }).catch({ id: "", route: "" });
const OfChange = z.object({ change: z.string() }).catch({ change: "" });

const Identified = z
  .object({ id: z.string(), version: z.int().optional(), name: z.string().nullish() })
  .catch({ id: "" });
const Stamped = z.object({ stamp: z.string() }).catch({ stamp: "" });
const OfSheet = z.object({ sheetId: z.string(), version: z.int() }).catch({ sheetId: "", version: 0 });

/** For each table, its rows by their ids. */
type Contents = Record<string, Map<string, z.infer<typeof Identified>>>;

/** Checks the backup too. `ownKeyId` is one that will be kept. */
export async function lossesOf(
  db: Reader,
  source: BackupSource,
  ownKeyId?: string,
): Promise<{ header: Header; lost: Losses }> {
  const contents: Contents = Object.fromEntries(COMPARED.map((table) => [table, new Map()]));
  const savedChanges = new Map<string, number[]>();
  const savedScores = new Set<string>();
  const savedEntries = new Set<string>();
  const savedPots = new Set<string>();
  const header = await readBackup(source, ({ table, rows }) => {
    if (table === "LedgerEntry" || table === "TournamentPayment")
      for (const row of rows) savedEntries.add(Identified.parse(row).id);
    if (table === "Pot") for (const row of rows) savedPots.add(Stamped.parse(row).stamp);
    if (table === "Command") {
      for (const { id, route } of rows.map((row) => Logged.parse(row))) if (route === ONE_SCORE) savedScores.add(id);
    }
    if (table === "Change") {
      for (const { sheetId, version } of rows.map((row) => OfSheet.parse(row))) {
        if (!savedChanges.has(sheetId)) savedChanges.set(sheetId, []);
        savedChanges.get(sheetId)!.push(version);
      }
    }
    if (!COMPARED.includes(table)) return;
    for (const row of rows.map((each) => Identified.parse(each))) {
      // A TV with no name was still showing its code.
      if (table !== "Display" || row.name) contents[table]!.set(row.id, row);
    }
  });
  migrationsOf(header);

  const select = { id: true };
  const lacking = async (table: string, rows: PromiseLike<{ id: string }[]>): Promise<number> =>
    (await inSlice(async () => rows)).filter(({ id }) => !contents[table]!.has(id)).length;
  const keys = db.key.findMany({ where: { revokedAt: null, sheetId: null, id: { not: ownKeyId } }, select });
  const pots = await inSlice(() => db.pot.findMany({ select: { stamp: true } }));
  const lost = {
    ...(await lostOnSheets(db, contents, savedChanges)),
    ...(await lostInLeagues(db, contents, savedScores)),
    tournaments: await lostInTournaments(db, contents),
    payments: await lostPayments(db, savedEntries),
    pots: pots.filter(({ stamp }) => !savedPots.has(stamp)).length || undefined,
    bowlers: await lacking("Bowler", db.bowler.findMany({ where: { listed: true }, select })),
    keys: await lacking("Key", keys),
    displays: await lacking("Display", db.display.findMany({ where: { code: null }, select })),
  };
  return { header, lost };
}

/** A restore leaves gaps in a sheet's versions, so a later version does not mean that it has all the earlier ones. */
async function lostOnSheets(
  db: Reader,
  contents: Contents,
  savedChanges: Map<string, number[]>,
): Promise<Pick<Losses, "balls" | "sheets">> {
  const all = await inSlice(() => db.sheet.findMany({ select: { id: true, version: true } }));
  const lost = { balls: 0, sheets: 0 };
  for (const { id: sheetId } of all.filter(({ id, version }) => version !== contents.Sheet!.get(id)?.version)) {
    const saved = new Set(savedChanges.get(sheetId));
    const history = await inSlice(() =>
      db.change.findMany({ where: { sheetId }, select: { version: true, kind: true } }),
    );
    const lacking = history.filter(({ version }) => !saved.has(version));
    if (lacking.length > 0) lost.sheets++;
    lost.balls += lacking.filter(({ kind }) => kind === "roll").length;
  }
  return lost;
}

/** Games that were bowled on the lanes are counted with their sheets. */
async function lostInTournaments(db: Reader, contents: Contents): Promise<Losses["tournaments"]> {
  const lost: NonNullable<Losses["tournaments"]> = [];
  for (const { id: tournamentId, name } of await db.tournament.findMany({ orderBy: { name: "asc" } })) {
    const history = await inSlice(() =>
      db.tournamentChange.findMany({ where: { tournamentId }, select: { id: true } }),
    );
    const changes = history.filter(({ id }) => !contents.TournamentChange!.has(id)).length;
    const whole = !contents.Tournament!.has(tournamentId);
    if (whole || changes > 0) lost.push({ name, changes, whole });
  }
  return lost.length > 0 ? lost : undefined;
}

async function lostInLeagues(
  db: Reader,
  contents: Contents,
  savedScores: Set<string>,
): Promise<Pick<Losses, "leagues" | "returning">> {
  const leagues = await db.league.findMany({ select: { id: true, name: true }, orderBy: { name: "asc" } });
  const lost: Losses["leagues"] = [];
  for (const { id: leagueId, name } of leagues) {
    const history = await inSlice(() => db.leagueChange.findMany({ where: { leagueId }, select: { id: true } }));
    const typed = await inSlice(() =>
      db.command.findMany({ where: { subjectId: leagueId, route: ONE_SCORE }, select: { id: true, details: true } }),
    );
    const lostScores = typed
      .filter(({ id }) => !savedScores.has(id))
      .map(({ details }) => OfChange.parse(details).change)
      .filter(Boolean);
    const others = history.filter(({ id }) => !contents.LeagueChange!.has(id) && !lostScores.includes(id));
    const changes = lostScores.length + others.length;
    const whole = !contents.League!.has(leagueId);
    if (whole || changes > 0) lost.push({ name, changes, whole });
  }
  const gone = [...contents.League!.values()].filter((saved) => !leagues.some(({ id }) => id === saved.id));
  return { leagues: lost, returning: gone.map(({ name }) => name ?? "") };
}
