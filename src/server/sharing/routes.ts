import type { Handlers } from "../platform/http/route.js";
import { readGames } from "./games.js";

export const sharingHandlers = {
  "GET /games": ({ house, query }) => readGames(house, query),
} satisfies Partial<Handlers>;
