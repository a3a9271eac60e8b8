import { entryText } from "../../money/dues/statement.js";
import type { Losses } from "../../protocol/backup/routes.js";
import { nameOfEntry } from "../../tournament/tournament.js";
import { centreCalendar } from "../centre/centre.js";
import { entryOfRow } from "../money/load.js";
import { inSlice } from "../platform/background/pace.js";
import type { Reader } from "../platform/database/database.js";
import { assemble } from "../tournaments/store/load.js";

type Lost = NonNullable<Losses["payments"]>;

/** The entries of ledgers, and the fees and prizes, that are not among `saved`, with all that it takes to make them again. */
export async function lostPayments(db: Reader, saved: Set<string>): Promise<Losses["payments"]> {
  const lost = [...(await lostInLedgers(db, saved)), ...(await lostInTournaments(db, saved))];
  return lost.length > 0 ? lost : undefined;
}

async function lostInLedgers(db: Reader, saved: Set<string>): Promise<Lost> {
  const lost: Lost = [];
  for (const league of await db.league.findMany({ select: { id: true, name: true }, orderBy: { name: "asc" } })) {
    const leagueId = league.id;
    const all = await inSlice(() =>
      db.ledgerEntry.findMany({ where: { leagueId }, select: { id: true, number: true }, orderBy: { number: "asc" } }),
    );
    // A ledger is only added to, so a backup lacks all from some entry on.
    const first = all.find(({ id }) => !saved.has(id));
    if (!first) continue;
    const teams = await db.team.findMany({ where: { leagueId } });
    const rows = await inSlice(() =>
      db.ledgerEntry.findMany({
        where: { leagueId, number: { gte: first.number } },
        include: { bowler: { select: { name: true } } },
        orderBy: { number: "asc" },
      }),
    );
    for (const { bowler, ...row } of rows) {
      const entry = entryOfRow(row);
      const { date, week, cents, by, teamId } = entry;
      const holder = bowler?.name ?? teams.find(({ id }) => id === teamId)?.name ?? null;
      lost.push({ league: league.name, date, week, holder, text: entryText(entry), cents, by });
    }
  }
  return lost;
}

async function lostInTournaments(db: Reader, saved: Set<string>): Promise<Lost> {
  const dateOf = await centreCalendar(db);
  const lost: Lost = [];
  for (const row of await db.tournament.findMany({ orderBy: { name: "asc" } })) {
    const where = { tournamentId: row.id };
    const all = await inSlice(() => db.tournamentPayment.findMany({ where, orderBy: { at: "asc" } }));
    const payments = all.filter(({ id }) => !saved.has(id));
    if (payments.length === 0) continue;
    const wanted = { ...where, key: { in: ["setup", ...payments.map(({ entryId }) => entryId)] } };
    const tournament = await inSlice(async () =>
      assemble(db, row, await db.tournamentPart.findMany({ where: wanted })),
    );
    for (const { entryId, kind, cents, at, by } of payments) {
      // An entry may have been removed since it had its fee back.
      const entry = tournament.entries[entryId];
      const event = tournament.setup.events.find(({ id }) => id === entry?.eventId);
      const what = `${kind === "fee" ? "Fee" : "Prize"}${cents < 0 ? " given back" : ""}`;
      const text = event ? `${what}, ${event.name}` : what;
      const holder = entry ? nameOfEntry(tournament, entry) : null;
      lost.push({ league: row.name, date: dateOf(at), holder, text, cents: Math.abs(cents), by });
    }
  }
  return lost;
}
