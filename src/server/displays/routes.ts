import { ipKeyGenerator } from "express-rate-limit";
import type { Handlers } from "../platform/http/route.js";
import {
  claimDisplay,
  editDisplay,
  identifyDisplay,
  listDisplays,
  releaseDisplay,
  runDisplayCommand,
} from "./displays.js";
import { registerDisplay } from "./unclaimed.js";

export const displayHandlers = {
  "GET /displays": ({ house }) => listDisplays(house.db),
  "POST /displays": (call) => registerDisplay(call, ipKeyGenerator(call.request.ip ?? "")),
  "POST /displays/claim": (call) => runDisplayCommand(call, (work) => claimDisplay(work, call.body)),
  "PATCH /displays/{id}": (call) => runDisplayCommand(call, (work) => editDisplay(work, call.params.id, call.body)),
  "POST /displays/{id}/identify": (call) => runDisplayCommand(call, (work) => identifyDisplay(work, call.params.id)),
  "DELETE /displays/{id}": (call) => runDisplayCommand(call, (work) => releaseDisplay(work, call.params.id)),
} satisfies Partial<Handlers>;
