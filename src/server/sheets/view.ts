import { chanceOf } from "../../chance/match.js";
import { raceOf, sideHandicaps, sideTotals } from "../../play/race.js";
import { marksOf, scoreCard } from "../../play/score-card.js";
import {
  nameOfLine,
  nameOfSide,
  type Line,
  type MatchTerms,
  type Owner,
  type Sheet,
  type Step,
} from "../../play/sheet.js";
import { stakeOf } from "../../play/stake.js";
import { bowlerOf, statusOf, whoIsUp } from "../../play/turn.js";
import { lastBalls } from "../../play/undo.js";
import { changeId } from "../../protocol/sheets/change-id.js";
import type { Ball, DraftFrame, NextBall } from "../../protocol/sheets/game.js";
import type * as View from "../../protocol/sheets/sheet.js";
import { disciplines } from "../../scoring/discipline.js";
import { judgeFrame, markForClearing, type Facing } from "../../scoring/frame.js";
import { onePer } from "../platform/one-per.js";
import { nameOfChange } from "./sentences.js";

export const changed = (sheet: Sheet): View.Changed => ({
  change: changeId(sheet.id, sheet.version),
  sheet: sheetView(sheet),
});

/** Built once a version, and shared by all who ask. */
export const sheetView = onePer(buildView);

export function draftFrameView(discipline: Sheet["discipline"], frame: number, balls: Ball[]): DraftFrame {
  const { deliveries, next } = judgeFrame(disciplines[discipline], frame, balls);
  return { balls: deliveries.map(({ shown }) => shown), next: next && nextBallView(deliveries.length + 1, next) };
}

function nextBallView(ball: number, facing: Facing): NextBall {
  const { rack, newRack } = facing;
  return { ball, newRack, standing: rack.standing, legal: rack.legal, clears: markForClearing(facing) };
}

function buildView(sheet: Sheet): View.Sheet {
  const { id, version, discipline, lanes, owner, match, billing } = sheet;
  return {
    id,
    version,
    discipline,
    lanes,
    matchId: owner?.kind === "league" ? owner.contestId : null,
    status: statusOf(sheet),
    practiceUntil: sheet.practiceUntil,
    up: whoIsUp(sheet).map((turn) => {
      const { lane, line, game, frame, ball, facing } = turn;
      const stake = stakeOf(sheet, line, game);
      return { lane, line: line.id, game, frame, ...nextBallView(ball, facing), bowler: bowlerOf(turn), stake };
    }),
    last: lastBalls(sheet).map(({ at, lane, line, game, frame }) => {
      const mark = marksOf(discipline, line.cards[game - 1]!, frame).at(-1)!;
      return { change: changeId(id, at), lane, line: line.id, game, frame, mark };
    }),
    lastStep: lastStepView(sheet),
    lines: sheet.lines.map((line) => lineView(sheet, line)),
    match: owner && match && matchView(sheet, owner, match),
    tournament: billing && {
      id: owner!.id,
      name: billing.title,
      occasion: billing.occasion,
      eventId: billing.eventId,
      stage: billing.stage,
      squadId: billing.squadId,
      nextLanes: billing.nextLanes,
    },
  };
}

const stepViews = new WeakMap<Step, View.LastStep>();

/** Worded once, and not with each ball. A name changes only by a later step, or as the sheet is read afresh. */
function lastStepView(sheet: Sheet): View.LastStep | undefined {
  const step = sheet.steps?.at(-1);
  if (!step) return undefined;
  if (!stepViews.has(step)) {
    const { at, kind, replaced } = step;
    const text = nameOfChange(sheet, step);
    stepViews.set(step, { change: changeId(sheet.id, at), kind, text, undoable: replaced !== undefined });
  }
  return stepViews.get(step);
}

const lineViews = new WeakMap<Line, View.Line>();

/** The same object for as long as the line, its side and its name are the same. */
function lineView(sheet: Sheet, line: Line): View.Line {
  const { discipline, match, lanes } = sheet;
  const name = nameOfLine(sheet, line);
  const side = match || lanes.length > 1 ? line.side : null;
  const known = lineViews.get(line);
  if (known?.side !== side || known.name !== name) {
    lineViews.set(line, {
      id: line.id,
      name,
      bowlerId: line.bowlerId,
      side,
      games: line.cards.map((card) => scoreCard(discipline, card)),
      unnamed: line.unnamed,
      baker: line.baker,
      slot: match ? line.slot : undefined,
      average: line.figures?.average,
      handicap: line.figures?.handicap,
      provisional: line.figures?.provisional,
    });
  }
  return lineViews.get(line)!;
}

/** The view names the owner in a league's words, which programs rely on. */
function matchView(sheet: Sheet, owner: Owner, terms: MatchTerms): View.MatchScore {
  const { title, round, occasion, provisional, opponent, bankedOn, byTotal } = terms;
  const sides = terms.sides.map(({ teamId, points, declared }, index) => {
    const team = nameOfSide(sheet, index + 1);
    const handicaps = sideHandicaps(sheet, terms, index + 1);
    const totals = sideTotals(sheet, terms, index + 1);
    const series = totals.reduce((sum, total) => sum + total, 0);
    return { teamId, team, points, handicaps, totals, series, forfeit: declared };
  });
  const about = {
    leagueId: owner.id,
    league: title,
    week: round,
    occasion,
    bestScores: terms.sides[0]?.best?.count,
    provisional,
    opponent,
    bankedOn,
    byTotal,
  };
  return { ...about, sides, ...raceOf(sheet, terms), chance: chanceOf(sheet) };
}
