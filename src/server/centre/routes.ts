import type { Handlers } from "../platform/http/route.js";
import { changeCentre, readCentre } from "./centre.js";
import { closedToday, readFloor } from "./floor.js";
import { putLogo, putMessage, removeLogo, sendLogo } from "./signs.js";

export const centreHandlers = {
  "GET /centre": ({ house }) => readCentre(house),
  "PATCH /centre": changeCentre,
  "PUT /centre/message": putMessage,
  "GET /centre/logo": sendLogo,
  "PUT /centre/logo": putLogo,
  "DELETE /centre/logo": removeLogo,
  "GET /centre/floor": ({ house }) => readFloor(house),
  "GET /centre/closed-sheets": ({ house }) => closedToday(house),
} satisfies Partial<Handlers>;
