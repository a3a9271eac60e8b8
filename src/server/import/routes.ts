// The readers are a tenth of the server's code, and most nights need none, so they are loaded with the first file.
import type { Handlers } from "../platform/http/route.js";
import type { ImportCall } from "./import.js";

function intoLeague(kind: "roster" | "scores") {
  return async (call: ImportCall) => {
    const { importFile } = await import("./import.js");
    const { readers } = await import("./readers.js");
    return importFile(call, readers[kind]);
  };
}

export const importHandlers = {
  "POST /leagues/{id}/import/roster": intoLeague("roster"),
  "POST /leagues/{id}/import/scores": intoLeague("scores"),
  "POST /leagues/import": async (call) => (await import("./whole/import.js")).importLeague(call),
  "POST /tournaments/{id}/events/{event}/import/scores": async (call) =>
    (await import("./tournament/import.js")).importEntries(call),
} satisfies Partial<Handlers>;
