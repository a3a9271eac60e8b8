import { z } from "zod";
import type { Contracts } from "../contract.js";
import { GamesQuery, SharedGame } from "./game.js";

export const sharingRoutes = {
  "GET /games": {
    summary: "List the games of a sheet or a match, bowled or typed, line by line",
    access: "public",
    query: GamesQuery,
    answer: z.array(SharedGame),
  },
} as const satisfies Contracts;
