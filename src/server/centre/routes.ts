import type { Handlers } from "../platform/http/route.js";
import { changeCentre, readCentre } from "./centre.js";
import { highScores } from "./high-scores.js";

export const centreHandlers = {
  "GET /centre": ({ house }) => readCentre(house),
  "PATCH /centre": changeCentre,
  "GET /centre/high-scores": ({ house }) => highScores(house),
} satisfies Partial<Handlers>;
