import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { io, type Socket } from "socket.io-client";
import type { Lane, LaneSummary } from "../../src/protocol/lanes/lane.js";
import { BEHIND, centreRules, laneRules } from "../../src/web/shared/live/versions.js";

const RETRY_MS = 500;

export async function until(holds: () => boolean, milliseconds: number): Promise<void> {
  const deadline = Date.now() + milliseconds;
  while (!holds() && Date.now() < deadline) await pause(50);
}

const totalsOf = ({ number, version, sheet }: LaneSummary): unknown[] => [
  number,
  version,
  sheet?.lines.map(({ games }) => games.map(({ total }) => total)),
];

/** A display that keeps its view by the same rules as the pages. */
export class Watcher {
  private view;
  /** The events that came while waiting for a view. */
  private held: (() => void)[] | undefined = [];
  private readonly socket: Socket;

  constructor(
    url: string,
    readonly topic: string,
  ) {
    const rules = topic === "centre" ? centreRules : laneRules;
    this.socket = io(url, {
      transports: ["websocket"],
      forceNew: true,
      reconnectionDelay: RETRY_MS,
      reconnectionDelayMax: RETRY_MS,
    });
    this.socket.on("connect", () => this.watch());
    for (const event of ["roll", "view"] as const) {
      this.socket.on(event, (message) => this.hear(() => rules[event]!(this.view, message)));
    }
  }

  agreesWith(lanes: Lane[]): boolean {
    if (this.topic === "centre") return isDeepStrictEqual(this.view?.lanes.map(totalsOf), lanes.map(totalsOf));
    return isDeepStrictEqual(this.view, lanes[Number(this.topic.split(":")[1]) - 1]);
  }

  private watch(): void {
    this.held = [];
    this.socket.emit("watch", { topic: this.topic }, ({ view }) => {
      if (!view) return void setTimeout(() => this.socket.connected && this.watch(), RETRY_MS);
      const held = this.held ?? [];
      [this.view, this.held] = [view, undefined];
      for (const apply of held) apply();
    });
  }

  private hear(apply: () => unknown): void {
    if (this.held) return void this.held.push(() => this.hear(apply));
    const next = apply();
    if (next === BEHIND) this.watch();
    else this.view = next;
  }
}
