import fc from "fast-check";
import { expect, test } from "vitest";
import { Figures } from "../../src/league/results/figures.js";
import { checkSeason } from "../../src/league/season/check.js";
import { typeScores, withMatch, withSide } from "../../src/league/season/entry.js";
import { liveMatch, recordSheet } from "../../src/league/sheets/from-sheet.js";
import { matchSheet, withLeagueLines, withTerms } from "../../src/league/sheets/to-sheet.js";
import { setKind, substitute } from "../../src/play/attendance.js";
import { correct } from "../../src/play/bowl.js";
import { addLine, removeLine, reorder } from "../../src/play/lineup.js";
import { credit, skip } from "../../src/play/owed.js";
import { sideTotals } from "../../src/play/race.js";
import { statusOf, whoIsUp } from "../../src/play/turn.js";
import { lastBalls, moveBall, undo } from "../../src/play/undo.js";
import { Refusal } from "../../src/scoring/refusal.js";
import { bowlOn, saved } from "../play/sheets.js";
import { ballOf, seeded } from "../support/balls.js";
import { newId, seasonOf } from "./seasons.js";

const steps = fc.array(
  fc.record({ action: fc.nat(13), who: fc.nat(20), game: fc.integer({ min: 1, max: 2 }), pick: fc.nat(29) }),
  { maxLength: 25, size: "max" },
);

/** A match and its sheet, kept in step as the server keeps them. */
class Night {
  season = seasonOf({ Owls: { Ada: 150, Al: null }, Jays: { Bo: 120 } }, { points: { bowlerGame: 1 } }, { games: 2 });
  id = this.season.matches[0].id;
  sheet;

  constructor() {
    this.settle(matchSheet(new Figures(this.season), this.id, ["Owls", "Jays"], newId));
  }

  get result() {
    return new Figures(this.season).match(this.id);
  }

  settle(sheet, season = this.season) {
    this.season = recordSheet(season, this.id, sheet);
    this.sheet = withTerms(new Figures(this.season), sheet);
  }

  bowl(balls, pick) {
    let { sheet } = this;
    for (let ball = 0; ball < balls && whoIsUp(sheet).length > 0; ball++) {
      const { lane, facing } = whoIsUp(sheet).at(ball % 2 ? 0 : -1);
      sheet = bowlOn(sheet, lane, ballOf(facing.rack.legal, pick + ball));
    }
    this.settle(sheet);
  }

  /** Sends a side's recap as it is shown, with one game typed over if `change` says so. */
  recap(index, change?) {
    const figures = new Figures(this.season);
    const match = this.season.matches[0];
    const lines = this.result.sides[index].lines.map(({ bowlerId, slot, games }) => {
      return { bowlerId, slot, games: games.map((game) => game?.typed ?? null) };
    });
    if (change) lines[change.who % lines.length].games[change.game - 1] = change.typed;
    const season = withMatch(this.season, withSide(match, typeScores(figures, match, match.sides[index], lines)));
    checkSeason(season);
    this.settle(withLeagueLines(new Figures(season), this.id, this.sheet, newId), season);
  }

  act({ action, who, game, pick }) {
    const { sheet } = this;
    const { id: line, side } = sheet.lines[who % sheet.lines.length];
    const name = ["Sue", "Sam", "Ada"][pick % 3];
    const person = { id: newId(), name, bowlerId: name };
    const order = sheet.lines.filter((one) => one.side === side).map(({ id }) => id);
    const edits = [
      () => setKind(sheet, line, game, (["absent", "bowled", "vacant", "pacer", "out"] as const)[pick % 5], pick > 14),
      () => substitute(sheet, line, person, game, pick > 14),
      () => credit(sheet, line, game, [1 + (pick % 10), 10]),
      () => skip(sheet, line, pick > 14),
      () => reorder(sheet, order.reverse()),
      () => addLine(sheet, { ...person, bowlerId: pick > 14 ? null : name, side }),
      () => removeLine(sheet, line),
      () => undo(sheet, lastBalls(sheet)[0]?.at),
      () => moveBall(sheet, lastBalls(sheet)[0]?.at, line, pick > 14),
      () => correct(sheet, { line, game, frame: 1 + (pick % 10) }, pick > 14 ? [] : [{ pins: 10 }]),
    ];
    if (action < edits.length) this.settle(saved(edits[action]()));
    else if (action < 12) this.recap(side - 1, { who, game, typed: ["150", "a", "v", "i70", null][pick % 5] });
    else this.bowl(2 * pick, pick);
  }
}

function expectInStep(night) {
  checkSeason(night.season);
  expect(whoIsUp(night.sheet).length > 0).toBe(statusOf(night.sheet) === "open");
  const cards = () => night.sheet.lines.map(({ id, cards }) => JSON.stringify([id, cards])).sort();
  const before = cards();
  night.recap(0);
  night.recap(1);
  expect(cards()).toEqual(before);
}

test("however untidy the night, a recap sent as shown changes nothing, and the last ball settles the match", () => {
  fc.assert(
    fc.property(steps, (all) => {
      const night = new Night();
      for (const step of all) {
        try {
          night.act(step);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
        expectInStep(night);
      }
      night.bowl(Infinity, 0);
      const { sheet, result } = night;
      expect(result).toMatchObject({ status: "finished", provisional: false });
      expect([1, 2].map((side) => sideTotals(sheet, sheet.match, side))).toEqual(result.sides.map((s) => s.totals));
      expect(liveMatch(new Figures(night.season), night.id, sheet)).toEqual(result);
    }),
    seeded(30),
  );
});
