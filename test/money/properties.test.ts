import fc from "fast-check";
import { expect, test } from "vitest";
import { seeded } from "../../src/cli/demo/pinfall.js";
import { sum } from "../../src/competition/lists.js";
import { Figures } from "../../src/league/results/figures.js";
import { setRoster, withMembers } from "../../src/league/season/roster.js";
import { withdrawTeam } from "../../src/league/season/teams.js";
import { Books } from "../../src/money/books.js";
import { accountsOf } from "../../src/money/dues/accounts.js";
import { collectionOf } from "../../src/money/dues/collection.js";
import { statementOf } from "../../src/money/dues/statement.js";
import { DUES_CHOICES } from "../../src/money/dues/words.js";
import { bankingEntries, checkedEntry, envelopeEntries, reversalEntries } from "../../src/money/edits/entries.js";
import { openingEntries } from "../../src/money/edits/opening.js";
import { withFeeChange } from "../../src/money/fees.js";
import { positionOf, projectedFund } from "../../src/money/fund.js";
import { correctionEntries, differencesOf, payoutEntries, payoutOf } from "../../src/money/prizes/payout.js";
import { REPORTS } from "../../src/money/reports/reports.js";
import { NO_TERMS } from "../../src/money/terms.js";
import { Refusal } from "../../src/scoring/refusal.js";
import { anyRules } from "../league/any-rules.js";
import { newId, recap, seasonOf } from "../league/seasons.js";
import { fee, from, listOf, withEntries } from "./books.js";

const WEEKS = 4;

/** A treasurer who does things at random, and keeps a cash book of their own beside the ledger. */
class Treasurer {
  ledger = [];
  cameIn = 0;
  wentOut = 0;
  /** What each entry brought in, by its id. */
  brought = new Map();

  constructor(rules, random) {
    this.upTo = (most) => Math.floor(random() * (most + 1));
    this.oneOf = (...choices) => choices[this.upTo(choices.length - 1)];
    const teams = [..."ABCDE".slice(0, 3 + this.upTo(2))].map((team) => [
      team,
      { [`${team}1`]: 150, [`${team}2`]: 160 },
    ]);
    const season = seasonOf(Object.fromEntries(teams), rules, { weeks: WEEKS, games: 2 });
    this.season = setRoster(
      withMembers(season, [{ id: "A3", name: "A3" }]),
      "A",
      this.oneOf(["A1"], ["A1", "A2", "A3"], ["A3", "A2"]),
      2,
    );
    if (this.upTo(2) === 0) this.season = withdrawTeam(this.season, "C", 3, newId);
    const choices = Object.entries(DUES_CHOICES).map(([rule, words]) => [rule, this.oneOf(...Object.keys(words))]);
    const dues = {
      ...Object.fromEntries(choices),
      inAdvance: this.oneOf(null, { weeks: 1, byWeek: 2 }),
      arrearsWeeks: 1,
    };
    const anyFee = () =>
      fee(this.upTo(1700), this.upTo(150), 2000 + this.upTo(900), this.oneOf([], [{ name: "Banquet", cents: 33 }]));
    const fees = [from(1, anyFee()), from(3, anyFee()), from(2, anyFee(), "A2")].reduce(withFeeChange, []);
    this.terms = { ...NO_TERMS, rules: dues, fees };
    this.open();
  }

  /** On top of the last books, as the server does. */
  open() {
    const figures = this.books?.season === this.season ? this.books.figures : new Figures(this.season);
    this.books = new Books(
      { figures, terms: this.terms, ledger: this.ledger, formerBowlers: new Map(), currency: "USD" },
      this.books,
    );
  }

  enter(make) {
    let entries;
    try {
      entries = make(this.books);
    } catch (error) {
      if (
        error instanceof Refusal &&
        ["too_much", "nothing_to_enter", "not_reversible", "already_reversed"].includes(error.code)
      )
        return;
      throw error;
    }
    this.ledger = withEntries(this.ledger, entries);
    for (const { id, kind, cents, reverses } of this.ledger.slice(this.ledger.length - entries.length)) {
      const sign = ["payment", "income", "opening-money"].includes(kind)
        ? 1
        : ["refund", "expense", "payout"].includes(kind)
          ? -1
          : 0;
      const brought = reverses ? -this.brought.get(reverses) : sign * cents;
      this.brought.set(id, brought);
      if (brought > 0) this.cameIn += brought;
      else this.wentOut -= brought;
    }
    this.open();
  }

  bowl(week, team) {
    const games = () =>
      this.oneOf("a a", "a 150", ...new Array(4).fill(`${100 + this.upTo(99)} ${100 + this.upTo(99)}`));
    const [first = "Vacant", second = "Vacant"] = this.books.figures.lookup.roster(week, team).map(({ id }) => id);
    const row = (id) => (id === "Vacant" ? "Vacant v v" : `${id} ${games()}`);
    const lineups = [
      [row(first), row(second)],
      [row(first), `Sub${team} 150 150`],
      [row(first), "Vacant v v"],
    ];
    if (second !== "Vacant") lineups.push([row(first), `${second} 140 .`, `Sub${team} . 160`]);
    this.season = recap(
      this.season,
      week,
      team,
      ...(this.season.rules.format === "individual" ? this.oneOf(...lineups) : [`${first} 150 ${100 + this.upTo(99)}`]),
    );
    this.open();
  }

  collect(week) {
    const method = () => this.oneOf("cash", "cash", "cheque", "transfer");
    for (const { teamId, paid, rows } of collectionOf(this.books, week).envelopes) {
      const payments = rows.map((row) => ({
        bowlerId: row.isTeam ? null : row.id,
        cents: this.oneOf(row.usual, row.usual, 0, row.arrears, 777),
        method: method(),
      }));
      this.enter((books) =>
        envelopeEntries(
          books,
          week,
          { teamId, seenCents: paid, payments: payments.filter(({ cents }) => cents > 0) },
          newId(),
        ),
      );
    }
    const { inHand, lineage, lineageBy, toBank } = collectionOf(this.books, week);
    const banking = {
      seen: { inHand, lineageToPay: lineage.toPay },
      lineageCents: lineage.toPay,
      lineageBy,
      depositCents: toBank,
    };
    this.enter((books) => bankingEntries(books, week, banking));
    for (let more = 0; more < 3; more++) {
      const whose = this.oneOf({ bowlerId: "A1" }, { bowlerId: "B2" }, { teamId: "B" });
      const entry = this.oneOf(
        ...["charge", "credit"].map((kind) => ({ kind, ...whose })),
        { kind: "refund", ...whose, method: method() },
        ...["income", "expense"].map((kind) => ({ kind, method: method() })),
        { kind: "withdrawal" },
      );
      this.enter((books) => [checkedEntry(books, { ...entry, week, cents: 1 + this.upTo(500) })]);
    }
    this.enter((books) => reversalEntries(books, [this.oneOf(...this.ledger).id], ""));
  }

  expectBalanced(week) {
    const { inHand, inBank, balances, parts } = positionOf(this.books, week);
    expect(this.cameIn).toBe(this.wentOut + inHand + inBank);
    expect(balances + sum(parts.map(({ left }) => left))).toBe(inHand + inBank);
  }
}

test("what came in equals what went out and what is held, to the cent, from the first envelope to the last", () => {
  fc.assert(
    fc.property(anyRules, fc.nat(), (rules, seed) => {
      const pat = new Treasurer(rules, seeded(seed));
      pat.enter((books) =>
        openingEntries(books, { balances: [{ bowlerId: "B1", cents: pat.upTo(800) - 400 }], bankCents: 500 }),
      );
      for (let week = 1; week <= WEEKS; week++) {
        for (const match of pat.books.figures.matches(week))
          for (const { teamId } of match.sides) pat.bowl(week, teamId);
        pat.collect(week);
        pat.expectBalanced(week);
      }

      const specials = [
        { kind: "scratchGame", places: [301, 100] },
        { kind: "teamHandicapSeries", places: [203] },
      ];
      const rounding = pat.oneOf("cents", "cents", "up", "down");
      const prizeList = listOf({ places: [1001, 502], perTeam: 77, perPoint: "rest", specials, rounding });
      pat.terms = { ...pat.terms, prizeList };
      pat.open();
      const [shares, fund] = [payoutOf(pat.books), projectedFund(pat.books).cents];
      const won = sum(shares.slips.map(({ prize }) => prize));
      // Only the bowlers' prize may find no winner, where nobody has a game of their own or enough of them.
      if (pat.books.figures.standings(WEEKS).teams.every(({ won }) => won > 0))
        expect([fund, fund - 100, fund - 401]).toContain(won - shares.rounding);
      pat.enter((books) => payoutEntries(books, shares, "payout"));
      pat.terms = { ...pat.terms, paidOut: { ...shares, batch: "payout", fund } };
      pat.open();
      expect(differencesOf(pat.books)).toEqual([]);
      expect(accountsOf(pat.books, WEEKS).filter(({ balance }) => balance > 0)).toEqual([]);

      pat.bowl(1, "A");
      pat.enter((books) => correctionEntries(books, "payout"));
      expect(payoutOf(pat.books).slips).toEqual(shares.slips);
      expect(differencesOf(pat.books).filter(({ prize }) => prize !== 0)).toEqual([]);
      pat.expectBalanced(WEEKS);

      // Once everybody is square and the bills are paid, all that is left is what the prizes did not take.
      for (const { id, balance } of accountsOf(pat.books, WEEKS)) {
        expect(statementOf(pat.books, id, WEEKS).at(-1)?.balance ?? 0).toBe(balance);
        const entry = {
          ...pat.books.accountOf(id),
          kind: balance < 0 ? "payment" : "refund",
          cents: Math.abs(balance),
          week: WEEKS,
          method: "cash",
        };
        if (balance !== 0) pat.enter((books) => [checkedEntry(books, entry)]);
      }
      for (const { part, left } of positionOf(pat.books, WEEKS).parts.filter(({ part }) => part !== "prizeFund")) {
        pat.enter(() => [{ kind: "expense", part, cents: left, week: WEEKS, method: "cheque" }]);
      }
      const prizes = sum(pat.ledger.filter(({ kind }) => kind === "prize").map(({ cents }) => cents));
      expect(pat.cameIn - pat.wentOut).toBe(projectedFund(pat.books).cents - prizes);

      const afresh = new Books({ ...pat.books, formerBowlers: new Map() });
      expect(afresh.nights()).toEqual(pat.books.nights());
      expect(REPORTS.bank(afresh).groups[0].rows.at(-1).cells[6]).toBe(pat.cameIn - pat.wentOut);
    }),
    { seed: Number(process.env.MONEY_SEED ?? 18), numRuns: Number(process.env.MONEY_SEASONS ?? 30) },
  );
});
