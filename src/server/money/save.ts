// Every change to a league's money is saved here. A locked season takes them all.
import { isDeepStrictEqual } from "node:util";
import type { Books } from "../../money/books.js";
import type { NewEntry } from "../../money/ledger.js";
import type { Terms } from "../../money/terms.js";
import { refuse } from "../../scoring/refusal.js";
import { bowlingDayNow } from "../centre/centre.js";
import { allowMoney, loggedName } from "../platform/access/actor.js";
import { runCommand, type Work } from "../platform/commands/command.js";
import { insertRows } from "../platform/database/bulk.js";
import { asJson, newId } from "../platform/database/database.js";
import type { Call } from "../platform/http/route.js";
import { lockBooks, readBooks, type Loaded } from "./load.js";

export interface MoneyChange {
  entries: NewEntry[];
  /** Given the terms as they are stored, so that no merge is written into them. */
  terms?: (stored: Terms) => Terms;
}

const MAX_STORED_CENTS = 2 ** 31 - 1;

const UNSET = {
  bowlerId: null,
  teamId: null,
  method: null,
  cheque: null,
  part: null,
  plan: null,
  source: null,
  batch: null,
  reverses: null,
};

/** Answers with the ids of the new entries. */
export async function saveMoney(work: Work, { stored, books }: Loaded, change: MoneyChange): Promise<string[]> {
  const { db, actor } = work;
  const leagueId = books.season.id;
  const terms = change.terms?.(stored.terms) ?? stored.terms;
  const entries = isDeepStrictEqual(terms, stored.terms)
    ? change.entries.filter(({ kind }) => kind !== "setting")
    : change.entries;
  if (entries.length === 0) return [];

  if (entries.some(({ cents }) => Math.abs(cents) > MAX_STORED_CENTS))
    refuse("too_much", "An amount is too large for the ledger.");

  const stamped = {
    leagueId,
    at: new Date().toISOString(),
    by: loggedName(actor),
    date: await bowlingDayNow(db),
    note: "",
  };
  const rows = entries.map((entry, index) => {
    const given = Object.fromEntries(Object.entries(entry).filter(([, value]) => value !== undefined));
    return { ...UNSET, ...stamped, ...given, id: newId(), number: stored.ledger.length + index + 1 };
  });
  await insertRows(db, "LedgerEntry", rows);
  const head = { stamp: newId(), entries: stored.ledger.length + rows.length, terms: asJson(terms) };
  await db.treasury.upsert({ where: { leagueId }, update: head, create: { ...head, leagueId, edition: newId() } });
  return rows.map(({ id }) => id);
}

/** The ledger's note of a change to the terms. */
export function noted({ season }: Books, note: string, bowlerId?: string | null): NewEntry {
  return { kind: "setting", cents: 0, week: season.firstWeek, note, bowlerId };
}

/** Answers with the id of the first entry that it made. The command's log holds that, and no amount. */
export async function changeMoney(
  call: Call<{ id: string }>,
  edit: (books: Books, work: Work, loaded: Loaded) => MoneyChange | Promise<MoneyChange>,
): Promise<{ id: string }> {
  const { house, actor, params } = call;
  allowMoney(actor, params.id);
  const entered = await runCommand(call, {
    prepare: () => readBooks(house, params.id),
    async run(work) {
      const loaded = await lockBooks(work, params.id);
      const [id = ""] = await saveMoney(work, loaded, await edit(loaded.books, work, loaded));
      return { result: { id }, receipt: { subject: "money", id: params.id, details: { id } } };
    },
    repeat: ({ details }) => details as { id: string },
  });
  // As with the standings, whoever writes does the working out, and whoever reads finds it done.
  await readBooks(house, params.id);
  return entered;
}
