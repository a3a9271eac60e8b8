import { Figures } from "../../src/league/results/figures.js";
import { withMatch } from "../../src/league/season/entry.js";
import { recordSheet } from "../../src/league/sheets/from-sheet.js";
import { matchSheet, withTerms } from "../../src/league/sheets/to-sheet.js";
import { whoIsUp } from "../../src/play/turn.js";
import { matchFor, newId } from "../league/seasons.js";
import { bowlOn } from "../play/sheets.js";

/** A team's match on the lanes, kept in step with its league as the server keeps it. */
export class Night {
  id;
  sheet;
  figures;

  constructor(season, team, { week = 1, alone = false } = {}) {
    const match = matchFor(season, week, team);
    const teamIds = alone ? [team] : match.sides.map(({ teamId }) => teamId);
    const sheet = matchSheet(new Figures(season), match.id, teamIds, newId);
    this.id = match.id;
    this.figures = new Figures(withMatch(season, { ...match, sheetId: sheet.id }));
    this.settle(sheet);
  }

  settle(sheet) {
    this.figures = new Figures(recordSheet(this.figures.season, this.id, sheet));
    this.sheet = withTerms(this.figures, sheet);
    return this;
  }

  /** Bowls until nobody is up, or `stop` says so. `pinsFor` is given the turn. */
  bowl(pinsFor, stop = (_turn) => false) {
    let { sheet } = this;
    for (let turn; (turn = whoIsUp(sheet).find((up) => !stop(up)));) sheet = bowlOn(sheet, turn.lane, pinsFor(turn));
    return this.settle(sheet);
  }

  lineOf = (name) => this.sheet.lines.find((line) => line.name === name);
  sideOf = (name) => this.lineOf(name).side - 1;
}

export const marks = ({ facing }) => facing.rack.legal.at(-1);
export const nines = ({ ball }) => (ball === 1 ? 9 : 0);

export function finished(steps) {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}
