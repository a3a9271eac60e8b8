// Every change to a pot is saved here, with whatever it puts on the bowlers' accounts.
import { POTS } from "../../money/fees.js";
import { toAccount, type NewEntry } from "../../money/ledger.js";
import { onAccounts } from "../../pots/paying.js";
import type { Pot } from "../../pots/pot.js";
import { byBowler, settle, type Settled } from "../../pots/settle.js";
import { lockBooks, readBooks } from "../money/load.js";
import { saveMoney } from "../money/save.js";
import { loggedName } from "../platform/access/actor.js";
import { runCommand, type Work } from "../platform/commands/command.js";
import { asJson, newId } from "../platform/database/database.js";
import type { Call } from "../platform/http/route.js";
import { lockHost, sheetsAtPlace } from "./host.js";
import { announcePots } from "./live.js";
import { loadPots, readNight, withStall, type Night, type SettledPots } from "./load.js";
import { allowPots, columnsOf, isWeek, ownerIdOf, type Place, type WeekPlace } from "./place.js";

export function logged({ actor }: Work, pot: Pot, text: string, bowlerId: string | null = null): Pot {
  return { ...pot, log: [...pot.log, { at: new Date().toISOString(), by: loggedName(actor), bowlerId, text }] };
}

/** Saves those of `pots` that are new or have changed. Their league or tournament must be locked. */
export async function savePots(work: Work, settledPots: SettledPots, pots: Pot[]): Promise<void> {
  const { field } = settledPots;
  const { place } = settledPots.host;
  const changed = pots.filter((pot) => !settledPots.pots.some((settled) => settled.pot === pot));
  for (const [index, pot] of changed.entries()) {
    const { id, draw, calledOff, entries } = pot;
    const settled = settle(pot, field);
    const row = {
      stamp: newId(),
      open: !draw && !calledOff,
      sold: entries.length > 0 && !calledOff,
      changedAt: new Date(),
      state: asJson(pot),
      ...(field.date && { day: new Date(field.date) }),
    };
    const was = settledPots.pots.find((one) => one.pot.id === id);
    // Those that are set up together keep their order.
    const first = { id, ...columnsOf(place), createdAt: new Date(Date.now() + index) };
    if (was) await work.db.pot.updateMany({ where: { id }, data: row });
    else await work.db.pot.createMany({ data: { ...first, ...row, day: new Date(field.date) } });
    if (was && isWeek(place) && JSON.stringify(onAccounts(was)) !== JSON.stringify(onAccounts(settled)))
      await postToAccounts(work, place, settled);
  }
  announcePots(work, ownerIdOf(place));
}

/** The ledger is only added to, so each change is entered as the difference from what is there. */
async function postToAccounts(work: Work, { leagueId, week }: WeekPlace, settled: Settled): Promise<void> {
  const loaded = await lockBooks(work, leagueId);
  const { id, name } = settled.pot;
  const entries = Object.entries(onAccounts(settled)).flatMap(([what, wanted]) => {
    const batch = `${id} ${what}`;
    const posted = loaded.books.ledger.filter((entry) => entry.batch === batch);
    const differences = byBowler([
      ...wanted,
      ...posted.map((entry) => ({ bowlerId: entry.bowlerId!, cents: -toAccount(entry) })),
    ]);
    return differences.map(({ bowlerId, cents }): NewEntry => {
      const isGivenBack = what === "entries" ? cents > 0 : cents < 0;
      const note = `${name}, ${what}${isGivenBack ? " given back" : ""}`;
      return {
        kind: cents < 0 ? "charge" : "credit",
        bowlerId,
        cents: Math.abs(cents),
        week,
        part: POTS,
        source: "pot",
        batch,
        note,
      };
    });
  });
  await saveMoney(work, loaded, { entries });
}

/**
 * `edit` answers with the pots that it changed or made. This answers with the night as it then is, and the first's id.
 * `buyerId` is given when only that bowler's entries change.
 */
export async function changePots(
  call: Call,
  place: Place,
  edit: (night: Night, work: Work) => Pot[] | Promise<Pot[]>,
  buyerId?: string,
): Promise<{ night: Night; potId: string }> {
  const { house, actor } = call;
  allowPots(actor, place, buyerId);
  const { potId } = await runCommand(call, {
    async prepare() {
      if (isWeek(place)) await readBooks(house, place.leagueId);
      return sheetsAtPlace(house, place);
    },
    async run(work, sheets) {
      const settledPots = await loadPots(house, work.db, await lockHost(work, place), sheets);
      const pots = await edit(await withStall(work.db, settledPots), work);
      await savePots(work, settledPots, pots);
      const result = { potId: pots[0]?.id ?? "" };
      return { result, receipt: { subject: "pots", id: ownerIdOf(place), details: result } };
    },
    repeat: ({ details }) => details as { potId: string },
  });
  return { night: await readNight(house, place), potId };
}
