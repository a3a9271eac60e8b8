import { sum } from "../../competition/lists.js";
import type { Books } from "../books.js";
import { accountsOf, isCharge, weeksInAdvance, type Account } from "../dues/accounts.js";
import { collectionOf } from "../dues/collection.js";
import { chargeText, entryText } from "../dues/statement.js";
import { feeIn, feeText } from "../fees.js";
import { addUp, holderOf, inForce, toAccount, type Entry, type EntryKind } from "../ledger.js";
import { byTeam, money, nameOf, text, withTotal, type Report } from "./report.js";

/** As many as fit across a page with room to write. */
const WEEKS_AN_ENVELOPE = 9;

const inUse = ({ teamId, charged, paid }: Account): boolean => teamId !== null || charged !== 0 || paid !== 0;

function advanceNote(books: Books, week: number): string[] {
  const { inAdvance } = books.terms.rules;
  if (!inAdvance || weeksInAdvance(books, week).length === 0) return [];
  const weeks = inAdvance.weeks === 1 ? "The last week is" : `The last ${inAdvance.weeks} weeks are`;
  return [`${weeks} due by week ${inAdvance.byWeek}.`];
}

function ofAccounts(books: Books, week: number, title: string, accounts: Account[]): Report {
  const hasPrizes = accounts.some(({ won }) => won !== 0);
  const amounts = ["Charged", "Paid", ...(hasPrizes ? ["Prizes kept"] : []), "Balance", "Owes now"];
  const columns = [text("Bowler"), ...amounts.map(money), text("Warning")];
  const groups = byTeam(books, accounts).map(({ title, items }) => {
    const rows = items.map(({ id, charged, paid, won, balance, arrears, overLimit }) => ({
      holder: id,
      cells: [
        nameOf(books, id),
        charged,
        paid - won,
        ...(hasPrizes ? [won] : []),
        balance,
        arrears || null,
        overLimit ? "Over the limit" : null,
      ],
    }));
    return withTotal(columns, { title, rows });
  });
  const owed = sum(accounts.map(({ arrears }) => arrears));
  const notes = [
    owed > 0 ? `${books.text(owed)} is owed in all.` : "Nobody owes anything.",
    ...advanceNote(books, week),
  ];
  return { title, about: `Through week ${week}`, groupedBy: "Team", columns, groups, notes, signers: [] };
}

export const accountsReport = (books: Books, week: number): Report =>
  ofAccounts(books, week, "Accounts", accountsOf(books, week).filter(inUse));

export const arrearsReport = (books: Books, week: number): Report =>
  ofAccounts(
    books,
    week,
    "Arrears",
    accountsOf(books, week).filter(({ arrears }) => arrears > 0),
  );

/** A row a bowler and a column a week, from `week` on, or the last weeks where few are left. */
export function envelopesReport(books: Books, week: number): Report {
  const { season, terms, currency } = books;
  const first = Math.max(season.firstWeek, Math.min(week, books.lastWeek - WEEKS_AN_ENVELOPE + 1));
  const weeks = season.weeks.slice(first - 1, first - 1 + WEEKS_AN_ENVELOPE).map(({ number }) => number);
  const columns = [
    text("Bowler"),
    money("Fee"),
    money("Owed before"),
    ...weeks.map((number) => money(`Week ${number}`)),
  ];
  const before = new Map(first > 1 ? accountsOf(books, first - 1).map(({ id, arrears }) => [id, arrears]) : []);
  const payments = books.ledger.filter(({ kind }) => kind === "payment");
  const groups = collectionOf(books, week).envelopes.map(({ team, number, rows }) => {
    const lines = rows.map(({ id, fee }) => {
      const own = payments.filter((entry) => holderOf(entry) === id);
      const paid = weeks.map((one) => addUp(own.filter((entry) => entry.week === one)) || null);
      return { holder: id, cells: [nameOf(books, id), fee, before.get(id) || null, ...paid] };
    });
    return withTotal(columns, { title: `${number}. ${team}`, rows: lines });
  });
  const notes = [`The fee is ${feeText(feeIn(terms.fees, week, null), currency)}.`, ...advanceNote(books, week)];
  const about = `Weeks ${first} to ${weeks.at(-1)}`;
  return { title: "Pay envelopes", about, groupedBy: "Team", columns, groups, notes, signers: [] };
}

/** For each captain: every bowler's season in a row, and below it whatever was out of the ordinary. */
export function statementsReport(books: Books, week: number): Report {
  const columns = [
    text("Bowler"),
    ...["Weekly fees", "Other charges", "Paid in", "Prizes", "Paid out", "Balance"].map(money),
  ];
  const entries = inForce(books.entriesThrough(week)).filter((entry) => toAccount(entry) !== 0);
  const charges = books
    .nights(week)
    .flatMap((night) => night.charges)
    .filter(({ cents }) => cents > 0);
  const groups = byTeam(books, accountsOf(books, week).filter(inUse)).map(({ title, items }) => {
    const notes: string[] = [];
    const rows = items.map(({ id, name, charged, paid, balance }) => {
      const own = entries.filter((entry) => holderOf(entry) === id);
      const ofKind = (kind: EntryKind): number => addUp(own.filter((entry) => entry.kind === kind));
      const others = addUp(own.filter(isCharge), (entry) => -toAccount(entry));
      const [prizes, paidOut] = [ofKind("prize"), ofKind("payout")];
      const odd = charges.filter(
        ({ holder, owed, games }) => holder === id && (owed !== "owes" || games !== books.season.gamesPerMatch),
      );
      notes.push(
        ...odd.map(
          (charge) => `${name}, week ${charge.week}, ${books.text(charge.cents)}. ${chargeText(books, charge)}`,
        ),
        ...own
          .filter(isUnusual)
          .map((entry) => `${name}, week ${entry.week}, ${books.text(entry.cents)}. ${entryText(entry)}`),
      );
      const amounts = [
        charged - others,
        others || null,
        paid - prizes + paidOut,
        prizes || null,
        paidOut || null,
        balance,
      ];
      return { holder: id, cells: [nameOf(books, id), ...amounts] };
    });
    return withTotal(columns, { title, rows, notes });
  });
  const notes = ["A balance with a minus is owed to the league."];
  return {
    title: "Captains’ statements",
    about: `Through week ${week}`,
    groupedBy: "Team",
    columns,
    groups,
    notes,
    signers: [],
  };
}

const isUnusual = ({ kind, source }: Entry): boolean => kind !== "payment" && source !== "payout";
