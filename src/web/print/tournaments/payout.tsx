import type { VNode } from "preact";
import { amountText } from "../../../protocol/money/words.js";
import type { Event, Payout, Tournament } from "../../../protocol/tournaments/views.js";
import { api } from "../../shared/api/client.js";
import { dateText } from "../../shared/sheet/reading.js";
import { DeskToolbar } from "../desk-toolbar.js";
import { Letterhead } from "../parts.js";

interface SlipProps {
  row: Payout["rows"][number];
  about: string;
  text: (cents: number) => string;
}

function Slip({ row: { name, prizeCents, paidCents, working, shares }, about, text }: SlipProps): VNode {
  const due = prizeCents - paidCents;
  const notes = [
    ...working.map(({ what, cents }) => `${what}: ${text(cents)}.`),
    paidCents !== 0 && `Paid so far: ${text(paidCents)}.`,
    paidCents !== 0 && due > 0 && `Still to pay: ${text(due)}.`,
    due < 0 && `To be given back: ${text(-due)}.`,
  ];
  return (
    <section class="whole slip">
      <h2>
        <bdi>{name}</bdi>
        <small>{about}</small>
      </h2>
      <p>{notes.filter(Boolean).join(" ")}</p>
      {shares.map((share) => (
        <p class="signature">
          <b>
            <bdi>{share.name}</bdi>
          </b>
          <b>{text(share.cents)}</b>
          <span>Signature</span>
          <span>Date</span>
        </p>
      ))}
    </section>
  );
}

/** A slip for each entry that wins something, to be cut apart. */
export async function payoutSlips(tournament: Tournament, event: Event): Promise<VNode> {
  const { currency, final, rows } = await api("GET /tournaments/{id}/events/{event}/payout", {
    id: tournament.id,
    event: event.id,
  });
  const text = (cents: number): string => amountText(cents, currency);
  const about = [tournament.name, event.name, final ? dateText(tournament.date) : "Not final"].join(" · ");
  const total = rows.reduce((sum, { prizeCents }) => sum + prizeCents, 0);
  return (
    <>
      <DeskToolbar back={`/desk/tournaments/${tournament.id}/payout?event=${event.id}`} />
      <main class="paper tournament">
        <Letterhead league={tournament} title="Payout slips">
          <b>{event.name}</b>
          {text(total)} in all
        </Letterhead>
        {!final && <p class="caveat">The event is not over, so these prizes may still change.</p>}
        {rows.length === 0 && <p>Nobody has won a prize.</p>}
        {rows.map((row) => (
          <Slip row={row} about={about} text={text} />
        ))}
      </main>
    </>
  );
}
