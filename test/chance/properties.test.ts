import fc from "fast-check";
import { expect, test } from "vitest";
import { chanceToBeat, exactly, sumOf } from "../../src/chance/estimate.js";
import { estimateOfLine } from "../../src/chance/line.js";
import { chanceOf } from "../../src/chance/match.js";
import { replay } from "../../src/chance/replay.js";
import { prospectsOf } from "../../src/league/outlook/expected.js";
import { setKind, substitute } from "../../src/play/attendance.js";
import { correct } from "../../src/play/bowl.js";
import { credit, skip } from "../../src/play/owed.js";
import { raceOf } from "../../src/play/race.js";
import { scoreCard } from "../../src/play/score-card.js";
import { whoIsUp } from "../../src/play/turn.js";
import { lastBalls, undo } from "../../src/play/undo.js";
import { Refusal } from "../../src/scoring/refusal.js";
import { anyRules } from "../league/any-rules.js";
import { newId, seasonOf } from "../league/seasons.js";
import { bowlOn, saved } from "../play/sheets.js";
import { ballOf, seeded } from "../support/balls.js";
import { finished, Night } from "./nights.js";

const average = fc.integer({ min: 40, max: 260 });
const nights = fc.record({
  rules: anyRules,
  averages: fc.tuple(average, fc.option(average, { freq: 4 }), average, average),
  isBye: fc.constantFrom(false, false, false, true),
  steps: fc.array(fc.record({ action: fc.nat(79), pick: fc.nat(29) }), { minLength: 200, maxLength: 200 }),
});

function untidy(sheet, { action, pick }) {
  const { id: line } = sheet.lines[pick % sheet.lines.length];
  const { game } = whoIsUp(sheet)[0];
  return [
    () => skip(sheet, line, false),
    () => undo(sheet, lastBalls(sheet)[0]?.at),
    () => correct(sheet, { line, game, frame: 1 + (pick % 10) }, pick > 14 ? [] : [{ pins: 10 }]),
    () => credit(sheet, line, game, [1 + (pick % 10)]),
    () => (pick > 22 ? setKind(sheet, line, game, pick % 2 ? "absent" : "vacant", false) : undefined),
    () => (pick > 22 ? substitute(sheet, line, { id: newId(), name: "Sue", bowlerId: "Sue" }, game, true) : undefined),
  ][action]?.();
}

/** Plays two untidy games of doubles under any rules, and shows `see` the night after each change. */
function play({ rules, averages: [Ada, Al, Bo, Bea], isBye, steps }, see) {
  const teams = { Owls: { Ada, Al }, Jays: { Bo, Bea }, Larks: { Cy: 150, Cat: 150 } };
  const season = seasonOf(teams, rules, { games: 2 });
  const { week } = season.matches.find(({ sides }) => sides.length === (isBye ? 1 : 2) && sides.some(isOwls));
  const night = new Night(season, "Owls", { week });
  for (let count = 0; whoIsUp(night.sheet).length > 0; count++) {
    see(night);
    const step = steps[count] ?? { action: Infinity, pick: count % 30 };
    try {
      const edit = untidy(night.sheet, step);
      if (edit) night.settle(saved(edit));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    const turn = whoIsUp(night.sheet).at(step.pick % 2 ? 0 : -1);
    if (!turn) break;
    night.sheet = bowlOn(night.sheet, turn.lane, ballOf(turn.facing.rack.legal, step.pick));
    if (scoreCard("tenpin", night.sheet.lines.find(({ id }) => id === turn.line.id).cards[turn.game - 1]).complete) {
      night.settle(night.sheet);
    }
  }
  see(night);
  return night;
}

const isOwls = ({ teamId }) => teamId === "Owls";
const always = (runs, check) => fc.assert(fc.property(nights, check), { ...seeded(runs), endOnFailure: true });

/** Tries every ball that the bowler up could bowl, and says how many pairs it compared. */
function expectBetterIsBetter(sheet) {
  const [turn] = whoIsUp(sheet);
  if (!turn || (turn.frame < 10 && sheet.version % 7 > 0) || !chanceOf(sheet)) return 0;
  const side = turn.line.side - 1;
  const after = [{ foul: true }, ...turn.facing.rack.legal].map((ball) => bowlOn(sheet, turn.lane, ball));
  const rows = after.map((one) => ({ ...chanceOf(one), about: raceOf(one, one.match).game }));
  for (const [index, better] of rows.slice(1).entries()) {
    const worse = rows[index];
    expect(better.series[side]).toBeGreaterThanOrEqual(worse.series[side]);
    // Pins in a later game do cost a newcomer handicap in this one.
    const isSameGame = better.about === worse.about && (!sheet.match.provisional || turn.game === better.about);
    if (isSameGame) expect(better.game[side]).toBeGreaterThanOrEqual(worse.game[side]);
  }
  return rows.length - 1;
}

test("a better ball never lowers its side's chance", () => {
  let compared = 0;
  always(10, (given) => void play(given, ({ sheet }) => (compared += expectBetterIsBetter(sheet))));
  expect(compared).toBeGreaterThan(2000);
});

test("nor in a team of five, whose pins are added in steps without moving its chance by half a point", () => {
  const five = (team, from) => Object.fromEntries([0, 1, 2, 3, 4].map((at) => [team + at, from + 15 * at]));
  const season = seasonOf({ Owls: five("O", 130), Jays: five("J", 150) }, {}, { games: 1 });
  function pinByPinChance(sheet) {
    const [own, other] = [1, 2].map((side) => {
      const pins = sheet.lines
        .filter((line) => line.side === side)
        .map((line) => estimateOfLine(sheet, line, 1, false));
      return sumOf([...pins, exactly(sheet.match.sides[side - 1].handicaps[0])]);
    });
    return chanceToBeat(own, other);
  }
  fc.assert(
    fc.property(fc.array(fc.nat(29), { minLength: 210, maxLength: 210 }), (picks) => {
      let { sheet } = new Night(season, "Owls");
      for (const pick of picks) {
        const turn = whoIsUp(sheet).at(pick % 2 ? 0 : -1);
        if (!turn) break;
        expectBetterIsBetter(sheet);
        sheet = bowlOn(sheet, turn.lane, ballOf(turn.facing.rack.legal, pick));
        expect(chanceOf(sheet).game[0]).toBeCloseTo(pinByPinChance(sheet), 2);
      }
    }),
    { ...seeded(3), endOnFailure: true },
  );
});

test("a chance is 0 or 1 exactly when the game is decided, but for ties and provisional handicaps", () => {
  const seen = { early: 0, open: 0, provisional: 0 };
  always(30, (given) => {
    const certain = new Set();
    const night = play(
      { ...given, steps: given.steps.map((step, at) => (at < 60 ? step : { ...step, action: 9 })) },
      ({ sheet }) => {
        const chance = chanceOf(sheet);
        if (!chance) return;
        const { decided, leader, game } = raceOf(sheet, sheet.match);
        for (const pair of [chance.game, chance.series]) expect(pair[0] + pair[1]).toBeCloseTo(1, 12);
        const isCertain = chance.game.includes(1);
        const forfeits = sheet.match.sides.filter((side) => side.forfeits[game - 1]).length;
        if (sheet.match.provisional) {
          seen.provisional++;
          if (forfeits === 0) expect(isCertain).toBe(false);
        } else if (decided && leader === null && sheet.match.sides.length === 2 && forfeits !== 1) {
          expect(chance.game).toEqual([0.5, 0.5]);
        } else {
          expect(isCertain).toBe(decided);
          if (decided && leader) expect(chance.game[leader - 1]).toBe(1);
          if (whoIsUp(sheet).length > 0) seen[decided ? "early" : "open"]++;
        }
        if (chance.series.includes(1) && sheet.version > 90) certain.add(chance.series[0]);
      },
    );
    const [first] = night.figures.match(night.id).sides;
    const { series } = night.figures.season.rules.points;
    if (series > 0) for (const said of certain) expect(first.series.points).toBe(said * series);
  });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(50);
});

test("the same sheet gives the same figures, however it was come by, and they end on the points that were won", () => {
  always(6, (given) => {
    let earlier;
    const { sheet, figures, id } = play(given, ({ sheet }) => {
      const chance = chanceOf(sheet);
      if (!chance || sheet.version % 20 > 0) return;
      expect(chanceOf(structuredClone(sheet))).toEqual(chance);
      earlier = finished(replay(sheet, earlier));
      expect(earlier.series.at(-1)).toBe(chance.series[0]);
      if (sheet.version % 60 === 0) expect(earlier.series).toEqual(finished(replay(structuredClone(sheet))).series);
    });
    const won = figures.match(id).sides.map(({ points, allPlayAll }) => points - (allPlayAll?.won ?? 0));
    expect(prospectsOf(figures, figures.match(id), sheet).map(({ points }) => points)).toEqual(won);
  });
});
