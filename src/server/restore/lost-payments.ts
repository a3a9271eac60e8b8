import { entryText } from "../../money/dues/statement.js";
import type { Losses } from "../../protocol/backup/routes.js";
import { entryOfRow } from "../money/load.js";
import { inSlice } from "../platform/background/pace.js";
import type { Reader } from "../platform/database/database.js";

/** The entries of every ledger that are not among `saved`, with all that it takes to make them again. */
export async function lostPayments(db: Reader, saved: Set<string>): Promise<Losses["payments"]> {
  const lost: NonNullable<Losses["payments"]> = [];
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
  return lost.length > 0 ? lost : undefined;
}
