// A device keeps every key that it is given, so that scanning a sheet's code never costs it the desk's key.
import type { Key, Role } from "../../../protocol/keys/key.js";
import type { Sheet } from "../../../protocol/sheets/sheet.js";

export interface HeldKey {
  secret: string;
  /** What the server last said of it. Missing until the server has been asked. */
  about?: Key;
}

const STORAGE = "pindeck.keys";
const STRONGEST_FIRST: Role[] = [
  "admin",
  "secretary",
  "treasurer",
  "director",
  "counter",
  "lane",
  "sheet",
  "match",
  "bowler",
];

const stored = (): HeldKey[] => JSON.parse(localStorage.getItem(STORAGE) ?? "[]");
const store = (keys: HeldKey[]): void => localStorage.setItem(STORAGE, JSON.stringify(keys));
const rank = ({ about }: HeldKey): number => (about ? STRONGEST_FIRST.indexOf(about.role) : STRONGEST_FIRST.length);

/** The strongest first, and among equals the newest. */
export const heldKeys = (): HeldKey[] => stored().sort((a, b) => rank(a) - rank(b));

function keepKey(secret: string): void {
  if (!stored().some((key) => key.secret === secret)) store([{ secret }, ...stored()]);
}

export function describeKey(secret: string, about: Key): void {
  store(stored().map((key) => (key.secret === secret ? { secret, about } : key)));
}

export function forgetKey(secret: string): void {
  store(stored().filter((key) => key.secret !== secret));
}

let chosen: string | undefined;

/** Makes this page's requests carry a certain key, where the strongest is not the one that fits. */
export function chooseKey(key: HeldKey | undefined): void {
  chosen = key?.secret;
}

export const secretIn = (address: string): string | null =>
  new URLSearchParams(new URL(address).hash.slice(1)).get("key");

export const keyInUse = (): string | undefined => chosen ?? heldKeys()[0]?.secret;

/** Keeps the key of a link such as /desk#key=KEY, and takes it out of the address bar and the history. */
export function takeKeyFromLink(): boolean {
  const secret = secretIn(location.href);
  if (!secret) return false;
  keepKey(secret);
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

export const isOfficerOf = ({ role, leagueId: own }: Key, leagueId: string): boolean =>
  role === "admin" || (role !== "bowler" && own === leagueId);

export const isDirectorOf = ({ role, tournamentId: own }: Key, tournamentId: string): boolean =>
  role === "admin" || (role === "director" && own === tournamentId);

export const mayStartOn = (key: Key, lane: number): boolean => key.role === "admin" || key.lanes.includes(lane);

export function mayBowl(key: Key, sheet: Pick<Sheet, "id" | "lanes" | "match" | "tournament">): boolean {
  if (key.role === "director") return key.tournamentId === sheet.tournament?.id;
  if (key.role === "secretary") return key.leagueId === sheet.match?.leagueId;
  return key.sheetId === sheet.id || sheet.lanes.some((lane) => mayStartOn(key, lane));
}
