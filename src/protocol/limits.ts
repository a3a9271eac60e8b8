// No schemas here, so that pages can import these values.
export { MAX_GAMES, MAX_LINES_PER_LANE } from "../play/sheet.js";

export const MAX_LANES = 200;
export const MAX_NAME_LENGTH = 60;
export const MAX_BAKER_BOWLERS = 10;
export const MAX_BODY_BYTES = 256 * 1024;
export const MAX_PAGE_SIZE = 200;
export const MAX_TOPICS_PER_SOCKET = 64;
export const MAX_SOCKET_MESSAGE_BYTES = 4096;
export const MAX_SOCKET_MESSAGES_PER_TICK = 200;
export const TICK_MS = 5000;
