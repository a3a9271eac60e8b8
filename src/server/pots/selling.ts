// Entries, sold at the desk or bought on a bowler's own phone.
import { countsOf } from "../../pots/draw/draw.js";
import type { Pot } from "../../pots/pot.js";
import { barFrom, closureOf, withEntry, type Sale } from "../../pots/selling.js";
import type { PotOnSale } from "../../protocol/me/routes.js";
import type { Pot as PotView } from "../../protocol/pots/views.js";
import { refuse } from "../../scoring/refusal.js";
import { isOutOn } from "../attendance/load.js";
import { keptIdOf } from "../bowlers/bowlers.js";
import { forbid } from "../platform/access/actor.js";
import type { Work } from "../platform/commands/command.js";
import type { Reader } from "../platform/database/database.js";
import type { CallOf } from "../platform/http/route.js";
import { potIn, type Night } from "./load.js";
import { mayRunPots, ownerIdOf, placeOfPot } from "./place.js";
import { changePots, logged } from "./save.js";
import { potView, publicPotView } from "./views.js";

/** A slip of the thumb must not run up a debt. */
const MAX_OWN_ENTRIES = 50;

const hasPaidCash = ({ entries }: Pot, id: string): boolean =>
  entries.some(({ bowlerId, pay }) => bowlerId === id && pay === "cash");

/** A phone takes no cash and gives none back. */
async function ownSale(db: Reader, { host, field }: Night, pot: Pot, bowlerId: string, sale: Sale): Promise<Sale> {
  if (sale.pay === "cash") forbid("Entries bought here go on your account. To pay cash, see whoever sells them.");
  if (hasPaidCash(pot, bowlerId)) forbid("You bought these entries for cash, so ask whoever sold them to change them.");
  if (sale.count !== "all" && sale.count > MAX_OWN_ENTRIES)
    refuse("too_many_entries", `For more than ${MAX_OWN_ENTRIES}, see whoever sells them.`);
  if (sale.count !== 0 && (await isOutOn(db, ownerIdOf(host.place), field.date, bowlerId))) {
    refuse("cannot_enter", "You are out that night, and so cannot enter.");
  }
  return { ...sale, pay: "account" };
}

export async function sell(call: CallOf<"PUT /pots/{id}/entries/{bowlerId}">): Promise<PotView> {
  const { house, actor, params, body } = call;
  const place = await placeOfPot(house.db, params.id);
  async function edit(night: Night, work: Work): Promise<Pot[]> {
    const { pot } = potIn(night, params.id);
    night.host.checkUnlocked();
    const bowlerId = await keptIdOf(work.db, params.bowlerId);
    const sale = actor.role === "bowler" ? await ownSale(work.db, night, pot, bowlerId, body) : body;
    const sold = withEntry(night, pot, bowlerId, sale);
    const { count = 0, pay } = sold.entries.find((entry) => entry.bowlerId === bowlerId) ?? {};
    const text = `has ${count}${pay === "account" ? " on account" : ""}, and had ${countsOf(pot.entries).get(bowlerId) ?? 0}`;
    return [logged(work, sold, text, bowlerId)];
  }
  const { night } = await changePots(call, place, edit, params.bowlerId);
  return (mayRunPots(actor, place) ? potView : publicPotView)(night, potIn(night, params.id));
}

/** The pots that a bowler can still enter, or leave. */
export function potsOnSale(night: Night, bowlerId: string, isOut: boolean): PotOnSale[] {
  const bowler = night.field.bowlers.get(bowlerId);
  if (!bowler || closureOf(night)) return [];
  return night.pots
    .filter(({ pot }) => !pot.draw && !pot.calledOff)
    .map(({ pot }) => ({
      id: pot.id,
      name: pot.name,
      brackets: pot.kind === "brackets",
      entryCents: pot.entryCents,
      count: countsOf(pot.entries).get(bowlerId) ?? 0,
      bar: isOut ? "is out that night" : barFrom(pot, bowler),
      paidCash: hasPaidCash(pot, bowlerId),
    }))
    .filter(({ bar, count }) => !bar || count !== 0);
}
