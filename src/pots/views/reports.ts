import { centsIn } from "../../competition/prizes.js";
import { blank, count, money, text, withTotal, type Report } from "../../money/reports/report.js";
import type { BracketMatch } from "../contests/brackets.js";
import { nameIn, type Field } from "../field.js";
import { debtsIn, payoutSheetOf, reasonsOf, refundsOf } from "../paying.js";
import { hasAccounts, type Stall } from "../selling.js";
import type { Settled } from "../settle.js";
import { aliveList } from "./board.js";

type Sheet = Omit<Report, "about">;

export function debtsInWords(pots: Settled[], { field, text: amount }: Stall): string[] {
  return debtsIn(...pots).map(({ fromId, toId, cents }) => {
    const to = toId ? nameIn(field, toId) : "the pot";
    return `${nameIn(field, fromId)} owes ${to} ${amount(cents)}, since a pot has changed after it was paid.`;
  });
}

/** As "$200.00 in entries = $175.00 in prizes + $25.00 fee". */
export function sumInWords(settled: Settled, amount: Stall["text"]): string {
  const { takings, wins, fee, undecided } = settled;
  const parts: [number, string][] = [
    [centsIn(wins), "won"],
    [undecided, "still to be won"],
    [centsIn(refundsOf(settled)), "refunded"],
    [fee, "fee"],
  ];
  const sides = parts.filter(([cents]) => cents > 0).map(([cents, what]) => `${amount(cents)} ${what}`);
  return `${amount(takings)} in entries${sides.length > 0 ? ` = ${sides.join(" + ")}` : ""}`;
}

function payout(pots: Settled[], stall: Stall): Sheet {
  const withDues = hasAccounts(stall.field);
  const columns = [
    text("Bowler"),
    text("For"),
    ...["Due", ...(withDues ? ["To dues"] : []), "Paid in cash", "To pay"].map(money),
    blank("Signature"),
  ];
  const rows = payoutSheetOf(pots, stall.field).map((row) => {
    const { name, earned, toAccount, inCash, outstanding } = row;
    return {
      cells: [
        name,
        reasonsOf(row, stall.text).join(" "),
        earned,
        ...(withDues ? [toAccount || null] : []),
        inCash || null,
        outstanding || null,
        null,
      ],
    };
  });
  const notes = [
    ...pots.map((settled) => `${settled.pot.name}: ${sumInWords(settled, stall.text)}.`),
    ...debtsInWords(pots, stall),
  ];
  return {
    title: "Payout sheet",
    groupedBy: "",
    columns,
    groups: [withTotal(columns, { title: "", rows })],
    notes,
    signers: [],
  };
}

const withBrackets = (pots: Settled[]): Settled[] => pots.filter(({ brackets }) => brackets.length > 0);

function alive(pots: Settled[], { field }: Stall): Sheet {
  const groups = withBrackets(pots).map((settled) => ({
    title: settled.pot.name,
    rows: aliveList(settled, field)
      .sort((a, b) => a.name.localeCompare(b.name))
      .map((row) => ({ cells: [row.name, row.drawn.length, row.alive.length, row.alive.join(", ")] })),
  }));
  return {
    title: "Alive list",
    groupedBy: "Pot",
    columns: [text("Bowler"), count("Drawn in"), count("Alive in"), text("Brackets")],
    groups,
    notes: [],
    signers: [],
  };
}

function matchText({ rivals, isSet, winners }: BracketMatch, field: Field): string {
  const names = rivals.map((rival) => {
    const { bowlerId, pins, frames } = rival;
    return [nameIn(field, bowlerId), frames === null && pins, rivals.length > 1 && winners?.includes(rival) && "✓"]
      .filter((part) => part === 0 || part)
      .join(" ");
  });
  return names.join(" v ") + (isSet && rivals.length === 1 ? ", a bye" : "");
}

function brackets(pots: Settled[], { field }: Stall): Sheet {
  const groups = withBrackets(pots).flatMap(({ pot, brackets: all }) =>
    all.map(({ number, matches }) => {
      const rounds = [1, 2, 3].map((round) =>
        matches.filter((match) => match.round === round).map((match) => matchText(match, field)),
      );
      const rows = rounds[0]!.map((first, at) => ({
        cells: [first, at % 2 === 0 ? rounds[1]![at / 2]! : null, at === 0 ? rounds[2]![0]! : null],
      }));
      return { title: `${pot.name}, bracket ${number}`, rows };
    }),
  );
  return {
    title: "Brackets",
    groupedBy: "Bracket",
    columns: ["First round", "Second round", "Final"].map(text),
    groups,
    notes: [],
    signers: [],
  };
}

export const POT_REPORTS = { payout, alive, brackets };

export type PotReportName = keyof typeof POT_REPORTS;
