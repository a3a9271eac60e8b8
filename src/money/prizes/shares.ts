// From what the teams and bowlers have won to what goes in each envelope.
import { sum } from "../../competition/lists.js";
import { centsIn, rounded, shareOut } from "../../competition/prizes.js";
import { teamOf } from "../../league/season/season.js";
import type { Books } from "../books.js";
import { unitOf } from "../currency.js";
import { accountsOf } from "../dues/accounts.js";
import { covers } from "../dues/charges.js";
import { PRIZE_FUND } from "../fees.js";
import type { WorkingLine } from "../working.js";
import { awardsOf, type Award } from "./awards.js";
import type { PrizeList } from "./list.js";
import type { Shares, Slip } from "./slips.js";

const linesFor = (awards: Award[], id: string): WorkingLine[] =>
  awards.filter(({ holder }) => holder === id).map(({ what, cents }) => ({ what, cents }));

export function teamPrizesOf({ season }: Books, awards: Award[]): Shares["teams"] {
  return season.teams.map(({ id }) => {
    const working = linesFor(awards, id);
    return { teamId: id, cents: centsIn(working), working };
  });
}

/** By the games for which each was charged the prize fund's part. `order` settles the odd cents. */
function sharesOfTeam(books: Books, teamId: string, cents: number, order: string[]): Award[] {
  if (cents === 0) return [];
  const games = new Map<string, number>();
  for (const charge of books.nights().flatMap(({ charges }) => charges)) {
    if (charge.teamId !== teamId || charge.holder === teamId || !covers(charge.owed, PRIZE_FUND)) continue;
    games.set(charge.holder, (games.get(charge.holder) ?? 0) + charge.games);
  }
  const holders = order.filter((id) => games.has(id));
  if (holders.length === 0) return [{ holder: teamId, what: "The team’s prize, with no bowler to share it", cents }];

  const weights = holders.map((id) => games.get(id)!);
  const weeks = (count: number): number => Number((count / books.season.gamesPerMatch).toFixed(2));
  // By its number, since this is stored, and a team of one may bear its bowler's name.
  const whole = `of ${weeks(sum(weights))} weeks charged to team ${teamOf(books.season, teamId).number}, which won ${books.text(cents)}`;
  return shareOut(cents, weights).map((share, index) => ({
    holder: holders[index]!,
    what: `${weeks(weights[index]!)} ${whole}`,
    cents: share,
  }));
}

/** With the whole season's fees. Prizes that have been paid already are in the balances. */
export function sharesOf(books: Books, list: PrizeList | null): Shares {
  const awards = list ? awardsOf(books, list) : [];
  const accounts = new Map(accountsOf(books, books.lastWeek).map((account) => [account.id, account]));
  const teams = teamPrizesOf(books, awards);
  const won = [
    ...teams.flatMap(({ teamId, cents }) => sharesOfTeam(books, teamId, cents, [...accounts.keys()])),
    ...awards.filter(({ holder }) => !books.figures.lookup.teams.has(holder)),
  ];
  const fees = feesByHolder(books);
  const holders = new Set([...accounts.keys(), ...won.map(({ holder }) => holder)]);
  const slips = [...holders].map((holder): Slip => {
    const working = linesFor(won, holder);
    const exact = centsIn(working);
    const prize = rounded(exact, list?.rounding ?? "cents", unitOf(books.currency));
    if (prize !== exact) working.push({ what: `Rounded ${list?.rounding}`, cents: prize - exact });
    const { balance = 0, teamId = books.figures.lookup.teams.get(holder)?.id ?? null } = accounts.get(holder) ?? {};
    return { holder, teamId, prize, working, fees: fees.get(holder) ?? 0, balance, net: prize + balance };
  });
  return { teams, slips, rounding: sum(slips.map(({ prize }) => prize)) - centsIn(won) };
}

function feesByHolder(books: Books): Map<string, number> {
  const fees = new Map<string, number>();
  for (const { holder, cents } of books.nights().flatMap(({ charges }) => charges)) {
    fees.set(holder, (fees.get(holder) ?? 0) + cents);
  }
  return fees;
}
