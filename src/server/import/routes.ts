import type { Handlers } from "../platform/http/route.js";
import { importFile, readers } from "./import.js";

export const importHandlers = {
  "POST /leagues/{id}/import/roster": (call) => importFile(call, readers.roster),
  "POST /leagues/{id}/import/scores": (call) => importFile(call, readers.scores),
} satisfies Partial<Handlers>;
