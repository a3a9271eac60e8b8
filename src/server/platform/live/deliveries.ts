import { setImmediate as nextLoop } from "node:timers/promises";
import type { Server } from "socket.io";
import { hasLongWork, TURN_MS } from "../background/pace.js";

/** How many sockets are written to before other work gets a turn. That takes under a millisecond. */
const SLICE = 32;
const EVENT_PACKET = 2;
/** With more messages than this still on their way, the sender waits until one is through, so that memory stays bounded. */
const MAX_UNDER_WAY = 64;

interface Message {
  /** Encoded once, with its WebSocket frame in `options`. */
  packets: unknown;
  options: object;
  /** The ids of the sockets that have yet to get it. */
  waiting: Set<string>;
}

/**
 * Sends events to this server's sockets, so that no crowd slows a lane. The centre's own screens and the smallest
 * audiences are written to at once, and the rest in slices, the smallest crowd first. Each socket gets
 * its messages in the order they were sent.
 */
export class Deliveries {
  /** The rooms of the centre's own screens. A socket's id is a room too. */
  readonly ownScreens = new Set<string>();
  private readonly underWay: Message[] = [];
  private isWriting = false;

  constructor(private readonly io: Server) {
    io.sockets.adapter.on("delete-room", (room: string) => this.ownScreens.delete(room));
  }

  /** A socket that is in several of the rooms gets it once. */
  send(rooms: string[], event: string, payload: object): void {
    const audiences = rooms.flatMap((room) => this.io.sockets.adapter.rooms.get(room) ?? []);
    if (audiences.length === 0) return;
    const waiting = new Set<string>();
    for (const audience of audiences.sort((a, b) => a.size - b.size)) for (const id of audience) waiting.add(id);

    const own = waiting.size > SLICE ? this.ownIds().filter((id) => waiting.delete(id)) : [];
    const first = [...own, ...takeSlice(waiting)];
    const message = { ...this.encode(event, payload), waiting };
    this.catchUp(first);
    this.write(message, first);
    if (waiting.size === 0) return;

    this.underWay.push(message);
    while (this.underWay.length > MAX_UNDER_WAY) this.writeSlice();
    if (!this.isWriting) void this.writeTheRest();
  }

  /** Gives some sockets all that they are waiting for, so that what is sent to them next cannot overtake it. */
  catchUp(ids: string[], messages = this.underWay): void {
    for (const message of messages) {
      const behind = ids.filter((id) => message.waiting.delete(id));
      this.write(message, behind);
    }
  }

  private ownIds(): string[] {
    return [...this.ownScreens].flatMap((room) => [...(this.io.sockets.adapter.rooms.get(room) ?? [])]);
  }

  private async writeTheRest(): Promise<void> {
    this.isWriting = true;
    while (this.underWay.length > 0) {
      await nextLoop();
      // Long work gets a whole turn in each round of the loop. With one slice to each, an import would starve the crowd.
      const turnEndsAt = hasLongWork() ? performance.now() + TURN_MS : 0;
      do this.writeSlice();
      while (this.underWay.length > 0 && performance.now() < turnEndsAt);
    }
    this.isWriting = false;
  }

  private writeSlice(): void {
    const sizes = this.underWay.map(({ waiting }) => waiting.size);
    const place = sizes.indexOf(Math.min(...sizes));
    const message = this.underWay[place]!;
    const slice = takeSlice(message.waiting);
    this.catchUp(slice, this.underWay.slice(0, place));
    this.write(message, slice);
    if (message.waiting.size === 0) this.underWay.splice(place, 1);
  }

  /** This and `write` are the two halves of Socket.IO's own broadcast, which cannot be paused between sockets. */
  private encode(event: string, payload: object): Omit<Message, "waiting"> {
    const options = { preEncoded: true, wsPreEncodedFrame: [] as Buffer[] };
    const packets = this.io.sockets.adapter["_encode"](
      { type: EVENT_PACKET, nsp: "/", data: [event, payload] },
      options,
    );
    // Its header and body come apart, and every socket would have to gather them for its write.
    options.wsPreEncodedFrame = [Buffer.concat(options.wsPreEncodedFrame)];
    return { packets, options };
  }

  private write({ packets, options }: Message, ids: string[]): void {
    for (const id of ids) this.io.sockets.sockets.get(id)?.client["writeToEngine"](packets, options);
  }
}

function takeSlice(waiting: Set<string>): string[] {
  const slice: string[] = [];
  for (const id of waiting) {
    waiting.delete(id);
    if (slice.push(id) === SLICE) break;
  }
  return slice;
}
