import { centsIn } from "../../competition/prizes.js";
import { placeInWords } from "../../competition/ranking.js";
import { counted } from "../../league/results/words.js";
import type { Books } from "../books.js";
import { projectedFund } from "../fund.js";
import type { WorkingLine } from "../working.js";
import { notesAndCoins } from "../notes-and-coins.js";
import { awardsOf } from "../prizes/awards.js";
import { costOf } from "../prizes/cost.js";
import { specialTitle, type PrizeList } from "../prizes/list.js";
import { cashFor, differencesOf, doubtsOf, payoutOf } from "../prizes/payout.js";
import { teamPrizesOf } from "../prizes/shares.js";
import { tablesOf } from "../prizes/tables.js";
import { blank, byTeam, count, money, nameOf, text, withTotal, type Group, type Report } from "./report.js";

function prizesIn(books: Books, list: PrizeList): WorkingLine[] {
  const tables = tablesOf(books.figures, list.byDivision).length;
  const each = tables > 1 ? `, paid ${tables} times` : "";
  const lines = [
    ...list.places.map((cents, index) => ({ what: `${placeInWords(index + 1)} place${each}`, cents })),
    { what: "For every team", cents: list.perTeam },
    { what: "For each point", cents: list.perPoint === "rest" ? 0 : list.perPoint },
    { what: "Point money in all", cents: costOf(books, list).pointMoney },
    ...list.specials.flatMap((special) =>
      special.places.map((cents, index) => ({ what: `${specialTitle(special)}, ${placeInWords(index + 1)}`, cents })),
    ),
  ];
  return lines.filter(({ cents }) => cents > 0);
}

/** A column for the list in force and one for each proposal, for the league to vote on. */
export function prizeListReport(books: Books): Report {
  const { prizeList, proposals } = books.terms;
  const lists = [...(prizeList ? [{ name: "In force", list: prizeList }] : []), ...proposals];
  function sideBySide(title: string, linesOf: (list: PrizeList) => WorkingLine[]): Group {
    const columns = lists.map(({ list }) => linesOf(list));
    const isPlace = (what: string): number => Number(/^\d+\w\w place/.test(what));
    const names = [...new Set(columns.flat().map(({ what }) => what))].sort((a, b) => isPlace(b) - isPlace(a));
    const amountIn = (lines: WorkingLine[], name: string): number | null => {
      const own = lines.filter(({ what }) => what === name);
      return own.length > 0 ? centsIn(own) : null;
    };
    return { title, rows: names.map((name) => ({ cells: [name, ...columns.map((lines) => amountIn(lines, name))] })) };
  }

  const fund = projectedFund(books);
  const byNumber = new Map(books.season.teams.map(({ id, number, name }) => [id, `${number}. ${name}`]));
  const groups = [
    sideBySide("Prizes", (list) => prizesIn(books, list)),
    sideBySide("Against the fund", (list) => {
      const { cents, leftOver } = costOf(books, list);
      return [
        { what: "The projected fund", cents: fund.cents },
        { what: "All prizes", cents },
        { what: "Left over", cents: leftOver },
      ];
    }),
    sideBySide("What each team would get now", (list) =>
      teamPrizesOf(books, awardsOf(books, list)).map(({ teamId, cents }) => ({ what: byNumber.get(teamId)!, cents })),
    ),
  ];
  return {
    title: "Prize list",
    about: `A fund of ${books.text(fund.cents)}`,
    groupedBy: "Section",
    columns: [text("Prize"), ...lists.map(({ name }) => money(name))],
    groups: groups.filter(({ rows }) => rows.length > 0),
    notes: fund.working.map(({ what, cents }) => `${what}: ${books.text(cents)}`),
    signers: [],
  };
}

export function payoutReport(books: Books): Report {
  const shares = payoutOf(books);
  const columns = [
    text("Bowler"),
    money("Prize"),
    money("Balance"),
    money("Gets"),
    money("Still owes"),
    blank("Signature"),
  ];
  const slips = shares.slips.filter(({ prize, balance }) => prize !== 0 || balance !== 0);
  const inWords = (name: string, lines: WorkingLine[]): string[] =>
    lines.length > 0
      ? [`${name}: ${lines.map(({ what, cents }) => `${what} (${books.text(cents)})`).join("; ")}.`]
      : [];
  const groups = byTeam(books, slips).map(({ teamId, title, items }) => {
    const rows = items.map(({ holder, prize, balance, net }) => ({
      holder,
      cells: [nameOf(books, holder), prize, balance, Math.max(0, net), net < 0 ? -net : null, null],
    }));
    const notes = [
      ...inWords(title, shares.teams.find((team) => team.teamId === teamId)?.working ?? []),
      ...items.flatMap(({ holder, working }) => inWords(nameOf(books, holder), working)),
    ];
    return withTotal(columns, { title, rows, notes });
  });
  const isPaid = books.terms.paidOut !== null;
  const changes = differencesOf(books).map(
    ({ holder, prize, fees }) => `${nameOf(books, holder)} ${books.text(prize + fees)}`,
  );
  const notes = [
    `The envelopes hold ${books.text(cashFor(shares))} in all.`,
    ...(shares.rounding === 0 ? [] : [`Rounding has changed the prizes by ${books.text(shares.rounding)}.`]),
    ...(isPaid ? [] : doubtsOf(books, shares)),
    ...(changes.length > 0
      ? [`Since it was paid, corrections have made these differences: ${changes.join(", ")}.`]
      : []),
  ];
  return {
    title: "Payout slips",
    about: isPaid ? "As paid" : "Not yet paid",
    groupedBy: "Team",
    columns,
    groups,
    notes,
    signers: [],
  };
}

export function cashReport(books: Books): Report {
  const envelopes = payoutOf(books)
    .slips.map(({ net }) => net)
    .filter((net) => net > 0);
  const { pieces, odd } = notesAndCoins(envelopes, books.currency);
  const columns = [text("Note or coin"), count("How many"), money("Amount")];
  const rows = pieces.map(({ cents, count }) => ({ cells: [books.text(cents), count, cents * count] }));
  if (odd > 0) rows.push({ cells: ["Too small for any coin", 0, odd] });
  return {
    title: "Notes and coins",
    about: `For ${counted(envelopes.length, "envelope")}`,
    groupedBy: "",
    columns,
    groups: [withTotal(columns, { title: "", rows })],
    notes: ["These fill every envelope of the payout exactly, with no change to make."],
    signers: [],
  };
}
