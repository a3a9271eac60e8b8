import { expect, test } from "vitest";
import { setRoster, withMembers } from "../../src/league/season/roster.js";
import { withdrawTeam } from "../../src/league/season/teams.js";
import { collectionOf } from "../../src/money/dues/collection.js";
import { statementOf } from "../../src/money/dues/statement.js";
import { newId, recap, seasonOf, withFields } from "../league/seasons.js";
import { accountIn, booksOf, chargesIn, fee, from, pays } from "./books.js";

const pairs = { Owls: { Ada: 150, Al: 150 }, Jays: { Bo: 150, Bea: 150 } };
const owlsPay = (season, rules = {}, week = 1) => {
  const { Bo, Bea, ...owls } = chargesIn(booksOf(season, { rules }), week);
  return owls;
};

test("weeks are charged whether or not they have been bowled, and a change of fee or rate counts from its week", () => {
  const fees = [
    from(1, fee(1600, 100, 800)),
    from(2, fee(0, 0, 500), "Al"),
    from(3, fee(1700, 100, 800, [{ name: "Banquet", cents: 50 }])),
    from(4, null, "Al"),
  ];
  const books = booksOf(seasonOf(pairs), { fees });
  expect([1, 2, 3, 4].map((week) => accountIn(books, "Ada", week).charged)).toEqual([2500, 5000, 7650, 10300]);
  expect([1, 2, 3, 4].map((week) => chargesIn(books, week).Al)).toEqual([2500, 500, 500, 2650]);
  expect(Object.fromEntries(books.night(3).parts)).toEqual({
    lineage: 5100,
    secretary: 300,
    prizeFund: 2900,
    Banquet: 150,
  });
});

test.each([
  ["Al a a a", {}, { Ada: 2500, Al: 2500 }],
  ["Al a a a", { absentee: "no-lineage" }, { Ada: 2500, Al: 900 }],
  ["Al a a a", { absentee: "free" }, { Ada: 2500 }],
  ["Al a 150 150", { absentee: "free" }, { Ada: 2500, Al: 1666 }],
  ["Sub 150 150 150", {}, { Ada: 2500, Al: 2500 }],
  ["Sub 150 150 150", { substitute: "substitute" }, { Ada: 2500, Sub: 2500 }],
  ["Sub 150 150 150", { substitute: "split" }, { Ada: 2500, Al: 900, Sub: 1600 }],
  ["Vacant v v v", {}, { Ada: 2500 }],
  ["Vacant v v v", { vacancy: "prize-fund" }, { Ada: 2500, Owls: 800 }],
])("with %s and %j, the team owes %j", (row, rules, owed) => {
  expect(owlsPay(recap(seasonOf(pairs), 1, "Owls", "Ada 150 150 150", row), rules)).toEqual(owed);
});

test("three who share two places split the fees by games, and the team's total stays whole", () => {
  const three = setRoster(withMembers(seasonOf(pairs), [{ id: "Amy", name: "Amy" }]), "Owls", ["Ada", "Al", "Amy"], 1);
  const season = recap(three, 1, "Owls", "Ada 150 150 150", "Al 150 . .", "Amy . 150 150");
  expect(owlsPay(season)).toEqual({ Ada: 2500, Al: 833, Amy: 1667 });
  expect(owlsPay(season, {}, 2)).toEqual({ Ada: 2500, Al: 2500 });
  expect(owlsPay(season, { sharing: "everyone" }, 2)).toEqual({ Ada: 2500, Al: 2500, Amy: 900 });
});

test("a substitute who fills a vacancy has no regular, and so owes the fee", () => {
  const short = setRoster(seasonOf(pairs), "Owls", ["Ada"], 1);
  expect(owlsPay(recap(short, 1, "Owls", "Ada 150 150 150", "Sub 150 150 150"))).toEqual({ Ada: 2500, Sub: 2500 });
});

test("everybody on a Baker team owes, though it bowls one line", () => {
  const season = recap(seasonOf(pairs, { format: "baker" }), 1, "Owls", "Ada 150 150 150");
  expect(owlsPay(season)).toEqual({ Ada: 2500, Al: 2500 });
});

test("a team that has withdrawn owes nothing more, and its opponent's bye costs what the league says", () => {
  const season = withdrawTeam(seasonOf(pairs), "Jays", 3, newId);
  expect(chargesIn(booksOf(season), 3)).toEqual({ Ada: 2500, Al: 2500 });
  expect(owlsPay(season, { bye: "no-lineage" }, 3)).toEqual({ Ada: 900, Al: 900 });
  expect(owlsPay(season, { bye: "free" }, 3)).toEqual({});
  expect(owlsPay(season, { bye: "free" }, 2)).toEqual({ Ada: 2500, Al: 2500 });
});

test("a bowler owes from the week of joining, and a league from the week that it moved here", () => {
  const late = withFields(seasonOf(pairs), { Al: { spells: [{ fromWeek: 3, teamId: "Owls", position: 2 }] } });
  expect(accountIn(booksOf(late), "Al", 4).charged).toBe(5000);
  const opening = [{ kind: "opening", bowlerId: "Ada", cents: -4000, week: 3 }];
  expect(accountIn(booksOf({ ...late, firstWeek: 3 }, {}, opening), "Ada", 3)).toMatchObject({
    charged: 6500,
    paid: 0,
    balance: -6500,
  });
});

test("weeks in advance fall due early, are not charged twice, and are not asked for again", () => {
  const rules = { inAdvance: { weeks: 1, byWeek: 2 }, arrearsWeeks: 1 };
  const books = booksOf(seasonOf(pairs), { rules }, [
    pays("Ada", 5000, 1),
    pays("Ada", 2500, 2),
    pays("Ada", 2500, 3),
    pays("Al", 2500, 1),
  ]);
  const arrears = (id) => [1, 2, 3, 4].map((week) => accountIn(books, id, week).arrears);
  expect([arrears("Ada"), arrears("Al")]).toEqual([
    [0, 0, 0, 0],
    [0, 5000, 7500, 7500],
  ]);
  expect([accountIn(books, "Al", 1).overLimit, accountIn(books, "Al", 2).overLimit]).toEqual([false, true]);
  expect(accountIn(books, "Ada", 4)).toMatchObject({ charged: 10000, balance: 0 });

  const usual = (entries, week) =>
    collectionOf(booksOf(seasonOf(pairs), { rules }, entries), week).envelopes[0].rows[0].usual;
  expect([usual([pays("Ada", 5000, 1)], 2), usual(books.ledger, 4)]).toEqual([2500, 0]);
});

test("a night ends with the cash to count, the lineage to pay and the sum to bank", () => {
  const night = (...entries) => collectionOf(booksOf(seasonOf(pairs), {}, entries), 1);
  const all = ["Ada", "Al", "Bo"].map((id) => pays(id, 2500, 1));
  expect(night(...all, pays("Bea", 2500, 1, "cheque"))).toMatchObject({
    taken: { cash: 7500, cheque: 2500 },
    lineage: { toPay: 6400 },
    lineageBy: "cash",
    toBank: 3600,
  });
  expect(night(all[0], pays("Bea", 9000, 1, "cheque"), pays("Bo", 2500, 1, "transfer"))).toMatchObject({
    lineageBy: "cheque",
    toBank: 11500,
  });
});

test("a statement says what each charge is for", () => {
  const season = recap(seasonOf(pairs), 1, "Owls", "Ada 150 150 150", "Sub 150 150 150");
  const books = booksOf(season, { rules: { substitute: "split" } }, [
    { ...pays("Al", 1000, 1, "cheque"), cheque: "104" },
  ]);
  expect(statementOf(books, "Al", 1)).toEqual([
    {
      week: 1,
      what: "Fee of $25.00 (lineage $16.00, secretary $1.00, prize fund $8.00), less the lineage, a substitute bowled",
      cents: -900,
      balance: -900,
    },
    { week: 1, what: "Payment, cheque 104", cents: 1000, balance: 100 },
  ]);
});

test("a bye in a position round is a bye, once the round is paired", () => {
  const season = seasonOf({ ...pairs, Wrens: { Cy: 150, Col: 150 } });
  const round = { ...season, weeks: season.weeks.map((week) => ({ ...week, positionRound: week.number === 2 })) };
  expect(Object.keys(chargesIn(booksOf(round, { rules: { bye: "free" } }), 2))).toHaveLength(4);
});

test("a week that is free for the league is free at a special rate, and a team that stays away is absent", () => {
  const fees = [from(1, fee(1600, 100, 800)), from(1, fee(0, 0, 500), "Al"), from(4, fee(0, 0, 0))];
  const season = seasonOf(pairs);
  expect(chargesIn(booksOf(season, { fees }), 4)).toEqual({});
  const forfeit = { games: [1, 2, 3], reason: "Away" };
  const matches = season.matches.map((match) => ({
    ...match,
    sides: match.sides.map((side) => (side.teamId === "Owls" ? { ...side, forfeit } : side)),
  }));
  expect(owlsPay({ ...season, matches }, { absentee: "no-lineage" })).toEqual({ Ada: 900, Al: 900 });
});

test("a bowler who paid in one envelope is not asked again in another", () => {
  const moved = setRoster(seasonOf(pairs), "Jays", ["Bo", "Ada"], 1);
  const paid = [{ ...pays("Ada", 2500, 1), teamId: "Owls", source: "envelope" }];
  const { envelopes } = collectionOf(booksOf(moved, { rules: { inAdvance: { weeks: 2, byWeek: 2 } } }, paid), 1);
  expect(envelopes[1].rows.map(({ name, usual }) => `${name} ${usual}`)).toEqual(["Bo 2500", "Ada 0"]);
});
