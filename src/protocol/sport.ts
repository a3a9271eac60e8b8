// What pages need to know of the sport, by the server's own rules. They score nothing.
// No schemas here, so that pages can import these values.
export { numbersTo } from "../competition/lists.js";
export { parseScore } from "../competition/score.js";
export { placeInWords } from "../competition/ranking.js";
export { counted, listInWords, pointsInWords, printPoints } from "../league/results/words.js";
export { disciplineNames, disciplines, type DisciplineName } from "../scoring/discipline.js";
export {
  groupsAmong,
  hasEligibilityRules,
  hasHandicap,
  PRIZE_NAMES,
  sharesALine,
  slotsOf,
} from "../league/season/rules.js";
