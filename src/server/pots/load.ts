// A night's pots, settled as the scores now stand. What is remembered is checked against the database each time.
import { LRUCache } from "lru-cache";
import type { Figures } from "../../league/results/figures.js";
import { amountText } from "../../money/currency.js";
import type { Sheet } from "../../play/sheet.js";
import type { Field } from "../../pots/field.js";
import { fieldOfWeek } from "../../pots/league-night.js";
import { bowlersIn, potAfter, type Pot } from "../../pots/pot.js";
import type { Counter } from "../../pots/selling.js";
import { settle, type Settled } from "../../pots/settle.js";
import { centreRow } from "../centre/centre.js";
import { sheetsInPlay } from "../leagues/live/progress.js";
import { readLeague } from "../leagues/store/seasons.js";
import { loadOutsiders } from "../money/outsiders.js";
import type { Reader } from "../platform/database/database.js";
import type { House } from "../platform/house.js";
import { reject } from "../platform/http/rejection.js";
import { onePer } from "../platform/one-per.js";
import { StoredPot } from "./stored-json.js";

export interface Standing {
  figures: Figures;
  week: number;
  field: Field;
  pots: Settled[];
}

export interface Night extends Standing, Counter {
  currency: string;
}

const potsOn = onePer<House, LRUCache<string, Pot>>(() => new LRUCache({ max: 200 }));
const standingsOn = onePer<House, LRUCache<string, Standing>>(() => new LRUCache({ max: 20 }));

/** In the order in which they were set up, with no merge followed. */
async function storedPots(
  house: House,
  db: Reader,
  ownerId: string,
  round: number,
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

export async function loadStanding(
  house: House,
  db: Reader,
  figures: Figures,
  week: number,
  sheets: Sheet[],
): Promise<Standing> {
  const { pots, stamp } = await storedPots(house, db, figures.season.id, week);
  const outsiders = await loadOutsiders(db, figures, new Set(pots.flatMap(bowlersIn)));
  const key = [
    figures.season.id,
    week,
    stamp,
    outsiders.stamp,
    ...sheets.map(({ id, version }) => `${id} ${version}`),
  ].join();
  const known = standingsOn(house).get(key);
  if (known?.figures === figures) return known;

  const field = fieldOfWeek(figures, week, sheets, outsiders.names);
  const standing = { figures, week, field, pots: pots.map((pot) => settle(potAfter(outsiders.merges, pot), field)) };
  standingsOn(house).set(key, standing);
  return standing;
}

export async function withCounter(db: Reader, standing: Standing): Promise<Night> {
  const { timeZone, currency } = await centreRow(db);
  // Swedish writes a date and a time in the ISO order.
  const now = new Date().toLocaleString("sv-SE", { timeZone, dateStyle: "short", timeStyle: "short" });
  return { ...standing, now, currency, text: (cents) => amountText(cents, currency) };
}

/** Not for use inside a command. */
export async function readStanding(house: House, leagueId: string, week: number): Promise<Standing> {
  const figures = await readLeague(house, leagueId);
  return loadStanding(house, house.db, figures, week, await sheetsInPlay(house, leagueId));
}

export const readNight = async (house: House, leagueId: string, week: number): Promise<Night> =>
  withCounter(house.db, await readStanding(house, leagueId, week));

export async function placeOfPot(db: Reader, id: string): Promise<{ id: string; week: number }> {
  const row = await db.pot.findUnique({ where: { id }, select: { ownerId: true, round: true } });
  return row ? { id: row.ownerId, week: row.round } : reject(404, "unknown_pot", "There is no such pot.");
}

export const potIn = ({ pots }: Standing, id: string): Settled => pots.find(({ pot }) => pot.id === id)!;

/** The pots of the last week before this one that had any, but for those that were called off with nothing sold. */
export async function earlierPots(house: House, db: Reader, { figures, week }: Standing): Promise<Pot[]> {
  const ownerId = figures.season.id;
  const last = await db.pot.findFirst({
    where: { ownerId, round: { lt: week } },
    select: { round: true },
    orderBy: { round: "desc" },
  });
  if (!last) return [];
  const { pots } = await storedPots(house, db, ownerId, last.round);
  const { merges } = await loadOutsiders(db, figures, new Set(pots.flatMap(bowlersIn)));
  return pots.filter((pot) => !isDiscarded(pot)).map((pot) => potAfter(merges, pot));
}

export const isDiscarded = ({ calledOff, entries }: Pot): boolean => calledOff && entries.length === 0;
