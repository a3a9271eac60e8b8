// Balls that are due at set times, so that one stall counts against every ball that it delays.
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import type WebSocket from "ws";
import { range } from "../pindeck.js";
import { ARRIVING_AT_ONCE, PATIENCE_MS, watch, type Credentials } from "./displays.js";

/** In milliseconds, by a clock that all processes share. */
export const now = (): number => Number(process.hrtime.bigint()) / 1e6;

/** Whether to send the ball that is due then. */
export type GoesOn = (dueAt: number) => boolean;

/** Gives when each ball was due. As at a console, one whose forerunner is unanswered waits for that, and is late. */
export async function onAClock(gapMs: number, goesOn: GoesOn, send: () => Promise<unknown>): Promise<number[]> {
  const dueAt: number[] = [];
  for (let due = now(); goesOn(due); due += gapMs) {
    const isEarly = due > now();
    if (isEarly) await pause(due - now());
    // A timer of ours that fires late is no fault of the server's.
    dueAt.push(isEarly ? now() : due);
    await send();
  }
  return dueAt;
}

/** Says yes so many times. */
export function times(count: number): GoesOn {
  return () => count-- > 0;
}

export const delays = (dueAt: number[], arrivedAt: number[]): number[] => dueAt.map((due, at) => arrivedAt[at]! - due);

/** Displays that note when the last of them had each roll. They must all join while no ball is on its way. */
export class Audience {
  private readonly sockets: WebSocket[] = [];
  private readonly counts: number[] = [];
  private readonly arrivedAt: number[] = [];
  private taken = 0;
  /** The size of the last roll. */
  messageSize = 0;

  constructor(private readonly port: number) {}

  async add(count: number, topic: string, credentials?: Credentials): Promise<this> {
    for (let left = count; left > 0; left -= ARRIVING_AT_ONCE) {
      const arriving = range(Math.min(left, ARRIVING_AT_ONCE)).map(() =>
        watch(this.port, topic, 0, this.listener(), credentials),
      );
      this.sockets.push(...(await Promise.all(arriving)));
    }
    return this;
  }

  /** When the next so many rolls reached the last display. Throws if any goes missing. */
  async take(rolls: number): Promise<number[]> {
    const giveUpAt = now() + PATIENCE_MS;
    this.taken += rolls;
    while (this.arrivedAt.length < this.taken) {
      if (now() > giveUpAt) throw new Error(`${this.taken - this.arrivedAt.length} rolls never reached everybody.`);
      await pause(20);
    }
    return this.arrivedAt.slice(this.taken - rolls, this.taken);
  }

  async close(): Promise<void> {
    this.checkNoneCameTwice();
    await Promise.all(this.sockets.map((socket) => (socket.terminate(), once(socket, "close"))));
  }

  /** One that did would make every later ball seem early. */
  checkNoneCameTwice(): void {
    if (this.counts.length > this.taken)
      throw new Error(`A display had ${this.counts.length} rolls for ${this.taken} sent.`);
  }

  private listener(): (bytes: number) => void {
    let heard = 0;
    return (bytes) => {
      this.messageSize = bytes;
      this.counts[heard] = (this.counts[heard] ?? 0) + 1;
      if (this.counts[heard++] === this.sockets.length) this.arrivedAt.push(now());
    };
  }
}
