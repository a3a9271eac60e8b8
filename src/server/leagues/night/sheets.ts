// Keeps a league's sheets in step with changes that were not made on them.
import { isDeepStrictEqual } from "node:util";
import { Figures } from "../../../league/results/figures.js";
import type { MatchResult } from "../../../league/results/results.js";
import { replacedGames, withMatch } from "../../../league/season/entry.js";
import type { Match, Season, Side } from "../../../league/season/season.js";
import { recordSheet } from "../../../league/sheets/from-sheet.js";
import { withLeagueLines, withTerms } from "../../../league/sheets/to-sheet.js";
import { hasBalls, takesTurns, type Sheet } from "../../../play/sheet.js";
import type { Work } from "../../platform/commands/command.js";
import { newId } from "../../platform/database/database.js";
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

/** The sides of a match's teams in its week, wherever they now are. Scores bowled ahead follow a team to another match. */
function sidesNow({ matches }: Season, { week, sides }: Match): Side[] {
  const inWeek = matches.filter((match) => match.week === week).flatMap((match) => match.sides);
  return sides.flatMap(({ teamId }) => inWeek.find((side) => side.teamId === teamId) ?? []);
}

const whatSheetsShow = (sides: Side[]): unknown =>
  sides.map(({ lines, forfeit, partners }) => [lines, forfeit, partners]);

export const isItsMatchsSheet = ({ matches }: Season, { id, owner }: Sheet): boolean =>
  matches.some((match) => match.id === owner?.contestId && match.sheetId === id);

/** As when a team that never finished a game is removed or replaced. The sheet is then no longer the match's. */
const hasLostATeam = ({ sides }: Match, sheet: Sheet): boolean =>
  sheet.match!.sides.some(({ teamId }) => !sides.some((side) => side.teamId === teamId));

/** After a false start a match has no sheet, but may have games from an earlier one. */
export const wentOnLanes = ({ sheetId, sides }: Match): boolean =>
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
      !isDeepStrictEqual(whatSheetsShow(match.sides), whatSheetsShow(sidesNow(edited, match))),
  );
  const result = { season: edited, refitted: [] as Sheet[], replaced: [] as Replaced[] };
  if (retyped.length === 0) return result;
  const figures = new Figures(edited, before);
  for (const match of retyped) {
    const lost = replacedGames(match.sides, sidesNow(edited, match));
    if (match.sheetId !== null && match.sheetId === now.get(match.id)?.sheetId) {
      const sheet = await lockSheet(work, match.sheetId);
      const edit = now.get(match.id)!;
      if (hasLostATeam(edit, sheet)) {
        result.season = withMatch(result.season, { ...edit, sheetId: null });
      } else {
        const refitted = withLeagueLines(figures, match.id, sheet, newId);
        if (!sheet.closed) result.season = recordSheet(result.season, match.id, refitted);
        result.refitted.push(refitted);
        lost.push(...cardsLost(sheet, refitted));
      }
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

export async function saveRefitted(work: Work, figures: Figures, sheets: Sheet[]): Promise<void> {
  for (const sheet of sheets) {
    await reviseSheet(work, sheet.id, { kind: "typed-scores" }, () => withTerms(figures, sheet));
  }
}

const resultIn = (figures: Figures, week: number, id: string): MatchResult | undefined =>
  figures.matches(week).find((match) => match.id === id);

/** Whether a change reaches any match that has a sheet, besides the one on `exceptId`. */
function reachesSheets(before: Figures, after: Figures, exceptId?: string): boolean {
  return after.season.matches.some(
    ({ id, week, sheetId }) =>
      sheetId !== null &&
      sheetId !== exceptId &&
      week >= after.changedFrom &&
      resultIn(before, week, id) !== resultIn(after, week, id),
  );
}

/** Gives the sheets on the lanes their new averages and handicaps. `exceptId` is one that the caller will save. */
export async function reviseTerms(work: Work, before: Figures, after: Figures, exceptId?: string): Promise<void> {
  if (before !== after && reachesSheets(before, after, exceptId)) await refreshTerms(work, after, exceptId);
}

export async function refreshTerms(work: Work, figures: Figures, exceptId?: string): Promise<void> {
  const { season } = figures;
  for (const { id } of await sheetsOnLanes(work.db, [season.id])) {
    if (id === exceptId) continue;
    await reviseSheet(work, id, { kind: "league-figures" }, (sheet) =>
      isItsMatchsSheet(season, sheet) ? withTerms(figures, sheet) : sheet,
    );
  }
}
