import type { Books } from "../books.js";
import { entryText } from "../dues/statement.js";
import { LINEAGE } from "../fees.js";
import { addUp, holderOf, toAccount, toHand, toMoney, type Entry } from "../ledger.js";
import { blank, count, money, nameOf, text, type Report } from "./report.js";

const isLineage = ({ kind, part }: Entry): boolean => kind === "expense" && part === LINEAGE;
const goesOut = ({ kind }: Entry): boolean => kind === "expense" || kind === "refund" || kind === "payout";

const monthText = (month: string): string =>
  new Date(`${month}-01`).toLocaleDateString("en", { month: "short", year: "numeric", timeZone: "UTC" });

/** By the day on which money changed hands, since that is how the bank has it. */
export function bankReport({ ledger }: Books): Report {
  const entries = ledger.filter((entry) => toMoney(entry) !== 0 || toHand(entry) !== 0);
  const monthOf = ({ date }: Entry): string => date.slice(0, 7);
  const rows = [...new Set(entries.map(monthOf))].sort().map((month) => {
    const own = entries.filter((entry) => monthOf(entry) === month);
    const soFar = entries.filter((entry) => monthOf(entry) <= month);
    const [held, inHand] = [addUp(soFar, toMoney), addUp(soFar, toHand)];
    const received = addUp(
      own.filter((entry) => !goesOut(entry)),
      toMoney,
    );
    const lineage = addUp(own.filter(isLineage));
    const paidOut = addUp(own.filter(({ kind }) => kind === "payout"));
    const spent = addUp(own.filter(goesOut)) - lineage - paidOut;
    const before = held - addUp(own, toMoney);
    return { cells: [monthText(month), before, received, lineage, spent, paidOut, held, inHand, held - inHand, null] };
  });
  const titles = [
    "Held before",
    "Received",
    "Lineage",
    "Expenses, refunds",
    "The payout",
    "Held after",
    "In hand",
    "In the bank",
  ];
  return {
    title: "Monthly check against the bank",
    about: "",
    groupedBy: "",
    columns: [text("Month"), ...titles.map(money), blank("The bank says")],
    groups: [{ title: "", rows }],
    notes: [
      "Write the balance from each month’s bank statement in the last column. It should equal the one beside it, but for cheques that have not cleared.",
    ],
    signers: ["President", "Treasurer"],
  };
}

export function ledgerReport(books: Books): Report {
  const rows = books.ledger.map((entry) => {
    const holder = holderOf(entry);
    const { number, date, week, by, cents, kind } = entry;
    const amounts = [kind === "setting" ? null : cents, toAccount(entry) || null, toMoney(entry) || null];
    return {
      cells: [
        number,
        date,
        kind === "setting" ? null : week,
        holder && nameOf(books, holder),
        entryText(entry),
        ...amounts,
        by,
      ],
    };
  });
  const amounts = ["Amount", "To the account", "Money in or out"].map(money);
  const columns = [
    count("No."),
    text("Date"),
    count("Week"),
    text("Account"),
    text("Entry"),
    ...amounts,
    text("Entered by"),
  ];
  const notes = [`The league holds ${books.text(addUp(books.ledger, toMoney))}.`];
  return { title: "Ledger", about: "", groupedBy: "", columns, groups: [{ title: "", rows }], notes, signers: [] };
}
