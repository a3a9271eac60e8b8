// The books that this server has worked out. Each use checks the stamp in the database first.
import { LRUCache } from "lru-cache";
import type { Figures } from "../../league/results/figures.js";
import { Books } from "../../money/books.js";
import type { Entry } from "../../money/ledger.js";
import { idsIn, ledgerAfter, termsAfter } from "../../money/merged.js";
import { NO_TERMS, type Terms } from "../../money/terms.js";
import { dayOf } from "../leagues/store/load.js";
import { lockLeague, readLeague } from "../leagues/store/seasons.js";
import { allowMoney } from "../platform/access/actor.js";
import { giveWay, inSlice } from "../platform/background/pace.js";
import type { Work } from "../platform/commands/command.js";
import type { Reader } from "../platform/database/database.js";
import type { LedgerEntry } from "../platform/database/generated/client.js";
import type { House } from "../platform/house.js";
import type { Call } from "../platform/http/route.js";
import { onePer } from "../platform/one-per.js";
import { loadOutsiders, type Outsiders } from "./outsiders.js";
import { StoredTerms } from "./stored-json.js";

const LEAGUES_KEPT = 8;
const ENTRIES_A_QUERY = 250;

/** As it is in the database, with no merge followed. */
interface Stored {
  stamp: string;
  edition: string;
  terms: Terms;
  ledger: Entry[];
}

export interface Loaded {
  stored: Stored;
  /** The bowlers whom it names. */
  ids: Set<string>;
  outsiders: Outsiders;
  books: Books;
}

type Step = <T>(read: () => Promise<T>) => Promise<T>;

const NOTHING_STORED: Stored = { stamp: "", edition: "", terms: NO_TERMS, ledger: [] };

const loadedOn = onePer<House, LRUCache<string, Loaded>>(() => new LRUCache({ max: LEAGUES_KEPT }));

/** Not for use inside a command. */
export async function readBooks(house: House, leagueId: string): Promise<Books> {
  const known = loadedOn(house).get(leagueId);
  const loaded = await load(house.db, await readLeague(house, leagueId), known, inSlice);
  if (loaded === known) return known.books;
  for (const { number } of loaded.books.season.weeks) {
    await giveWay();
    loaded.books.night(number);
  }
  loadedOn(house).set(leagueId, loaded);
  return loaded.books;
}

/** For a key that may see them. */
export function booksFor({ house, actor, params }: Call<{ id: string }>): Promise<Books> {
  allowMoney(actor, params.id);
  return readBooks(house, params.id);
}

/** Locks the league until `work` ends. Read the books before the transaction, and this has little left to do. */
export async function lockBooks(work: Work, leagueId: string): Promise<Loaded> {
  return load(work.db, await lockLeague(work, leagueId), loadedOn(work.house).get(leagueId), (read) => read());
}

async function load(db: Reader, figures: Figures, known: Loaded | undefined, step: Step): Promise<Loaded> {
  const { currency } = await db.centre.findFirstOrThrow({ select: { currency: true } });
  const stored = await loadStored(db, figures.season.id, known?.stored ?? NOTHING_STORED, step);
  const ids = stored === known?.stored ? known.ids : idsIn(stored.terms, stored.ledger);
  const outsiders = await loadOutsiders(db, figures, ids);
  const isSame = stored === known?.stored && figures === known.books.figures && currency === known.books.currency;
  if (isSame && outsiders.stamp === known.outsiders.stamp) return known;

  const { merges, names: formerBowlers, fullNames } = outsiders;
  const kept = {
    figures,
    currency,
    formerBowlers,
    fullNames,
    terms: termsAfter(merges, stored.terms),
    ledger: ledgerAfter(merges, stored.ledger),
  };
  return { stored, ids, outsiders, books: new Books(kept, known?.books) };
}

async function loadStored(db: Reader, leagueId: string, known: Stored, step: Step): Promise<Stored> {
  const head = await db.treasury.findUnique({ where: { leagueId }, select: { stamp: true } });
  if (!head) return NOTHING_STORED;
  if (head.stamp === known.stamp) return known;

  const { stamp, edition, entries, terms } = await db.treasury.findFirstOrThrow({ where: { leagueId } });
  const last = known.ledger.at(-1);
  // After a restore the ledger may have gone back, and grown again with other entries.
  const hasOnlyGrown =
    last && edition === known.edition && (await db.ledgerEntry.count({ where: { id: last.id } })) > 0;
  const ledger = hasOnlyGrown ? known.ledger.slice(0, entries) : [];
  for (let have = ledger.length; have < entries; have += ENTRIES_A_QUERY) {
    const number = { gt: have, lte: Math.min(entries, have + ENTRIES_A_QUERY) };
    const rows = await step(() => db.ledgerEntry.findMany({ where: { leagueId, number }, orderBy: { number: "asc" } }));
    ledger.push(...rows.map(entryOfRow));
  }
  return { stamp, edition, terms: StoredTerms.parse(terms), ledger };
}

export function entryOfRow({ leagueId, at, date, ...row }: LedgerEntry): Entry {
  // With the spread first, V8 gives each entry a shape of its own, and adding up a ledger takes many times as long.
  return { at: at.toISOString(), date: dayOf(date), ...row } as Entry;
}
