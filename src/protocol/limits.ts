// No schemas here, so that pages can import these values.
export { MAX_GAMES_PER_MATCH, MAX_LANES, MAX_TEAM_SIZE, MAX_TEAMS, MAX_WEEKS } from "../league/season/season.js";
export { MAX_GAMES, MAX_LINES_PER_LANE } from "../play/sheet.js";
export { BRACKET_SIZE } from "../pots/pot.js";
export { MAX_ENTRIES, MAX_ENTRY_SIZE, MAX_STAGE_GAMES, MAX_STAGES } from "../tournament/tournament.js";

export const MAX_NAME_LENGTH = 60;
export const MAX_MESSAGE_LENGTH = 120;
export const MAX_LOGO_BYTES = 1024 * 1024;
export const MAX_BAKER_BOWLERS = 10;
export const MAX_LOCAL_AWARDS = 40;
export const MAX_NOTE_LENGTH = 1000;
export const MAX_SCHEDULE_LENGTH = 30_000;
export const MAX_BODY_BYTES = 256 * 1024;
export const MAX_FILE_BYTES = 5 * 1024 * 1024;
export const MAX_BACKUP_BYTES = 4 * 1024 * 1024 * 1024;
export const MAX_PAGE_SIZE = 200;
export const MAX_TOPICS_PER_SOCKET = 64;
export const MAX_SOCKET_MESSAGE_BYTES = 4096;
export const MAX_SOCKET_MESSAGES_PER_TICK = 200;
export const MAX_UNCLAIMED_DISPLAYS = 1000;
export const UNCLAIMED_DISPLAY_MINUTES = 10;
/** A bowling day ends in the small hours, so that a late league's night outlasts midnight. */
export const DAY_STARTS_AT_HOUR = 4;
export const TICK_MS = 5000;
export const MAX_SOCKETS = 20_000;
/** What may wait to be sent to one display before it is dropped. */
export const MAX_UNSENT_BYTES = 4 * 1024 * 1024;

/** For each lane of a key. */
export const LANE_REQUESTS_A_MINUTE = 1200;
export const SHEET_REQUESTS_A_MINUTE = 600;
export const WRONG_KEYS_A_MINUTE = 60;
export const COSTLY_READS_A_MINUTE = 120;
