// Displays on bare WebSockets. The Socket.IO client would cost more than either server, and hide the gap between them.
import { once } from "node:events";
import { io, type Socket } from "socket.io-client";
import WebSocket from "ws";
import { range } from "../pindeck.js";

export const ARRIVING_AT_ONCE = 200;
export const PATIENCE_MS = 30_000;
/** Standings are sent at most twice a second. */
export const STANDINGS_GAP_MS = 520;
const ROLL = Buffer.from('42["roll"');

/** What a console or a paired TV has, and a phone has not. */
export interface Credentials {
  key?: string;
  displayId?: string;
}

/** Connects and watches. `size` tells the relay how large a view to answer with. */
export function watch(
  port: number,
  topic: string,
  size: number,
  onRoll: (bytes: number) => void,
  { key, displayId }: Credentials = {},
): Promise<WebSocket> {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`, {
    skipUTF8Validation: true,
  });
  const topics = displayId ? [topic, `display:${displayId}`] : [topic];
  const watchNext = (): void => socket.send(`421${JSON.stringify(["watch", { topic: topics.pop(), size }])}`);
  return new Promise((resolve, reject) => {
    socket.on("error", reject).on("message", (data: Buffer) => {
      if (ROLL.compare(data, 0, Math.min(ROLL.length, data.length)) === 0) return onRoll(data.length - ROLL.length);
      const start = data.toString("latin1", 0, 12);
      if (start.startsWith("0")) socket.send(key ? `40${JSON.stringify({ key })}` : "40");
      else if (start === "2") socket.send("3");
      else if (start.startsWith("40")) watchNext();
      else if (start.startsWith('431[{"view"') && topics.length > 0) watchNext();
      else if (start.startsWith('431[{"view"')) resolve(socket);
      else if (start.startsWith("431")) reject(new Error(String(data)));
    });
  });
}

/** One display of standings, for a measure of the server's processor time alone. */
export async function watchViews(port: number, topic: string): Promise<Socket> {
  const socket = io(`http://127.0.0.1:${port}`, { transports: ["websocket"], forceNew: true });
  const { view } = await socket.emitWithAck("watch", { topic });
  if (!view) throw new Error(`${topic} cannot be watched.`);
  return socket;
}

/** Displays that count the rolls which reach them. */
export class Displays {
  readonly sockets: WebSocket[] = [];
  /** The size of the last roll. */
  messageSize = 0;
  private arrived = 0;
  private expected = 0;
  private onLast?: () => void;

  constructor(private readonly port: number) {}

  async add(count: number, topic: string): Promise<this> {
    for (let left = count; left > 0; left -= ARRIVING_AT_ONCE) {
      const arriving = range(Math.min(left, ARRIVING_AT_ONCE)).map(() => watch(this.port, topic, 0, this.heard));
      this.sockets.push(...(await Promise.all(arriving)));
    }
    return this;
  }

  /** Resolves, with the time, when `count` more rolls have arrived. Throws if any goes missing. */
  expect(count = this.sockets.length): Promise<number> {
    this.expected += count;
    return new Promise((resolve, reject) => {
      const missing = setTimeout(
        () => reject(new Error(`${this.expected - this.arrived} rolls never arrived.`)),
        PATIENCE_MS,
      );
      this.onLast = () => (clearTimeout(missing), resolve(performance.now()));
      if (this.arrived === this.expected) this.onLast();
    });
  }

  async close(): Promise<void> {
    if (this.arrived !== this.expected) throw new Error(`${this.arrived} rolls arrived for ${this.expected} sent.`);
    await Promise.all(this.sockets.splice(0).map((socket) => (socket.terminate(), once(socket, "close"))));
  }

  private readonly heard = (bytes: number): void => {
    this.messageSize = bytes;
    if (++this.arrived === this.expected) this.onLast?.();
  };
}
