// A night's or a squad's pots, settled as the scores now stand. What is remembered is checked against the database each time.
import { LRUCache } from "lru-cache";
import { amountText } from "../../money/currency.js";
import type { Sheet } from "../../play/sheet.js";
import type { Field } from "../../pots/field.js";
import { bowlersIn, potAfter, type Pot } from "../../pots/pot.js";
import type { Stall } from "../../pots/selling.js";
import { settle, type Settled } from "../../pots/settle.js";
import { centreRow } from "../centre/centre.js";
import type { Reader } from "../platform/database/database.js";
import type { House } from "../platform/house.js";
import { onePer } from "../platform/one-per.js";
import { readHost, sheetsAtPlace, type Host } from "./host.js";
import { columnsOf, type Place, type PlaceColumns } from "./place.js";
import { StoredPot } from "./stored-json.js";

export interface SettledPots {
  host: Host;
  field: Field;
  pots: Settled[];
}

export interface Night extends SettledPots, Stall {
  currency: string;
}

const potsOn = onePer<House, LRUCache<string, Pot>>(() => new LRUCache({ max: 200 }));
const settledOn = onePer<House, LRUCache<string, SettledPots>>(() => new LRUCache({ max: 20 }));

/** In the order in which they were set up, with no merge followed. */
async function storedPots(
  house: House,
  db: Reader,
  { ownerId, round }: PlaceColumns,
): Promise<{ pots: Pot[]; stamp: string }> {
  const rows = await db.pot.findMany({
    where: { ownerId, round },
    select: { id: true, stamp: true },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  const pots: Pot[] = [];
  for (const { id, stamp } of rows) {
    let pot = potsOn(house).get(stamp);
    if (!pot) {
      const row = await db.pot.findFirstOrThrow({ where: { id } });
      pot = StoredPot.parse(row.state);
      potsOn(house).set(row.stamp, pot);
    }
    pots.push(pot);
  }
  return { pots, stamp: rows.map(({ stamp }) => stamp).join() };
}

export async function loadPots(house: House, db: Reader, host: Host, sheets: Sheet[]): Promise<SettledPots> {
  const columns = columnsOf(host.place);
  const { pots, stamp } = await storedPots(house, db, columns);
  const outsiders = await host.outsiders(db, new Set(pots.flatMap(bowlersIn)));
  const versions = sheets.map(({ id, version }) => `${id} ${version}`);
  const key = [columns.ownerId, columns.round, stamp, outsiders.stamp, ...versions].join();
  const known = settledOn(house).get(key);
  if (known?.host.source === host.source) return known;

  const field = host.field(sheets, outsiders.names);
  const settledPots = { host, field, pots: pots.map((pot) => settle(potAfter(outsiders.merges, pot), field)) };
  settledOn(house).set(key, settledPots);
  return settledPots;
}

export async function withStall(db: Reader, settledPots: SettledPots): Promise<Night> {
  const { timeZone, currency } = await centreRow(db);
  // Swedish writes a date and a time in the ISO order.
  const now = new Date().toLocaleString("sv-SE", { timeZone, dateStyle: "short", timeStyle: "short" });
  return { ...settledPots, now, currency, text: (cents) => amountText(cents, currency) };
}

/** Not for use inside a command. */
export async function readSettledPots(house: House, place: Place): Promise<SettledPots> {
  return loadPots(house, house.db, await readHost(house, place), await sheetsAtPlace(house, place));
}

export const readNight = async (house: House, place: Place): Promise<Night> =>
  withStall(house.db, await readSettledPots(house, place));

export const potIn = ({ pots }: SettledPots, id: string): Settled => pots.find(({ pot }) => pot.id === id)!;

/** The pots of the last time that had any, but for those that were called off with nothing sold. */
export async function earlierPots(house: House, db: Reader, { host }: SettledPots): Promise<Pot[]> {
  const last = await host.lastTime(db);
  if (!last) return [];
  const { pots } = await storedPots(house, db, last);
  const { merges } = await host.outsiders(db, new Set(pots.flatMap(bowlersIn)));
  return pots.filter((pot) => !isDiscarded(pot)).map((pot) => potAfter(merges, pot));
}

export const isDiscarded = ({ calledOff, entries }: Pot): boolean => calledOff && entries.length === 0;
