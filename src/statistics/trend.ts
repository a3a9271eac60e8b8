// A bowler's weeks beside the whole league's.

export interface Pinfall {
  games: number;
  pins: number;
}

/** What the standings show after one week: everything so far, with what was carried into the league. */
export interface WeekSoFar {
  week: number;
  date: string;
  own: Pinfall;
  league: Pinfall;
}

const less = (a: Pinfall, b: Pinfall): Pinfall => ({ games: a.games - b.games, pins: a.pins - b.pins });

/** What each week added, from the first in which the bowler bowled to the last. Weeks that nobody bowled are left out. */
export function weekByWeek(carried: Pick<WeekSoFar, "own" | "league">, soFar: WeekSoFar[]): WeekSoFar[] {
  const weeks = soFar
    .map(({ week, date, own, league }, index) => {
      const before = soFar[index - 1] ?? carried;
      return { week, date, own: less(own, before.own), league: less(league, before.league) };
    })
    .filter(({ league }) => league.games > 0);
  const bowled = ({ own }: WeekSoFar): boolean => own.games > 0;
  return weeks.some(bowled) ? weeks.slice(weeks.findIndex(bowled), weeks.findLastIndex(bowled) + 1) : [];
}
