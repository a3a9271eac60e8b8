import { sum } from "../../competition/lists.js";
import type { Books } from "../../money/books.js";
import { accountsOf } from "../../money/dues/accounts.js";
import { entryText, statementOf } from "../../money/dues/statement.js";
import { feeText, partName } from "../../money/fees.js";
import { partsIn, projectedFund } from "../../money/fund.js";
import { addUp, holderOf, type EntryKind } from "../../money/ledger.js";
import { awardsOf } from "../../money/prizes/awards.js";
import { costOf, mismatchOf } from "../../money/prizes/cost.js";
import type { PrizeList } from "../../money/prizes/list.js";
import { cashFor, differencesOf, doubtsOf, payoutOf } from "../../money/prizes/payout.js";
import { teamPrizesOf } from "../../money/prizes/shares.js";
import type { Shares } from "../../money/prizes/slips.js";
import type { Paging } from "../../protocol/fields.js";
import type {
  Account,
  CostedList,
  LedgerEntry,
  MoneyTerms,
  Payout,
  Prizes,
  Statement,
} from "../../protocol/money/views.js";
import { refuse } from "../../scoring/refusal.js";

export function termsView(books: Books, week: number): MoneyTerms {
  const { terms, ledger, currency, season } = books;
  const openings = ledger.filter(({ kind }) => kind === "opening");
  const bowlers = accountsOf(books, books.lastWeek).filter(({ isTeam }) => !isTeam);
  const holders = [...bowlers, ...season.teams.map(({ id }) => ({ ...books.holder(id), teamId: id }))];
  return {
    inUse: ledger.length > 0,
    currency,
    week,
    fees: terms.fees.map((change) => ({
      ...change,
      text: change.fee ? feeText(change.fee, currency) : "The usual fee",
    })),
    rules: terms.rules,
    plans: terms.plans.map(({ name, cents }) => ({ name, cents })),
    parts: partsIn(books).map((part) => ({ part, name: partName(part) })),
    holders: holders.map(({ id, name, isTeam, teamId }) => ({
      id,
      name,
      isTeam,
      team: teamId && books.holder(teamId).name,
      openingCents: addUp(openings.filter(({ bowlerId }) => bowlerId === id)),
    })),
    openingBankCents: addUp(ledger.filter(({ kind }) => kind === "opening-money")),
  };
}

export function accountsView(books: Books, week: number): Account[] {
  const bowlers = accountsOf(books, week).filter(({ isTeam }) => !isTeam);
  return bowlers.map(({ id, name, charged, paid, balance, arrears }) => ({
    bowlerId: id,
    name,
    charged,
    paid,
    balance,
    arrears,
  }));
}

export function statementView(books: Books, holder: string, week: number): Statement {
  const account = accountsOf(books, week).find(({ id }) => id === holder);
  if (!account && !books.isKnown(holder)) refuse("unknown_bowler", "That bowler is not in this league.");
  const isDue = week >= (books.terms.rules.inAdvance?.byWeek ?? Infinity);
  return {
    ...books.holder(holder),
    lines: statementOf(books, holder, week),
    inAdvance: isDue ? (account?.inAdvance ?? 0) : 0,
  };
}

export function ledgerView(
  books: Books,
  { offset, limit, holder, kind }: Paging & { holder?: string; kind?: EntryKind },
): LedgerEntry[] {
  const reversals = new Map(books.ledger.map(({ id, reverses }) => [reverses, id]));
  const wanted = books.ledger
    .filter((entry) => (!holder || holderOf(entry) === holder) && (!kind || entry.kind === kind))
    .reverse();
  return wanted.slice(offset, offset + limit).map((entry) => {
    const { part, plan, source, batch, ...shown } = entry;
    const [holderId, reversedBy = null] = [holderOf(entry), reversals.get(entry.id)];
    const standsAlone = entry.kind !== "setting" && source !== "payout" && source !== "pot";
    return {
      ...shown,
      holder: holderId && books.holder(holderId).name,
      text: entryText(entry),
      reversedBy,
      reversible: standsAlone && !entry.reverses && !reversedBy,
    };
  });
}

const named = (books: Books, teams: Shares["teams"]): Payout["teams"] =>
  teams.map((team) => ({ ...team, team: books.holder(team.teamId).name }));

function costed(books: Books, list: PrizeList): CostedList {
  const { cents, working, leftOver } = costOf(books, list);
  const teams = named(books, teamPrizesOf(books, awardsOf(books, list)));
  return { list, cents, working, leftOver, mismatch: mismatchOf(books, { cents, leftOver }), teams };
}

export function prizesView(books: Books): Prizes {
  const { prizeList, proposals } = books.terms;
  return {
    fund: projectedFund(books),
    inForce: prizeList && costed(books, prizeList),
    proposals: proposals.map(({ id, name, list }) => ({ id, name, ...costed(books, list) })),
  };
}

export function payoutView(books: Books): Payout {
  const shares = payoutOf(books);
  const paid = books.ledger.find(({ batch }) => batch === books.terms.paidOut?.batch);
  // Two records that were merged after the payout had a slip each.
  const slips = [...new Set(shares.slips.map(({ holder }) => holder))].map((id) => {
    const own = shares.slips.filter(({ holder }) => holder === id);
    const [prize, balance] = [sum(own.map((slip) => slip.prize)), sum(own.map((slip) => slip.balance))];
    return {
      ...books.holder(id),
      teamId: own[0]!.teamId,
      prize,
      balance,
      net: prize + balance,
      working: own.flatMap(({ working }) => working),
    };
  });
  return {
    teams: named(books, shares.teams),
    bowlers: slips.filter(({ isTeam }) => !isTeam).map(({ id, isTeam, ...slip }) => ({ bowlerId: id, ...slip })),
    teamAccounts: slips.filter(({ isTeam }) => isTeam).map(({ id, isTeam, ...slip }) => slip),
    cashCents: cashFor(shares),
    rounding: shares.rounding,
    doubts: paid ? [] : doubtsOf(books, shares),
    paid: paid ? { at: paid.at, by: paid.by } : null,
    differences: differencesOf(books).map(({ holder, prize, fees }) => ({
      id: holder,
      name: books.holder(holder).name,
      prize,
      fees,
    })),
  };
}
