// Fees that came in and prizes that went out. They live beside the tournament, so no undo or lock reaches them.
import { centsIn } from "../../competition/prizes.js";
import { amountText } from "../../money/currency.js";
import type { paymentKinds } from "../../protocol/tournaments/requests.js";
import { refuse } from "../../scoring/refusal.js";
import { finishersOf, prizeOf } from "../../tournament/results/final.js";
import { isOver } from "../../tournament/results/status.js";
import { entryOf, eventOf, nameOfEntry, type Tournament } from "../../tournament/tournament.js";
import { centreRow } from "../centre/centre.js";
import { allowTournament, loggedName } from "../platform/access/actor.js";
import { runCommand } from "../platform/commands/command.js";
import { newId, type Reader } from "../platform/database/database.js";
import { reject } from "../platform/http/rejection.js";
import type { CallOf } from "../platform/http/route.js";
import { lockTournament } from "./store/load.js";

type Kind = (typeof paymentKinds)[number];

/** By entry, net of what was given back. */
export async function paidIn(db: Reader, tournamentId: string, kind: Kind): Promise<Map<string, number>> {
  const rows = await db.tournamentPayment.groupBy({
    by: ["entryId"],
    where: { tournamentId, kind },
    _sum: { cents: true },
  });
  return new Map(rows.map(({ entryId, _sum }) => [entryId, _sum.cents ?? 0]));
}

/** A payment must never be lost, so an entry that holds one stays. */
export async function checkNoMoneyLeaves(
  db: Reader,
  tournament: Tournament | undefined,
  entryIds: string[],
): Promise<void> {
  if (!tournament || entryIds.length === 0) return;
  const [fees, prizes] = [await paidIn(db, tournament.id, "fee"), await paidIn(db, tournament.id, "prize")];
  const id = entryIds.find((one) => fees.get(one) || prizes.get(one));
  if (id)
    reject(
      409,
      "has_money",
      `${nameOfEntry(tournament, entryOf(tournament, id))} has paid or been paid. Enter that as given back first.`,
    );
}

export async function enterPayments(call: CallOf<"POST /tournaments/{id}/payments">): Promise<void> {
  const { id: tournamentId } = call.params;
  allowTournament(call.actor, tournamentId);
  await runCommand(call, {
    async run(work) {
      const { db, actor } = work;
      const results = await lockTournament(work, tournamentId);
      const { tournament } = results;
      const { currency } = await centreRow(db);
      const text = (cents: number): string => amountText(cents, currency);
      const paid = { fee: await paidIn(db, tournamentId, "fee"), prize: await paidIn(db, tournamentId, "prize") };
      for (const { entryId, kind, cents, was } of call.body.payments) {
        const entry = entryOf(tournament, entryId);
        const name = nameOfEntry(tournament, entry);
        const event = eventOf(tournament, entry.eventId);
        const soFar = paid[kind].get(entryId) ?? 0;
        if (was !== soFar)
          refuse(
            "money_changed",
            `The ${kind} of ${name} has just been entered by somebody else, and stands at ${text(soFar)}.`,
          );
        if (cents === 0) refuse("bad_amount", "Give an amount other than zero.");
        if (soFar + cents < 0) refuse("bad_amount", `Only ${text(soFar)} can be given back for ${name}.`);
        if (kind === "prize" && cents > 0 && !isOver(results, event))
          refuse(
            "stage_unfinished",
            `${event.name} is not over, so its prizes may still change. Withdraw any entry that has left, or lock the tournament.`,
          );
        const due =
          kind === "fee"
            ? centsIn(event.fee)
            : prizeOf(finishersOf(results, event).find(({ item }) => item.entry.id === entryId));
        if (cents > 0 && soFar + cents > due)
          refuse("bad_amount", `The ${kind} of ${name} is ${text(due)}, and that would make ${text(soFar + cents)}.`);
        paid[kind].set(entryId, soFar + cents);
      }
      const made = { tournamentId, at: new Date(), by: loggedName(actor) };
      await db.tournamentPayment.createMany({
        data: call.body.payments.map(({ entryId, kind, cents }) => ({ ...made, id: newId(), entryId, kind, cents })),
      });
      return { result: undefined, receipt: { subject: "tournament", id: tournamentId } };
    },
    repeat: () => undefined,
  });
  call.response.end();
}
