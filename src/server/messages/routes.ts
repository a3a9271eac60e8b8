import type { Handlers } from "../platform/http/route.js";
import { choose, readChoices, stopMail } from "./choices.js";
import { sendStandings } from "./standings.js";

export const messageHandlers = {
  "GET /bowlers/{id}/messages": readChoices,
  "PATCH /bowlers/{id}/messages": choose,
  "POST /stop-mail/{token}": async (call) => {
    await stopMail(call);
    call.response.end();
  },
  "POST /leagues/{id}/weeks/{week}/send-standings": sendStandings,
} satisfies Partial<Handlers>;
