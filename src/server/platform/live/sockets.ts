import { Server, type Socket } from "socket.io";
import { Watch, type WatchAnswer } from "../../../protocol/events.js";
import {
  MAX_SOCKET_MESSAGE_BYTES,
  MAX_SOCKET_MESSAGES_PER_TICK,
  MAX_SOCKETS,
  MAX_TOPICS_PER_SOCKET,
  MAX_UNSENT_BYTES,
  TICK_MS,
} from "../../../protocol/limits.js";
import type { House } from "../house.js";
import { answerOf, reject, rejectionOf } from "../http/rejection.js";
import type { Live } from "./live.js";

/** Such keys are handed to anybody, on a card or as a code on a screen, so a whole crowd could hold one. */
const GUESTS_ROLES = ["bowler", "sheet", "match"];

export function createSocketServer(): Server {
  const io: Server = new Server({
    serveClient: false,
    maxHttpBufferSize: MAX_SOCKET_MESSAGE_BYTES,
    allowRequest: (_, answer) => answer("The server is full.", io.engine.clientsCount < MAX_SOCKETS),
  });
  return io;
}

/** Sockets only listen: all that they can ask is to watch a topic, or to stop. */
export function serveDisplays({ live, keys, log, stopping }: House): void {
  const messages = new Map<Socket, number>();

  async function onMessage(this: Socket, event: unknown, ...args: unknown[]): Promise<void> {
    const count = (messages.get(this) ?? 0) + 1;
    messages.set(this, count);
    if (count > MAX_SOCKET_MESSAGES_PER_TICK) return void this.disconnect(true);

    const acknowledge = args.findLast((arg) => typeof arg === "function");
    const answer = await answerMessage(live, this, event, args[0]).catch((error: unknown) => {
      const rejection = rejectionOf(error);
      if (rejection.status === 500) log.error({ err: error }, "watch failed");
      return answerOf(rejection);
    });
    live.deliveries.catchUp([this.id]);
    acknowledge?.(answer);
  }

  /** A key opens nothing on a socket. It only shows that this is a console, and not one of a crowd. */
  async function noteConsole(socket: Socket, key: string): Promise<void> {
    const actor = await keys.identify(key).catch(() => undefined);
    if (actor && !GUESTS_ROLES.includes(actor.role) && socket.connected) live.deliveries.ownScreens.add(socket.id);
  }

  live.io.on("connection", (socket) => {
    socket.onAny(onMessage);
    const { key } = socket.handshake.auth;
    if (typeof key === "string") void noteConsole(socket, key);
  });

  const sweeps = setInterval(() => {
    messages.clear();
    for (const socket of live.io.sockets.sockets.values()) {
      if (unsentBytes(socket) > MAX_UNSENT_BYTES) drop(socket);
    }
  }, TICK_MS);
  stopping.addEventListener("abort", () => clearInterval(sweeps));
}

async function answerMessage(
  live: Live,
  socket: Socket,
  event: unknown,
  message: unknown,
): Promise<WatchAnswer | object> {
  if (event !== "watch" && event !== "unwatch") reject(404, "unknown_event", "A socket can only watch and unwatch.");
  const topic =
    Watch.safeParse(message).data?.topic ?? reject(400, "malformed", 'Send a topic, as in { topic: "lane:3" }.');
  live.sourceOf(topic);
  if (event === "unwatch") {
    await socket.leave(topic);
    return {};
  }

  const rejoining = socket.rooms.has(topic);
  // One of a socket's rooms is its own id.
  if (!rejoining && socket.rooms.size > MAX_TOPICS_PER_SOCKET) {
    reject(429, "too_many_topics", `One socket can watch at most ${MAX_TOPICS_PER_SOCKET} topics.`);
  }
  // Joined before the view is read, so that no change can fall between the two.
  await socket.join(topic);
  try {
    return { view: await live.firstView(topic) };
  } catch (error) {
    if (!rejoining) await socket.leave(topic);
    throw error;
  }
}

/** Engine.IO queues here, without limit, while a display is not reading. */
function unsentBytes({ conn }: Socket): number {
  const { writeBuffer } = conn as unknown as { writeBuffer: { data?: string }[] };
  return writeBuffer.reduce((sum, { data }) => sum + (data?.length ?? 0), 0);
}

/** A polite close would wait for the queue to drain. */
function drop({ conn }: Socket): void {
  (conn.transport as { socket?: { terminate(): void } }).socket?.terminate();
  conn.close(true);
}
