import type { Changed } from "../../../protocol/sheets/sheet.js";
import { api, ApiError } from "../../shared/api/client.js";
import type { Change } from "../../shared/changes/preview.js";
import { movesAnotherWeek } from "../agreeing.js";
import type { Waiting } from "./waiting.js";

const RETRY_MS = 1500;
const PATIENCE_MS = 4000;

async function sendOnce(lane: number, waiting: Waiting, previewed: Change, onTry: () => void): Promise<Changed> {
  const { id, key, request } = waiting;
  const sending = { id, key, patienceMs: PATIENCE_MS };
  switch (request.kind) {
    case "roll":
      return api("POST /lanes/{n}/rolls", { n: lane, body: request.body }, sending);
    case "skip":
      return api("POST /sheets/{id}/lines/{line}/skip", request, sending);
    case "add-game":
      return api("POST /sheets/{id}/games", request, sending);
    case "undo":
      if (request.inMatch && !waiting.tried) {
        const { sheet, effects } = await api(
          "POST /sheets/{id}/undo",
          { ...request, query: { dryRun: true } },
          sending,
        );
        if (effects && movesAnotherWeek(sheet, effects)) return previewed("POST /sheets/{id}/undo", request);
        onTry();
      }
      return api("POST /sheets/{id}/undo", request, sending);
  }
}

/** Sends a press until the server has saved or refused it. */
export async function send(lane: number, waiting: Waiting, previewed: Change, onTry: () => void): Promise<Changed> {
  for (;;) {
    try {
      return await sendOnce(lane, waiting, previewed, onTry);
    } catch (error) {
      if (!(error instanceof ApiError && error.retryable)) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
