import type { Handlers } from "../platform/http/route.js";
import { importFile } from "./import.js";
import { readers } from "./readers.js";
import { importEntries } from "./tournament/import.js";
import { importLeague } from "./whole/import.js";

export const importHandlers = {
  "POST /leagues/{id}/import/roster": (call) => importFile(call, readers.roster),
  "POST /leagues/{id}/import/scores": (call) => importFile(call, readers.scores),
  "POST /leagues/import": importLeague,
  "POST /tournaments/{id}/events/{event}/import/scores": importEntries,
} satisfies Partial<Handlers>;
