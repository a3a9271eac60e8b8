import { say } from "../../../league/history/sentence.js";
import { matchOf } from "../../../league/results/figures.js";
import { titleOf } from "../../../league/schedule/pairing.js";
import type { Season } from "../../../league/season/season.js";
import { recordSheet } from "../../../league/sheets/from-sheet.js";
import { withTerms } from "../../../league/sheets/to-sheet.js";
import { marksOf } from "../../../play/score-card.js";
import { cardOf, lineOf, type Edit, type Sheet } from "../../../play/sheet.js";
import { Ball } from "../../../protocol/sheets/game.js";
import type { Work } from "../../platform/commands/command.js";
import { reject } from "../../platform/http/rejection.js";
import type { SheetOwner } from "../../sheets/owners.js";
import { announceLeague } from "../live/news.js";
import { entriesBy, saveSeason, type Note } from "../save.js";
import { NO_EFFECTS } from "../store/history.js";
import { lockLeague } from "../store/seasons.js";
import { isItsMatchsSheet, reviseTerms } from "./sheets.js";

/** A league, as its matches' sheets see it. */
export const leagueAsOwner: SheetOwner = {
  lock: lockLeague,
  settle,
  effectsOf: (work) => entriesBy(work).at(-1)?.effects ?? NO_EFFECTS,
};

async function settle(work: Work, was: Sheet, edit: Edit): Promise<Sheet> {
  const { sheet } = edit;
  const { id: leagueId, contestId: matchId } = sheet.owner!;
  const before = await lockLeague(work, leagueId);
  if (!isItsMatchsSheet(before.season, sheet)) {
    // Its lanes must still be freed.
    if (edit.entry.kind === "close") return sheet;
    reject(409, "sheet_superseded", "This is no longer its match's sheet. Type the correction on the match's recap.");
  }
  const after = await saveSeason(
    work,
    before,
    recordSheet(before.season, matchId, sheet),
    noteOf(before.season, was, edit),
  );
  // Its view shows the games in play too, which may have changed though the season has not.
  if (after === before) announceLeague(work, leagueId);
  await reviseTerms(work, before, after, sheet.id);
  return after.match(matchId).sheetId === null ? sheet : withTerms(after, sheet);
}

const AT_THE_CONSOLE = { kind: "none", advice: "Balls are taken back or corrected at the match's console." } as const;

function noteOf(season: Season, was: Sheet, { sheet, entry }: Edit): Note {
  const match = matchOf(season, sheet.owner!.contestId);
  const title = `${titleOf(season, match)} in week ${match.week}`;
  const { bowlerId } = was.lines.find(({ id }) => id === entry.line) ?? {};
  const bowler = bowlerId ? { bowlerId } : "a line";
  switch (entry.kind) {
    case "roll": {
      // A sheet's games share one entry, or a league night would bury all that the secretary did.
      const summary = say`bowled ${title} on lanes ${sheet.lanes.join("–")}`;
      const patch = [{ path: ["matches", match.id] }];
      return { id: sheet.id, summary, patch, effects: NO_EFFECTS, undoing: AT_THE_CONSOLE };
    }
    case "undo":
    case "move-ball":
      return { summary: say`took back a ball of ${bowler} in ${title}`, undoing: AT_THE_CONSOLE };
    case "correction": {
      const place = { line: entry.line!, game: entry.game!, frame: entry.frame! };
      const balls = cardOf(lineOf(was, place.line), place.game).frames[place.frame - 1]!;
      const marks = marksOf(sheet.discipline, cardOf(lineOf(sheet, place.line), place.game), place.frame);
      const frame = say`frame ${place.frame} of game ${place.game} of ${bowler} in week ${match.week}`;
      const summary = say`corrected ${frame} from ${entry.before || "empty"} to ${entry.after || "empty"}`;
      return { summary, undoing: { kind: "frame", sheetId: sheet.id, place, balls: Ball.array().parse(balls), marks } };
    }
    case "close":
      return {
        summary: say`closed the sheet of ${title} before its end`,
        undoing: { kind: "none", advice: "Start the match again instead." },
      };
    default:
      return { summary: say`changed the lineup of ${title} at the console` };
  }
}
