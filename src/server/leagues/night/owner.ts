import { entersAverage } from "../../../competition/score.js";
import { Figures } from "../../../league/results/figures.js";
import { mergeMembers } from "../../../league/season/roster.js";
import type { Season } from "../../../league/season/season.js";
import { recordSheet } from "../../../league/sheets/from-sheet.js";
import { withTerms } from "../../../league/sheets/to-sheet.js";
import type { Line, Sheet } from "../../../play/sheet.js";
import { readBowler } from "../../bowlers/bowlers.js";
import type { Work } from "../../platform/commands/transaction.js";
import { reject } from "../../platform/http/rejection.js";
import type { LeagueHooks, Settlement, TypedGame } from "../../sheets/league-hooks.js";
import { reviseSheet } from "../../sheets/save.js";
import { checkUnlocked, saveSeason } from "../edits/change.js";
import { leagueSteps } from "../store/save.js";
import { leagueIdsOf, unknownLeague, type Seasons } from "../store/seasons.js";
import { reachesSheets, reviseTerms, sheetsOnLanes } from "./sheets.js";

export function leagueHooks(seasons: Seasons): LeagueHooks {
  return {
    checkExists: async (db, id) => void ((await db.league.count({ where: { id } })) || unknownLeague()),
    lock: async (work, id) => void (await seasons.lock(work, id)),
    settle,
    planSettlement: (sheet) => planSettlement(seasons, sheet),
    bowlerRenamed,
    bowlersMerged,
    typedGames: async (db, bowlerId) => {
      const leagues = await Promise.all((await leagueIdsOf(db, bowlerId)).map(seasons.read));
      return leagues.flatMap(({ season }) => typedGames(season, bowlerId));
    },
  };
}

async function settle(work: Work, sheet: Sheet): Promise<Sheet> {
  const { leagueId, matchId } = sheet.match!;
  const before = await work.house.seasons.lock(work, leagueId);
  if (before.season.matches.find(({ id }) => id === matchId)?.sheetId !== sheet.id) {
    reject(409, "sheet_superseded", "This is no longer its match's sheet. Type the correction on the match's recap.");
  }
  const after = await saveSeason(work, before, recordSheet(before.season, matchId, sheet));
  if (after !== before) checkUnlocked(before.season);
  else work.afterCommit.push(() => work.house.seasons.announce(leagueId));
  await reviseTerms(work, before, after, sheet.id);
  return after.match(matchId).sheetId === null ? sheet : withTerms(after, matchId, sheet);
}

function planSettlement(seasons: Seasons, sheet: Sheet): Settlement | undefined {
  const { leagueId, matchId } = sheet.match!;
  const before = seasons.recall(leagueId);
  if (!before || before.season.locked) return undefined;
  const { version, matches } = before.season;
  if (matches.find(({ id }) => id === matchId)?.sheetId !== sheet.id) return undefined;

  const after = new Figures({ ...recordSheet(before.season, matchId, sheet), version: version + 1 }, before);
  const steps = reachesSheets(before, after, sheet.id) ? [] : leagueSteps(before, after);
  if (steps.length === 0) return undefined;
  return {
    sheet: withTerms(after, matchId, sheet),
    leagueVersion: version,
    steps,
    committed() {
      seasons.remember(after);
      seasons.announce(leagueId);
    },
  };
}

/** Names are stored with the bowler, so a new version is all that a league needs to show the new one. */
async function bowlerRenamed({ db, house, afterCommit }: Work, bowlerId: string): Promise<void> {
  const leagues = await db.$queryRaw<{ id: string }[]>`
    UPDATE "League" SET version = version + 1, "setupVersion" = version + 1
    WHERE id IN (SELECT "leagueId" FROM "Member" WHERE id = ${bowlerId}) RETURNING id`;
  for (const { id } of leagues) afterCommit.push(() => house.seasons.announce(id));
}

async function bowlersMerged(work: Work, fromId: string, intoId: string): Promise<void> {
  const into = await readBowler(work.db, intoId);
  const asMerged = (line: Line): Line =>
    line.bowlerId === fromId ? { ...line, bowlerId: intoId, name: into.name } : line;
  for (const leagueId of await leagueIdsOf(work.db, fromId)) {
    const before = await work.house.seasons.lock(work, leagueId);
    const after = await saveSeason(work, before, mergeMembers(before.season, fromId, into));
    for (const { id } of await sheetsOnLanes(work.db, [leagueId])) {
      await reviseSheet(work, id, { kind: "league-figures" }, (sheet) => {
        const named = sheet.lines.some((line) => line.bowlerId === fromId);
        return withTerms(after, sheet.match!.matchId, named ? { ...sheet, lines: sheet.lines.map(asMerged) } : sheet);
      });
    }
  }
}

function typedGames({ id: leagueId, discipline, weeks, matches }: Season, bowlerId: string): TypedGame[] {
  return matches.flatMap((match) =>
    match.sides.flatMap((side) => {
      const line = side.lines.find((one) => one.bowlerId === bowlerId);
      const date = line?.date ?? side.date ?? match.date ?? weeks[match.week - 1]!.date;
      return (line?.games ?? []).flatMap((score, index) =>
        entersAverage(score) && !score.onLanes
          ? { leagueId, discipline, date, game: index + 1, total: score.pins }
          : [],
      );
    }),
  );
}
