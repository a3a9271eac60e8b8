import { sum } from "../../competition/prizes.js";
import { countsOf } from "../../pots/draw/draw.js";
import { nameIn } from "../../pots/field.js";
import { debtsIn, payoutSheetOf, refundsOf } from "../../pots/paying.js";
import type { Method, Pot } from "../../pots/pot.js";
import { barFrom, closureOf, shortfallOf } from "../../pots/selling.js";
import { byBowler, type Settled } from "../../pots/settle.js";
import { boardOf, fillingOf, salesText } from "../../pots/views/board.js";
import { debtsInWords, POT_REPORTS, sumInWords, type PotReportName } from "../../pots/views/reports.js";
import type { Report } from "../../protocol/money/views.js";
import type { Pot as PotView, PotsNight, WholePot } from "../../protocol/pots/views.js";
import { isDiscarded, type Night } from "./load.js";

export function publicPotView({ figures, week }: Night, { pot, status, brackets, tables }: Settled): PotView {
  const { id, name, kind, handicap, games, marks, draw } = pot;
  const isBrackets = kind === "brackets";
  return {
    ...{ id, leagueId: figures.season.id, week, name, kind, handicap, games, marks, status },
    sales: salesText(pot),
    filling: isBrackets && status === "undrawn" ? fillingOf(pot) : null,
    brackets:
      isBrackets && draw ? draw.map((bowlerIds, index) => ({ bowlerIds, alive: brackets[index]?.alive ?? [] })) : [],
    tables: tables.map(({ hasBegun, ...table }) => table),
  };
}

export function potView(night: Night, settled: Settled): WholePot {
  const { entryCents, prizes, seriesPrizes, sharesTakings, byes, closedTo, entries } = settled.pot;
  return {
    ...publicPotView(night, settled),
    ...{ entryCents, prizes, seriesPrizes, sharesTakings, byes, closedTo, entries },
    takingsCents: settled.takings,
    payouts: byBowler(settled.wins),
    refunds: refundsOf(settled),
    feeCents: settled.fee,
    undecidedCents: settled.undecided,
    working: sumInWords(settled, night.text),
    shortfall: settled.status === "short" ? shortfallOf(settled.pot, night.text) : null,
    debts: debtsIn(settled),
  };
}

export const lackingOf = ({ pots }: Night, earlier: Pot[]): Pot[] =>
  earlier.filter(({ name }) => !pots.some(({ pot }) => pot.name === name));

function boughtBy(pots: Settled[], method: Method, bowlerId?: string): number {
  const isCounted = (stake: Settled["stakes"][number]): boolean =>
    stake.pay === method && (!bowlerId || stake.bowlerId === bowlerId);
  return sum(pots.map(({ pot, stakes }) => pot.entryCents * sum(stakes.filter(isCounted).map(({ bought }) => bought))));
}

function bowlersView({ field }: Night, pots: Settled[], earlier: Pot[]): PotsNight["bowlers"] {
  const columns = pots.map(({ pot }) => ({
    pot,
    now: countsOf(pot.entries),
    last: countsOf(earlier.find(({ name }) => name === pot.name)?.entries ?? []),
  }));
  const sales = [...pots.map(({ pot }) => pot), ...earlier].flatMap(({ entries }) => entries);
  return [...field.bowlers.values()].map((bowler) => {
    const { id, name, heading, expected } = bowler;
    return {
      ...{ id, name, heading, expected },
      cashCents: boughtBy(pots, "cash", id),
      accountCents: boughtBy(pots, "account", id),
      pay: sales.find(({ bowlerId }) => bowlerId === id)?.pay ?? "cash",
      entries: columns.map(({ pot, now, last }) => ({
        potId: pot.id,
        count: now.get(id) ?? 0,
        last: last.get(id) ?? 0,
        bar: barFrom(pot, bowler),
      })),
    };
  });
}

export function nightView(night: Night, earlier: Pot[]): PotsNight {
  const { field, week } = night;
  const pots = night.pots.filter(({ pot }) => !isDiscarded(pot));
  const sheet = payoutSheetOf(pots, field);
  const history = pots.flatMap(({ pot }) =>
    pot.log.map(({ at, by, bowlerId, text }) => ({
      at,
      by,
      text: `${pot.name}: ${bowlerId ? `${nameIn(field, bowlerId)} ` : ""}${text}`,
    })),
  );
  return {
    week,
    closed: closureOf(night),
    repeatable: lackingOf(night, earlier).map(({ name }) => name),
    pots: pots.map((settled) => potView(night, settled)).map(({ brackets, tables, ...pot }) => pot),
    bowlers: bowlersView(night, pots, earlier),
    lists: boardOf(
      pots.filter(({ status }) => status !== "undrawn"),
      field,
    ),
    sheet,
    debts: debtsInWords(pots, night),
    cash: [
      { what: "Entries paid in cash", cents: boughtBy(pots, "cash") },
      { what: "Paid out in cash", cents: -sum(sheet.map(({ inCash }) => inCash)) },
    ],
    history: history.sort((a, b) => b.at.localeCompare(a.at)),
  };
}

export function potReportOf(night: Night, name: PotReportName): Report {
  const pots = night.pots.filter(({ pot }) => !isDiscarded(pot));
  return { ...POT_REPORTS[name](pots, night), about: `Week ${night.week}`, currency: night.currency };
}
