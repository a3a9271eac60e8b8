import { say } from "../../../league/history/sentence.js";
import { matchOf } from "../../../league/results/figures.js";
import { titleOf } from "../../../league/schedule/pairing.js";
import type { Season } from "../../../league/season/season.js";
import { recordEdit } from "../../../league/sheets/from-sheet.js";
import { withLeagueLines, withTerms } from "../../../league/sheets/to-sheet.js";
import { marksOf } from "../../../play/score-card.js";
import { cardOf, lineOf, type Edit, type Sheet } from "../../../play/sheet.js";
import { kindUndone } from "../../../play/steps.js";
import { Ball } from "../../../protocol/sheets/game.js";
import type { Work } from "../../platform/commands/command.js";
import { newId } from "../../platform/database/database.js";
import { reject } from "../../platform/http/rejection.js";
import type { SheetOwner } from "../../sheets/owners.js";
import { announceLeague } from "../live/news.js";
import { checkUnlocked, entriesBy, saveSeason, type Note } from "../save.js";
import { NO_EFFECTS } from "../store/history.js";
import { lockLeague } from "../store/seasons.js";
import { settlePreBowl } from "./pre-bowl.js";
import { isItsMatchsSheet, reviseTerms } from "./sheets.js";

/** A league, as its matches' sheets see it. */
export const leagueAsOwner: SheetOwner = {
  lock: lockLeague,
  settle,
  effectsOf: (work) => entriesBy(work).at(-1)?.effects ?? NO_EFFECTS,
};

async function settle(work: Work, was: Sheet, edit: Edit): Promise<Sheet> {
  const { id: leagueId, contestId: matchId } = was.owner!;
  const before = await lockLeague(work, leagueId);
  // Saving refuses only what changes the season, and a ball in mid-game does not.
  if (edit.entry.kind === "undo" || kindUndone(edit.entry.kind)) checkUnlocked(before.season);
  if (was.match!.bankedOn) return settlePreBowl(work, before, was, edit);
  if (edit.entry.kind === "reopen") checkCanReopen(before.season, was);
  if (!isItsMatchsSheet(before.season, was)) {
    // Its lanes must still be freed.
    if (edit.entry.kind === "close") return edit.sheet;
    reject(409, "sheet_superseded", "This is no longer its match's sheet. Type the correction on the match's recap.");
  }
  // Totals that were typed while it was closed left the unfinished games without their vacancies.
  const sheet = edit.entry.kind === "reopen" ? withLeagueLines(before, matchId, edit.sheet, newId) : edit.sheet;
  const season = recordEdit(before.season, matchId, was, { ...edit, sheet });
  const after = await saveSeason(work, before, season, noteOf(before.season, was, edit));
  // Its view shows the games in play too, which may have changed though the season has not.
  if (after === before) announceLeague(work, leagueId);
  await reviseTerms(work, before, after, sheet.id);
  return after.match(matchId).sheetId === null ? sheet : withTerms(after, sheet);
}

function checkCanReopen(season: Season, sheet: Sheet): void {
  if (isItsMatchsSheet(season, sheet) && !matchOf(season, sheet.owner!.contestId).postponed) return;
  reject(409, "sheet_superseded", "That match has moved on since. Start it again under its league's League night.");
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
    case "undo-move-ball":
      return { summary: say`gave a ball back to ${bowler} in ${title}`, undoing: AT_THE_CONSOLE };
    case "correction":
    case "undo-correction": {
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
    case "reopen":
      return {
        summary: say`reopened the sheet of ${title}`,
        undoing: { kind: "none", advice: "Close the sheet again instead." },
      };
    default:
      if (kindUndone(entry.kind)) return { summary: say`undid a change to the lineup of ${title} at the console` };
      return { summary: say`changed the lineup of ${title} at the console` };
  }
}
