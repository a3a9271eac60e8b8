// What pages need to draw a rack and a frame. They score nothing.
export { disciplineNames, disciplines, type DisciplineName } from "../scoring/discipline.js";
