// No schemas here, so that pages can import these values.
export { MAX_GAMES_PER_MATCH, MAX_TEAM_SIZE, MAX_TEAMS, MAX_WEEKS } from "../league/season.js";
