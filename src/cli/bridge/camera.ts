// Balls from a camera, which posts the standing pins as a mask. Its posts carry no key and no id.
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { isDeepStrictEqual } from "node:util";
import express, { type ErrorRequestHandler, type Express } from "express";
import type { Ball } from "../../protocol/sheets/game.js";
import { Refusal, refuse } from "../../scoring/refusal.js";
import { lanUrl } from "../../server/platform/http/address.js";
import { note } from "./notes.js";
import type { Queue } from "./queue.js";
import type { Sender } from "./sender.js";

const REPEAT_MS = 3000;
const PINS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const FULL_MASK = 2 ** PINS.length - 1;
const STATUS_OF_CODE: Record<string, number> = { forbidden: 403, not_found: 404, file_error: 503 };

export async function listenToCamera(
  sender: Sender,
  queue: Queue,
  lane: number,
  port: number,
  host?: string,
): Promise<Server> {
  host ||= "127.0.0.1"; // to Node, an empty one means every address
  const path = `/api/lanes/${lane}/pinfall`;
  const server = createServer(cameraApp(sender, queue, path));
  await once(server.listen(port, host), "listening").catch(({ code }: NodeJS.ErrnoException) =>
    refuse("cannot_listen", `Cannot listen on port ${port} of ${host} (${code}). Check --listen and --host.`),
  );
  note(`Listening for a camera at ${lanUrl((server.address() as AddressInfo).port, host)}${path}`);
  return server;
}

function cameraApp(sender: Sender, queue: Queue, path: string): Express {
  return express()
    .disable("x-powered-by")
    .post(path, express.json({ type: () => true, limit: "16kb" }), (request, response) => {
      // Any page that is open in a browser can post to loopback, but it has to say where it is from.
      if (request.get("Origin")) refuse("forbidden", "A bridge takes posts from a camera, and not from a web page.");
      const ball = ballOf(request.body?.standing_mask);
      const repeat = isRepeat(ball, queue);
      if (!repeat) void sender.take(ball);
      response.json({ repeat });
    })
    .use(() => refuse("not_found", `This bridge takes only POST ${path}.`))
    .use(answerError);
}

function ballOf(mask: unknown): Ball {
  if (typeof mask !== "number" || !Number.isInteger(mask) || mask < 0 || mask > FULL_MASK) {
    const sent = JSON.stringify(mask)?.slice(0, 40) ?? "missing";
    refuse("bad_mask", `standing_mask must be a whole number from 0 to ${FULL_MASK}, but it is ${sent}.`);
  }
  return { standing: PINS.filter((pin) => mask & (1 << (pin - 1))) };
}

function isRepeat(ball: Ball, { saved: { lastTaken } }: Queue): boolean {
  if (!lastTaken || !isDeepStrictEqual(ball, lastTaken.ball)) return false;
  // Either way, since the clock may have been set back.
  return Math.abs(Date.now() - Date.parse(lastTaken.at)) <= REPEAT_MS;
}

const answerError: ErrorRequestHandler = (error: Error, _, response, _next) => {
  const { code, message } =
    error instanceof Refusal ? error : new Refusal("bad_json", `The body cannot be read as JSON: ${error.message}`);
  note(`Refused a post. ${message}`);
  response.status(STATUS_OF_CODE[code] ?? 400).json({ error: { code, message } });
};
