// Where the features are joined to the platform, which knows none of them.
import { leaverListenersOf } from "./attendance/leavers.js";
import { attendanceHandlers } from "./attendance/routes.js";
import { startAttendance } from "./attendance/start.js";
import { backupHandlers } from "./backup/routes.js";
import { scheduleBackups } from "./backup/schedule.js";
import { bowlerHandlers } from "./bowlers/routes.js";
import { centreHandlers } from "./centre/routes.js";
import { centreTopic } from "./centre/topic.js";
import { notePresence } from "./displays/presence.js";
import { displayHandlers } from "./displays/routes.js";
import { displayTopic } from "./displays/topic.js";
import { exportHandlers } from "./export/routes.js";
import { countGames, onGames } from "./games/events.js";
import { healthHandlers } from "./health/routes.js";
import { historyHandlers } from "./history/routes.js";
import { importHandlers } from "./import/routes.js";
import { ownLink } from "./keys/bowler-links.js";
import { keyHandlers } from "./keys/routes.js";
import { laneTopic } from "./lanes/lanes.js";
import { laneHandlers } from "./lanes/routes.js";
import { sendProgressOfBalls } from "./leagues/live/news.js";
import { matchTopic } from "./leagues/live/recap.js";
import { leagueTopic } from "./leagues/live/topic.js";
import { leagueAsOwner } from "./leagues/night/owner.js";
import { leagueHandlers } from "./leagues/routes/leagues.js";
import { leagueReadHandlers } from "./leagues/routes/reads.js";
import { reportHandlers } from "./leagues/routes/reports.js";
import { rosterHandlers } from "./leagues/routes/roster.js";
import { scheduleHandlers } from "./leagues/routes/schedule.js";
import { scoreHandlers } from "./leagues/routes/scores.js";
import { catchUpStandings } from "./leagues/store/standings.js";
import { ownPageHandlers } from "./me/page.js";
import { kindsOf } from "./messages/message.js";
import { messageHandlers } from "./messages/routes.js";
import { startMessages } from "./messages/start.js";
import { moneyEntryHandlers } from "./money/routes/entries.js";
import { payoutHandlers } from "./money/routes/payout.js";
import { prizeHandlers } from "./money/routes/prizes.js";
import { moneyReadHandlers } from "./money/routes/reads.js";
import { moneySettingHandlers } from "./money/routes/settings.js";
import type { House } from "./platform/house.js";
import { openApiHandlers } from "./platform/http/openapi.js";
import { previewSourcesOf } from "./platform/http/previews.js";
import type { Handlers } from "./platform/http/route.js";
import { drawAtFirstGame } from "./pots/games.js";
import { giveEntriesBack } from "./pots/leavers.js";
import { entrantTopic, potsTopic, sendPotsOfBalls } from "./pots/live.js";
import { potHandlers } from "./pots/routes.js";
import { recordHandlers } from "./records/routes.js";
import { bowlerTopic } from "./records/topic.js";
import { watchForRestores } from "./restore/notice.js";
import { restoreHandlers } from "./restore/routes.js";
import { gamePreview, leaguePreview, sheetPreview } from "./sharing/previews.js";
import { sharingHandlers } from "./sharing/routes.js";
import { sheetOwnersOf } from "./sheets/owners.js";
import { sheetHandlers } from "./sheets/routes.js";
import { sheetTopic } from "./sheets/topic.js";
import { sendBoardsOfBalls, tournamentTopic } from "./tournaments/live.js";
import { tournamentAsOwner } from "./tournaments/owner.js";
import { tournamentEntryHandlers } from "./tournaments/routes/entries.js";
import { tournamentHistoryHandlers } from "./tournaments/routes/history.js";
import { tournamentResultHandlers } from "./tournaments/routes/results.js";
import { tournamentSetupHandlers } from "./tournaments/routes/setup.js";
import { squadHandlers } from "./tournaments/routes/squads.js";
import { stageHandlers } from "./tournaments/routes/stages.js";

/** A route that no feature handles fails to compile here. */
export const handlers: Handlers = {
  ...sheetHandlers,
  ...laneHandlers,
  ...bowlerHandlers,
  ...recordHandlers,
  ...leagueHandlers,
  ...leagueReadHandlers,
  ...reportHandlers,
  ...rosterHandlers,
  ...scheduleHandlers,
  ...scoreHandlers,
  ...historyHandlers,
  ...moneyReadHandlers,
  ...moneySettingHandlers,
  ...moneyEntryHandlers,
  ...prizeHandlers,
  ...payoutHandlers,
  ...potHandlers,
  ...tournamentSetupHandlers,
  ...tournamentEntryHandlers,
  ...squadHandlers,
  ...stageHandlers,
  ...tournamentResultHandlers,
  ...tournamentHistoryHandlers,
  ...attendanceHandlers,
  ...messageHandlers,
  ...ownPageHandlers,
  ...sharingHandlers,
  ...centreHandlers,
  ...keyHandlers,
  ...displayHandlers,
  ...importHandlers,
  ...exportHandlers,
  ...backupHandlers,
  ...restoreHandlers,
  ...healthHandlers,
  ...openApiHandlers,
};

export async function startFeatures(house: House): Promise<void> {
  house.live.sources
    .set("lane", laneTopic(house))
    .set("sheet", sheetTopic(house))
    .set("display", displayTopic(house))
    .set("league", leagueTopic(house))
    .set("match", matchTopic(house))
    .set("pots", potsTopic(house))
    .set("entrant", entrantTopic(house))
    .set("tournament", tournamentTopic(house))
    .set("centre", centreTopic(house))
    .set("bowler", bowlerTopic(house));
  previewSourcesOf(house)
    .set("game", gamePreview(house))
    .set("sheet", sheetPreview(house))
    .set("league", leaguePreview(house));
  sheetOwnersOf(house).set("league", leagueAsOwner).set("tournament", tournamentAsOwner);
  onGames(house, countGames);
  onGames(house, drawAtFirstGame);
  startMessages(house);
  startAttendance(house);
  leaverListenersOf(house).push(giveEntriesBack);
  kindsOf(house).push(ownLink);
  sendProgressOfBalls(house);
  sendPotsOfBalls(house);
  sendBoardsOfBalls(house);
  notePresence(house);
  scheduleBackups(house);
  void catchUpStandings(house);
  await watchForRestores(house);
}
