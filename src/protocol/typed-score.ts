// Lets the recap form mark a mistyped game at once, by the server's own rule.
export { parseScore } from "../league/score.js";
