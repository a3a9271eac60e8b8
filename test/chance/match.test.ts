import { expect, test } from "vitest";
import { chanceOf } from "../../src/chance/match.js";
import { replay, turningBall } from "../../src/chance/replay.js";
import { setKind } from "../../src/play/attendance.js";
import { raceOf } from "../../src/play/race.js";
import { stakeOf } from "../../src/play/stake.js";
import { percentsOf } from "../../src/web/shared/sheet/chance.js";
import { recap, seasonOf } from "../league/seasons.js";
import { saved } from "../play/sheets.js";
import { finished, marks, Night, nines } from "./nights.js";

const singles = (Ada, Bo, rules = {}, games = 1) =>
  new Night(seasonOf({ Owls: { Ada }, Jays: { Bo } }, rules, { games }), "Owls");
const chanceFor = (night, name, of = "game") => chanceOf(night.sheet)[of][night.sideOf(name)];

test("equals start level, the better bowler is favoured, and a handicap gives most of that back", () => {
  expect(chanceOf(singles(170, 170, {}, 3).sheet)).toEqual({ game: [0.5, 0.5], series: [0.5, 0.5] });
  const scratch = singles(200, 160, { handicap: null }, 3);
  expect(chanceFor(scratch, "Ada")).toBeGreaterThan(0.75);
  expect(chanceFor(scratch, "Ada", "series")).toBeGreaterThan(chanceFor(scratch, "Ada") + 0.05);
  expect(chanceFor(singles(200, 160), "Ada")).toBeCloseTo(0.5, 1);
});

test("a team that is ahead only because it has bowled more frames is not winning", () => {
  const night = singles(170, 170, { lanes: "stay" }).bowl(nines, ({ line }) => line.name === "Bo");
  expect(raceOf(night.sheet, night.sheet.match)).toMatchObject({ leader: night.sideOf("Ada") + 1, lead: 90 });
  expect(chanceFor(night, "Ada")).toBeLessThan(0.01);
  expect(chanceFor(night, "Ada")).toBeGreaterThan(0);
});

test("an absent score counts, and a bye is bowled against its target", () => {
  const teams = { Owls: { Ada: 170, Al: 170 }, Jays: { Bo: 170, Bea: 170 } };
  const night = new Night(seasonOf(teams, { absent: { minus: 40 } }, { games: 1 }), "Owls");
  night.settle(saved(setKind(night.sheet, night.lineOf("Al").id, 1, "absent", false)));
  expect(chanceFor(night, "Ada")).toBeLessThan(0.3);

  function againstABye(unopposed) {
    const season = seasonOf({ Owls: { Ada: 160 }, Jays: { Bo: 160 }, Larks: { Cy: 160 } }, { unopposed });
    const { week, sides } = season.matches.find((match) => match.sides.length === 1);
    return chanceOf(new Night(season, sides[0].teamId, { week }).sheet);
  }
  expect(againstABye({ within: 0 }).game[0]).toBeCloseTo(0.5, 1);
  expect(againstABye({ within: 30 }).game[0]).toBeGreaterThan(0.8);
  expect(againstABye({ mode: "win" })).toBeNull();
});

test("a newcomer's strikes are no lead, since the handicap will take them back", () => {
  const night = singles(null, 170, {}, 3).bowl(
    (turn) => (turn.line.name === "Ada" || turn.frame % 2 ? marks(turn) : nines(turn)),
    ({ frame }) => frame > 8,
  );
  expect(raceOf(night.sheet, night.sheet.match).lead).toBeGreaterThan(100);
  expect(chanceFor(night, "Ada", "series")).toBeLessThan(0.9);
});

test("but a newcomer keeps the pins that take no more handicap away", () => {
  const lastBall = ({ line, frame, ball }) => line.name === "Ada" && frame === 10 && ball === 3;
  const spares = ({ ball }) => (ball === 2 ? 1 : 9);
  const pinsFor = (turn) => (turn.line.name === "Ada" ? marks(turn) : spares(turn));
  // She has 290 at least, against his 190 and 45.
  const handicap = { percent: 90, basis: 200 };
  expect(chanceFor(singles(null, 150, { handicap }).bowl(pinsFor, lastBall), "Ada")).toBe(0.9999);

  const night = singles(null, 150, { handicap }, 3).bowl(pinsFor, (turn) => turn.game === 3 && lastBall(turn));
  expect(chanceFor(night, "Ada", "series")).toBe(0.9999);

  // Both have the whole cap whatever she bowls, so it is a scratch game.
  function onHerLastSpare(rules) {
    const night = singles(null, 140, rules).bowl(
      (turn) => (turn.line.name === "Bo" && turn.frame === 1 ? spares(turn) : nines(turn)),
      ({ line, frame, ball }) => line.name === "Ada" && frame === 10 && ball === 2,
    );
    return chanceFor(night, "Ada");
  }
  expect(onHerLastSpare({ handicap: { ...handicap, max: 45 } })).toBeCloseTo(onHerLastSpare({ handicap: null }), 3);
});

test("a team that forfeits has no chance, and when both do there is none", () => {
  const teams = { Owls: { Ada: 170, Al: 170 }, Jays: { Bo: 170, Bea: 170 } };
  const night = new Night(seasonOf(teams, { legalLineup: 2 }, { games: 1 }), "Owls");
  const absent = (name) => night.settle(saved(setKind(night.sheet, night.lineOf(name).id, 1, "absent", false)));
  const owls = night.sideOf("Ada") + 1;
  expect(chanceOf(absent("Bea").sheet)).toMatchObject({ aloneInGame: owls, aloneInSeries: owls });
  expect(chanceOf(absent("Al").sheet)).toBeNull();
  expect(chanceOf(singles(170, 170).sheet).aloneInGame).toBeUndefined();
});

test("there is no chance outside tenpin, with the league's switch off, or on a sheet that was closed early", () => {
  const { sheet } = singles(170, 170).bowl(nines, ({ frame }) => frame > 2);
  expect(chanceOf(sheet)).not.toBeNull();
  expect(chanceOf({ ...sheet, discipline: "notap9" })).toBeNull();
  expect(chanceOf({ ...sheet, closed: true })).toBeNull();
  expect(chanceOf(singles(170, 170, { chances: false }).sheet)).toBeNull();
});

test("a screen rounds to 0% or 100% only when it is certain", () => {
  const shown = [0, 0.0001, 0.005, 0.625, 0.9951, 1].map((chance) => percentsOf([chance]).join(" "));
  expect(shown).toEqual(["0% 100%", "<1% >99%", "1% 99%", "63% 37%", ">99% <1%", "100% 0%"]);
});

/** Week 4, after three nights on which Ada's highs were a game of 120 and a series of 330. */
function fourthNight(rules = {}) {
  let season = seasonOf({ Owls: { Ada: 110 }, Jays: { Bo: 110 } }, rules);
  for (const week of [1, 2, 3])
    season = recap(recap(season, week, "Owls", "Ada 120 110 100"), week, "Jays", "Bo 9 9 9");
  const night = new Night(season, "Owls", { week: 4 });
  const until = (game, frame, pinsFor) => {
    night.bowl(pinsFor, (turn) => turn.line.name === "Ada" && turn.game === game && turn.frame === frame);
    return stakeOf(night.sheet, night.lineOf("Ada"), game);
  };
  return until;
}
const strikesIn = (frames) => (turn) => (frames.includes(turn.frame) ? marks(turn) : nines(turn));

test("a season high is at stake late in a game, and must beat tonight's games too", () => {
  const until = fourthNight();
  expect(until(1, 7, strikesIn([1, 2]))).toBeUndefined();
  expect(until(1, 10, nines)).toEqual({ goal: "Season-high game", total: 121, text: "needs a spare" });
  // Three strikes end the first game on 141.
  expect(until(2, 10, strikesIn([2, 3, 4, 10]))).toMatchObject({ goal: "Season-high game", total: 142 });

  const afterTwoNineties = fourthNight();
  afterTwoNineties(3, 1, nines);
  expect(afterTwoNineties(3, 10, strikesIn([2, 3, 4]))).toMatchObject({ goal: "Season-high series", total: 151 });
});

test("so are a perfect game and the league's own awards, unless the league has turned that off", () => {
  expect(fourthNight()(1, 8, marks)).toEqual({ goal: "300 game", total: 300, text: "needs a game of 300" });
  const local = [
    { name: "Ton", score: 100, averageUpTo: 99 },
    { name: "Over average", overAverage: 1 },
  ];
  expect(fourthNight({ awards: { local } })(1, 10, nines)).toMatchObject({ goal: "Over average", total: 111 });
  expect(fourthNight()(1, 10, nines)).toBeUndefined();
  expect(fourthNight({ chances: false })(1, 8, marks)).toBeUndefined();
});

test("nothing is at stake that would not be earned", () => {
  const tenth = (night, game, pinsFor) => {
    night.bowl(pinsFor, (turn) => turn.line.name === "Ada" && turn.game === game && turn.frame === 10);
    return stakeOf(night.sheet, night.lineOf("Ada"), game);
  };
  const teams = { Owls: { Ada: 110 }, Jays: { Bo: 110 } };

  const awards = { local: [{ name: "Big series", of: "series", score: 240 }] };
  const brokenOff = recap(seasonOf(teams, { awards }, { games: 2 }), 1, "Owls", "Ada i150 .");
  expect(tenth(new Night(brokenOff, "Owls"), 2, nines)).toBeUndefined();

  const forfeited = recap(seasonOf(teams, { legalLineup: 1 }, { games: 1 }), 1, "Jays", "Bo a");
  expect(tenth(new Night(forfeited, "Owls"), 1, marks)).toBeUndefined();

  let season = seasonOf(teams, {}, { weeks: 5 });
  for (const week of [1, 2, 3, 5]) season = recap(season, week, "Owls", `Ada ${week === 5 ? 250 : 95} 90 90`);
  expect(tenth(new Night(season, "Owls", { week: 4 }), 1, nines)).toBeUndefined();
});

test("the ball that turned a match is from while it was open, though a later one moved it more", () => {
  const { sheet } = singles(170, 170).bowl(nines, ({ frame }) => frame > 1);
  const { balls } = finished(replay(sheet));
  const turning = (...series) => turningBall(sheet, { balls, series })?.index;
  expect(turning(0.5, 0.45, 0.6, 0.7, 1)).toBe(2);
  expect(turning(0.2, 0.15, 0.16, 0.01, 0)).toBe(3);
  expect(turning(0.5, 0.9, 0.1, 0.9, 0.5)).toBeUndefined();
});
