// Keeps a league's sheets in step with changes that were not made on them.
import { isDeepStrictEqual } from "node:util";
import { Figures } from "../../../league/results/figures.js";
import { replacedGames } from "../../../league/season/entry.js";
import type { Match, Season } from "../../../league/season/season.js";
import { recordSheet } from "../../../league/sheets/from-sheet.js";
import { withLeagueLines, withTerms } from "../../../league/sheets/to-sheet.js";
import { hasBalls, takesTurns, type Sheet } from "../../../play/sheet.js";
import type { Work } from "../../platform/commands/command.js";
import { newId, type Db } from "../../platform/database/database.js";
import { lockSheet, sheetsOnLanes } from "../../sheets/load.js";
import { reviseSheet } from "../../sheets/save.js";

/** A game with balls that a typed total or a blank takes the place of. */
export interface Replaced {
  matchId: string;
  bowlerId: string | null;
  name: string;
  week: number;
  game: number;
}

const linesOf = (match: Match | undefined): unknown => match?.sides.map((side) => side.lines);

/** After a false start a match has no sheet, but may have games from an earlier one. */
const wentOnLanes = ({ sheetId, sides }: Match): boolean =>
  sheetId !== null || sides.some(({ lines }) => lines.some(({ games }) => games.some((score) => score?.onLanes)));

/** Locks the sheets whose matches were typed over, and works out how they must now read. Nothing is saved. */
export async function refitSheets(
  work: Work,
  before: Figures,
  edited: Season,
): Promise<{ season: Season; refitted: Sheet[]; replaced: Replaced[] }> {
  const now = new Map(edited.matches.map((match) => [match.id, match]));
  const retyped = before.season.matches.filter(
    (match) =>
      match !== now.get(match.id) &&
      wentOnLanes(match) &&
      !isDeepStrictEqual(linesOf(match), linesOf(now.get(match.id))),
  );
  const result = { season: edited, refitted: [] as Sheet[], replaced: [] as Replaced[] };
  if (retyped.length === 0) return result;
  const figures = new Figures(edited, before);
  for (const match of retyped) {
    const lost = replacedGames(match, now.get(match.id));
    if (match.sheetId !== null) {
      const sheet = await lockSheet(work, match.sheetId);
      const refitted = withLeagueLines(figures, match.id, sheet, newId);
      if (!sheet.closed) result.season = recordSheet(result.season, match.id, refitted);
      result.refitted.push(refitted);
      lost.push(...cardsLost(sheet, refitted));
    }
    for (const { bowlerId, game } of new Map(lost.map((one) => [`${one.bowlerId} ${one.game}`, one])).values()) {
      const name = before.lookup.members.get(bowlerId ?? "")?.name ?? "A guest";
      result.replaced.push({ matchId: match.id, bowlerId, name, week: match.week, game });
    }
  }
  return result;
}

/** Unlike the league, a sheet knows of the balls in a game that is not finished. */
function cardsLost(before: Sheet, after: Sheet): { bowlerId: string | null; game: number }[] {
  return before.lines.flatMap(({ id, bowlerId, cards }) => {
    const now = after.lines.find((line) => line.id === id)?.cards;
    return cards.flatMap((card, index) =>
      takesTurns(card) && hasBalls(card) && now?.[index] !== card ? { bowlerId, game: index + 1 } : [],
    );
  });
}

/** Takes replaced games out of their bowlers' records, even from a line that is gone or a match's earlier sheet. */
export async function retireGames(db: Db, replaced: Replaced[]): Promise<void> {
  if (replaced.length === 0) return;
  const games = replaced.map(({ matchId, bowlerId, game }) => ({
    bowlerId,
    number: game,
    sheet: { contestId: matchId },
  }));
  await db.game.updateMany({ where: { OR: games }, data: { whole: false } });
}

export async function saveRefitted(work: Work, figures: Figures, sheets: Sheet[]): Promise<void> {
  for (const sheet of sheets) {
    await reviseSheet(work, sheet.id, { kind: "typed-scores" }, () => withTerms(figures, sheet));
  }
}

/** Whether a change reaches any match that has a sheet, besides the one on `exceptId`. */
function reachesSheets(before: Figures, after: Figures, exceptId?: string): boolean {
  return after.season.matches.some(
    ({ id, week, sheetId }) =>
      sheetId !== null && sheetId !== exceptId && week >= after.changedFrom && before.match(id) !== after.match(id),
  );
}

/** Gives the sheets on the lanes their new averages and handicaps. `exceptId` is one that the caller will save. */
export async function reviseTerms(work: Work, before: Figures, after: Figures, exceptId?: string): Promise<void> {
  if (before === after || !reachesSheets(before, after, exceptId)) return;
  for (const { id } of await sheetsOnLanes(work.db, [after.season.id])) {
    if (id === exceptId) continue;
    await reviseSheet(work, id, { kind: "league-figures" }, (sheet) => withTerms(after, sheet));
  }
}
