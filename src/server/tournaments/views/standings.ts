// Places by total, and what they pay.
import { sum } from "../../../competition/lists.js";
import { centsIn, shareEvenly } from "../../../competition/prizes.js";
import { placeInWords, placesOf } from "../../../competition/ranking.js";
import { amountText } from "../../../money/currency.js";
import type { Payout, Standings } from "../../../protocol/tournaments/views.js";
import { finishersOf, prizeOf, type Finisher } from "../../../tournament/results/final.js";
import type { Results } from "../../../tournament/results/results.js";
import type { Row } from "../../../tournament/results/row.js";
import { isOver } from "../../../tournament/results/status.js";
import { hasScores, nameOfEntry, personOf, stageOf, type Event } from "../../../tournament/tournament.js";
import { centreRow } from "../../centre/centre.js";
import type { Reader } from "../../platform/database/database.js";
import { paidIn } from "../payments.js";

const byEntry = (finishers: Finisher[]): Map<string, Finisher> =>
  new Map(finishers.map((finisher) => [finisher.item.entry.id, finisher]));

/** Without a stage, the whole event. Entries that have no place come last. */
export function standingsView(
  results: Results,
  event: Event,
  number: number | undefined,
  showsMoney: boolean,
): Standings {
  const { tournament } = results;
  const finishers = byEntry(finishersOf(results, event));
  const { rows, order } = results.stage(stageOf(tournament, event.id, number ?? 1));
  const placed = number ? placesOf(order).map((one) => ({ ...one, stage: number })) : [...finishers.values()];
  const hasPlace = new Set(placed.map(({ item }) => item.entry.id));
  const unplaced = rows
    .filter(({ entry }) => !hasPlace.has(entry.id))
    .map((item: Row) => ({ item, place: null, tied: false, stage: number ?? 1 }));
  const entries = [...placed, ...unplaced].map(({ item: { entry, total }, place, tied, stage }) => {
    const finisher = finishers.get(entry.id);
    const name = nameOfEntry(tournament, entry);
    return {
      id: entry.id,
      name,
      place,
      tied,
      stage,
      total,
      division: finisher?.division ?? null,
      prizeCents: showsMoney ? prizeOf(finisher) : undefined,
    };
  });
  return { entries };
}

function workingOf({ prizes }: Finisher, currency: string): Payout["rows"][number]["working"] {
  return prizes.map(({ list, place, cents, level, pool }) => {
    const shared = level > 1 ? `, with ${level} sharing ${amountText(pool, currency)}` : "";
    return { what: `${placeInWords(place)}${list ? ` in ${list}` : ""}${shared}`, cents };
  });
}

/** An entry that has been paid stays on it, whatever a correction has done to its place. */
export async function payoutView(db: Reader, results: Results, event: Event): Promise<Payout> {
  const { tournament } = results;
  const { currency } = await centreRow(db);
  const [fees, paid] = [await paidIn(db, tournament.id, "fee"), await paidIn(db, tournament.id, "prize")];
  const finishers = byEntry(finishersOf(results, event));
  // One who withdrew before bowling owes nothing, unless they have left their fee in.
  const entered = results.entries(event).filter((entry) => !entry.withdrawn || fees.get(entry.id) || hasScores(entry));
  const rows = results
    .entries(event)
    .filter(({ id }) => prizeOf(finishers.get(id)) > 0 || paid.get(id))
    .map((entry) => {
      const finisher = finishers.get(entry.id);
      const shares = shareEvenly(prizeOf(finisher), entry.bowlers.length);
      return {
        entryId: entry.id,
        name: nameOfEntry(tournament, entry),
        place: finisher?.place ?? null,
        tied: finisher?.tied ?? false,
        prizeCents: prizeOf(finisher),
        paidCents: paid.get(entry.id) ?? 0,
        working: finisher ? workingOf(finisher, currency) : [],
        shares: entry.bowlers.map(({ id }, seat) => ({ ...personOf(tournament, id), cents: shares[seat]! })),
      };
    });
  return {
    currency,
    final: isOver(results, event),
    entries: entered.length,
    feesDueCents: entered.length * centsIn(event.fee),
    feesPaidCents: sum(entered.map(({ id }) => fees.get(id) ?? 0)),
    prizeFundCents: entered.length * centsIn(event.fee.filter(({ prizeFund }) => prizeFund)),
    prizeListCents: sum([...event.prizes, ...event.divisions.flatMap(({ prizes }) => prizes)]),
    rows: rows.sort((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity)),
  };
}
