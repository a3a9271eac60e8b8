// Where pots run: on a league's week, or on a tournament's squad.
import {
  allowMember,
  allowMoney,
  allowTournament,
  forbid,
  isDirectorOf,
  maySeeMoney,
  type Actor,
} from "../platform/access/actor.js";
import type { Reader } from "../platform/database/database.js";
import { reject } from "../platform/http/rejection.js";
import { potOwnerOf } from "../tournaments/pots.js";

export interface WeekPlace {
  leagueId: string;
  week: number;
}

export interface SquadPlace {
  tournamentId: string;
  squadId: string;
}

export type Place = WeekPlace | SquadPlace;

/** A place, as the rows of its pots have it. */
export interface PlaceColumns {
  ownerKind: string;
  ownerId: string;
  round: number;
}

export const PLACE_COLUMNS = { ownerKind: true, ownerId: true, round: true } as const;

export const isWeek = (place: Place): place is WeekPlace => "leagueId" in place;

/** The league's or the tournament's. */
export const ownerIdOf = (place: Place): string => (isWeek(place) ? place.leagueId : place.tournamentId);

export function columnsOf(place: Place): PlaceColumns {
  if (isWeek(place)) return { ownerKind: "league", ownerId: place.leagueId, round: place.week };
  return { ownerKind: "squad", ownerId: potOwnerOf(place.tournamentId, place.squadId), round: 0 };
}

export function placeOfRow({ ownerKind, ownerId, round }: PlaceColumns): Place {
  if (ownerKind === "league") return { leagueId: ownerId, week: round };
  const [tournamentId, squadId] = ownerId.split(".") as [string, string];
  return { tournamentId, squadId };
}

export async function placeOfPot(db: Reader, id: string): Promise<Place> {
  const row = await db.pot.findUnique({ where: { id }, select: PLACE_COLUMNS });
  return row ? placeOfRow(row) : reject(404, "unknown_pot", "There is no such pot.");
}

export const mayRunPots = (actor: Actor, place: Place): boolean =>
  isWeek(place) ? maySeeMoney(actor, place.leagueId) : isDirectorOf(actor, place.tournamentId);

/** In a league, a change to the entries of `buyerId` alone is open to that bowler's own key. */
export function allowPots(actor: Actor, place: Place, buyerId?: string): void {
  if (isWeek(place)) return buyerId ? allowMember(actor, place.leagueId, buyerId) : allowMoney(actor, place.leagueId);
  if (actor.role === "bowler") forbid("A tournament’s pots are sold for cash, so see whoever sells them.");
  allowTournament(actor, place.tournamentId);
}
