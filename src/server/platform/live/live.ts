import type { Logger } from "pino";
import type { Server } from "socket.io";
import type { RollEvent } from "../../../protocol/events.js";
import { Id } from "../../../protocol/fields.js";
import { giveWay } from "../background/pace.js";
import { reject } from "../http/rejection.js";
import { Deliveries } from "./deliveries.js";
import { sharedReads } from "./shared-reads.js";
import { movedParts, sheetPart, type Reading, type Stamp, type TopicSource } from "./topic.js";

/** What every server is told of a ball, whichever of them saved it. */
export interface Rolled {
  sheetId: string;
  version: number;
  /** The topic of the sheet's owner, which is not sent the roll itself. */
  ownerTopic: string | null;
  topics: string[];
}

/**
 * Keeps this server's displays right. A roll is sent as it is, to every server's displays. For any other change each
 * server is told which topics moved, and reads those that its own displays watch.
 */
export class Live {
  readonly sources = new Map<string, TopicSource>();
  /** For each watched topic, what a display that has heard everything from this server now holds. */
  readonly announced = new Map<string, Stamp>();
  readonly deliveries: Deliveries;
  private readonly rollListeners: ((rolled: Rolled) => void)[] = [];

  constructor(
    readonly io: Server,
    private readonly log: Logger,
    private readonly hasPeers: boolean,
  ) {
    this.deliveries = new Deliveries(io);
    io.on("rolled", (rolled: Rolled, event: RollEvent) => this.heard(rolled, event));
    io.on("moved", (topics: string[], always: boolean) => this.refreshHere(topics, always));
    io.sockets.adapter.on("delete-room", (topic: string) => this.announced.delete(topic));
  }

  get sockets(): number {
    return this.io.sockets.sockets.size;
  }

  isWatched(topic: string): boolean {
    return this.io.sockets.adapter.rooms.has(topic);
  }

  sourceOf(topic: string): { source: TopicSource; id: string } {
    const [kind, ...rest] = topic.split(":");
    const id = rest.join(":");
    const source = this.sources.get(kind!);
    if (!source || (rest.length > 0 && !Id.safeParse(id).success)) {
      reject(404, "unknown_topic", `There is no such topic. The kinds are ${[...this.sources.keys()].join(", ")}.`);
    }
    return { source, id };
  }

  readonly read = sharedReads(async (topic): Promise<Reading> => {
    const { source, id } = this.sourceOf(topic);
    const reading = await source.read(id);
    if (reading.isOwnScreen && this.isWatched(topic)) this.deliveries.ownScreens.add(topic);
    else this.deliveries.ownScreens.delete(topic);
    return reading;
  });

  /** The view for a display that has just joined the topic's room. */
  async firstView(topic: string): Promise<unknown> {
    await giveWay();
    const { view, stamp } = await this.read(topic);
    if (this.isWatched(topic) && !this.announced.has(topic)) this.announced.set(topic, { ...stamp });
    return view;
  }

  roll(event: RollEvent, topics: string[], ownerTopic: string | null): void {
    const rolled: Rolled = { sheetId: event.sheetId, version: event.version, ownerTopic, topics };
    if (this.hasPeers) this.io.serverSideEmit("rolled", rolled, event);
    this.heard(rolled, event);
  }

  /** Listens for every ball in the centre. Each server hears it, and sends only to its own displays. */
  onRoll(listener: (rolled: Rolled) => void): void {
    this.rollListeners.push(listener);
  }

  /** Sends new views of those topics whose stamps have moved, or `always`. It never fails: the stale check mends it. */
  async refresh(topics: string[], always = false): Promise<void> {
    if (this.hasPeers && topics.length > 0) this.io.serverSideEmit("moved", topics, always);
    await this.refreshHere(topics, always);
  }

  async refreshHere(topics: string[], always = false): Promise<void> {
    const watched = topics.filter((topic) => this.isWatched(topic));
    await Promise.all(
      watched.map((topic) =>
        this.sendView(topic, always).catch((error: Error) => this.log.warn({ cause: error.message }, "view not sent")),
      ),
    );
  }

  /** For a topic that is no more, such as a lane that was removed. Its displays reconnect, and learn so on watching. */
  sendAway(topic: string): void {
    const { adapter, sockets } = this.io.sockets;
    for (const id of adapter.rooms.get(topic) ?? []) sockets.get(id)?.conn.close();
  }

  /** Makes every display reconnect, and so fetch its views again. */
  sendAllAway(): void {
    for (const socket of this.io.sockets.sockets.values()) socket.conn.close();
  }

  private async sendView(topic: string, always: boolean): Promise<void> {
    const { view, stamp } = await this.read(topic);
    const known = this.announced.get(topic) ?? {};
    const moved = movedParts(known, stamp);
    if (!this.isWatched(topic) || (moved.length === 0 && !always)) return;

    this.announced.set(topic, { ...stamp });
    const events = this.sourceOf(topic).source.updates?.(view, moved) ?? [{ topic, view }];
    for (const event of events) this.deliveries.send([topic], "view", event);
  }

  private heard(rolled: Rolled, event: RollEvent): void {
    this.deliveries.send(rolled.topics, "roll", event);
    const part = sheetPart(rolled.sheetId);
    for (const topic of rolled.ownerTopic ? [...rolled.topics, rolled.ownerTopic] : rolled.topics) {
      const stamp = this.announced.get(topic);
      if (stamp?.[part] === rolled.version - 1) stamp[part] = rolled.version;
    }
    for (const listener of this.rollListeners) listener(rolled);
  }
}
