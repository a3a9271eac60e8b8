import type { OwnGame } from "./games.js";

/** A bowler's scratch games against another's. */
export interface Meetings {
  id: string;
  /** Somebody who has been both a teammate and an opponent is listed once as each. */
  teammate: boolean;
  games: number;
  won: number;
  lost: number;
  tied: number;
  pins: number;
  theirPins: number;
  lastMet: string;
}

/** Those met most often come first, and then those met last. */
export function headToHead(games: OwnGame[]): Meetings[] {
  const all = new Map<string, Meetings>();
  for (const { total, date, beside } of games) {
    for (const { bowlerId: id, total: theirs, teammate } of beside) {
      const key = `${id} ${teammate}`;
      const met = all.get(key) ?? {
        id,
        teammate,
        games: 0,
        won: 0,
        lost: 0,
        tied: 0,
        pins: 0,
        theirPins: 0,
        lastMet: date,
      };
      met.games++;
      if (total > theirs) met.won++;
      else if (total < theirs) met.lost++;
      else met.tied++;
      met.pins += total;
      met.theirPins += theirs;
      met.lastMet = date;
      all.set(key, met);
    }
  }
  return [...all.values()].sort((a, b) => b.games - a.games || b.lastMet.localeCompare(a.lastMet));
}
