import { recordSheet } from "../../../league/sheets/from-sheet.js";
import { withTerms } from "../../../league/sheets/to-sheet.js";
import type { Owner, Sheet } from "../../../play/sheet.js";
import type { Work } from "../../platform/commands/command.js";
import { reject } from "../../platform/http/rejection.js";
import type { SheetOwner } from "../../sheets/owners.js";
import { announceLeague } from "../live/news.js";
import { saveSeason } from "../save.js";
import { lockLeague } from "../store/seasons.js";
import { reviseTerms } from "./sheets.js";

/** A league, as its matches' sheets see it. */
export const leagueAsOwner: SheetOwner = { lock: lockLeague, settle };

async function settle(work: Work, sheet: Sheet, { id: leagueId, contestId: matchId }: Owner): Promise<Sheet> {
  const before = await lockLeague(work, leagueId);
  if (before.season.matches.find(({ id }) => id === matchId)?.sheetId !== sheet.id) {
    reject(409, "sheet_superseded", "This is no longer its match's sheet. Type the correction on the match's recap.");
  }
  const after = await saveSeason(work, before, recordSheet(before.season, matchId, sheet));
  // Its view shows the games in play too, which may have changed though the season has not.
  if (after === before) announceLeague(work, leagueId);
  await reviseTerms(work, before, after, sheet.id);
  return after.match(matchId).sheetId === null ? sheet : withTerms(after, sheet);
}
