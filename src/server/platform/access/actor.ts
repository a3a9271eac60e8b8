import type { Sheet } from "../../../play/sheet.js";
import type { Key } from "../../../protocol/keys/key.js";
import { reject } from "../http/rejection.js";

/** Whoever sent a request: the key, and the hash of the secret that they sent. */
export interface Actor extends Key {
  hash: string;
}

const noScope = { lanes: [], leagueId: null, sheetId: null, matchId: null, bowlerId: null, tournamentId: null };

/** The sender of a public request. Its scope is empty, so every check below refuses it. */
export const nobody: Actor = { id: "nobody", name: "Nobody", role: "sheet", hash: "", ...noScope };

/** Whoever holds the key in PINDECK_ADMIN_KEY. */
export const adminFromSetting = (hash: string): Actor => ({
  id: "admin",
  name: "Admin",
  role: "admin",
  hash,
  ...noScope,
});

export function forbid(message: string): never {
  return reject(403, "forbidden", message);
}

const coversLanes = (actor: Actor, lanes: number[]): boolean =>
  actor.role === "lane" && lanes.every((lane) => actor.lanes.includes(lane));

/** The counter's key is for the whole centre. Each route's contract says whether the counter may call it at all. */
const isStaff = ({ role }: Actor): boolean => role === "admin" || role === "counter";

export function allowLanes(actor: Actor, lanes: number[]): void {
  if (!isStaff(actor) && !coversLanes(actor, lanes)) forbid(`This key is not for lane ${lanes.join(" and ")}.`);
}

export function allowLeague(actor: Actor, leagueId: string): void {
  if (actor.role !== "admin" && (actor.role !== "secretary" || actor.leagueId !== leagueId)) {
    forbid("This key is not for that league.");
  }
}

/** What logs call the sender. A bowler's key bears their name, which no log may keep. */
export const loggedName = ({ role, name }: Actor): string => (role === "bowler" ? "A bowler" : name);

export const maySeeMoney = ({ role, leagueId: own }: Actor, leagueId: string): boolean =>
  role === "admin" || ((role === "secretary" || role === "treasurer") && own === leagueId);

export function allowMoney(actor: Actor, leagueId: string): void {
  if (!maySeeMoney(actor, leagueId)) forbid("This key is not for that league.");
}

export function allowOwn(actor: Actor, bowlerId: string): void {
  if (actor.role !== "admin" && actor.bowlerId !== bowlerId) forbid("This key is for another bowler.");
}

/** For what a bowler may do for themselves in a league, and its officers for any of its bowlers. */
export function allowMember(actor: Actor, leagueId: string, bowlerId: string): void {
  if (actor.role !== "bowler") return allowMoney(actor, leagueId);
  allowOwn(actor, bowlerId);
  if (actor.leagueId !== null && actor.leagueId !== leagueId) forbid("This key is not for that league.");
}

export const isDirectorOf = ({ role, tournamentId: own }: Actor, tournamentId: string): boolean =>
  role === "admin" || (role === "director" && own === tournamentId);

export function allowTournament(actor: Actor, tournamentId: string): void {
  if (!isDirectorOf(actor, tournamentId)) forbid("This key is not for that tournament.");
}

export function allowToStart(actor: Actor, leagueId: string): void {
  if (!isStaff(actor)) allowLeague(actor, leagueId);
}

/** For a change to a league that may be about just one of its matches. */
export function allowChange(actor: Actor, leagueId: string, matchId?: string): void {
  if (actor.role !== "match") return allowLeague(actor, leagueId);
  if (actor.matchId !== matchId) forbid("This key is for another match.");
}

/** A key for either lane of a pair covers the whole sheet, since its bowlers use both. */
export function allowSheet(actor: Actor, sheet: Pick<Sheet, "id" | "lanes" | "closed" | "owner">): void {
  if (isStaff(actor)) return;
  if (actor.role === "secretary") return allowLeague(actor, sheet.owner?.id ?? "");
  if (actor.role === "director") return allowTournament(actor, sheet.owner?.id ?? "");
  if (actor.sheetId !== sheet.id && !sheet.lanes.some((lane) => coversLanes(actor, [lane]))) {
    forbid("This key is not for that sheet.");
  }
  if (sheet.closed) forbid("That sheet is closed. Ask the desk to change it.");
}
