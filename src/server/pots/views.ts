import { sum } from "../../competition/lists.js";
import { countsOf } from "../../pots/draw/draw.js";
import { nameIn } from "../../pots/field.js";
import { debtsIn, payoutSheetOf, reasonsOf, refundsOf } from "../../pots/paying.js";
import type { Method, Pot } from "../../pots/pot.js";
import { barFrom, closureOf, shortfallOf } from "../../pots/selling.js";
import { awaitedIn, byBowler, type Settled, type Stake } from "../../pots/settle.js";
import { boardOf, fillingOf, salesText } from "../../pots/views/board.js";
import { debtsInWords, POT_REPORTS, sumInWords, type PotReportName } from "../../pots/views/reports.js";
import type { Report } from "../../protocol/money/views.js";
import type { Pot as PotView, PotsNight, WholePot } from "../../protocol/pots/views.js";
import { isDiscarded, type Night } from "./load.js";
import { isWeek } from "./place.js";

export function publicPotView({ host }: Night, { pot, status, brackets, tables }: Settled): PotView {
  const { id, name, kind, handicap, games, marks, draw } = pot;
  const isBrackets = kind === "brackets";
  return {
    ...{ id, ...host.place, name, kind, handicap, games, marks, status },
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

/** Cash that was taken when the entries were sold, cash that waits for the draw, or what stays on account. */
function takenIn(pots: Settled[], how: Method | "later", bowlerId?: string): number {
  function entriesOf({ pay, paysLater, bought, refunded }: Stake): number {
    if ((paysLater ? "later" : pay) !== how) return 0;
    return pay === "account" ? bought - refunded : bought;
  }
  return sum(
    pots.map(
      ({ pot, stakes }) =>
        pot.entryCents * sum(stakes.filter((stake) => !bowlerId || stake.bowlerId === bowlerId).map(entriesOf)),
    ),
  );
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
      cashCents: takenIn(pots, "cash", id),
      laterCents: takenIn(pots, "later", id),
      accountCents: takenIn(pots, "account", id),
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
  const { field, host } = night;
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
    ...(isWeek(host.place) && { week: host.place.week }),
    groups: [...new Set([...field.bowlers.values()].flatMap(({ group }) => group ?? []))].sort(),
    closed: closureOf(night),
    repeatable: lackingOf(night, earlier).map(({ name }) => name),
    pots: pots.map((settled) => potView(night, settled)).map(({ brackets, tables, ...pot }) => pot),
    bowlers: bowlersView(night, pots, earlier),
    lists: boardOf(
      pots.filter(({ status }) => status !== "undrawn"),
      field,
    ),
    sheet: sheet.map(({ working, ...row }) => ({ ...row, reasons: reasonsOf({ ...row, working }, night.text) })),
    fromLeague: takenIn(pots, "account") - sum(sheet.map(({ toAccount }) => toAccount)),
    awaited: [...new Set(pots.flatMap((settled) => awaitedIn(settled, field)))].map((id) => nameIn(field, id)),
    debts: debtsInWords(pots, night),
    cash: [
      { what: "Entries paid in cash", cents: takenIn(pots, "cash") },
      { what: "Paid out, less what was collected", cents: -sum(sheet.map(({ inCash }) => inCash)) },
    ],
    history: history.sort((a, b) => b.at.localeCompare(a.at)),
  };
}

export function potReportOf(night: Night, name: PotReportName): Report {
  const pots = night.pots.filter(({ pot }) => !isDiscarded(pot));
  return { ...POT_REPORTS[name](pots, night), about: night.host.title, currency: night.currency };
}
