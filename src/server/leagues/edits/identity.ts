// What a new name and a merge do to a bowler's leagues. Call these before the bowler's sheets are locked.
import { mergeMembers } from "../../../league/season/roster.js";
import { withTerms } from "../../../league/sheets/to-sheet.js";
import type { Line } from "../../../play/sheet.js";
import type { Bowler } from "../../../protocol/bowlers/bowler.js";
import type { Work } from "../../platform/commands/command.js";
import { lockVersioned } from "../../platform/database/locks.js";
import { sheetsOnLanes } from "../../sheets/load.js";
import { reviseSheet } from "../../sheets/save.js";
import { announceLeague } from "../live/news.js";
import { saveMergedSeason } from "../save.js";
import { leagueIdsOf } from "../store/load.js";
import { lockLeague } from "../store/seasons.js";

/** Names are stored with the bowler, so a new version is all that a league needs to show the new one. */
export async function renameInLeagues(work: Work, bowlerId: string): Promise<void> {
  const { db } = work;
  for (const { id, version } of await lockVersioned(db, "League", await leagueIdsOf(db, bowlerId))) {
    await db.league.updateMany({ where: { id }, data: { version: version + 1, setupVersion: version + 1 } });
    announceLeague(work, id);
  }
}

export async function mergeInLeagues(work: Work, fromId: string, into: Bowler): Promise<void> {
  const asMerged = (line: Line): Line =>
    line.bowlerId === fromId ? { ...line, bowlerId: into.id, name: into.name } : line;
  for (const leagueId of await leagueIdsOf(work.db, fromId)) {
    const before = await lockLeague(work, leagueId);
    const after = await saveMergedSeason(work, before, mergeMembers(before.season, fromId, into));
    for (const { id } of await sheetsOnLanes(work.db, [leagueId])) {
      await reviseSheet(work, id, { kind: "league-figures" }, (sheet) => {
        const named = sheet.lines.some((line) => line.bowlerId === fromId);
        return withTerms(after, named ? { ...sheet, lines: sheet.lines.map(asMerged) } : sheet);
      });
    }
  }
}
