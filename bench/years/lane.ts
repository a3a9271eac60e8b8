import { setTimeout as pause } from "node:timers/promises";
import { League, type Match } from "../speed/matches.js";
import type { Running } from "../speed/servers.js";

/** Short enough that any stall which matters has a ball waiting on it. */
const GAP_MS = 20;
const WEEKS = 60;

/** A pair that bowls league matches without end, the balls that end games included. */
export class BusyPair {
  private league?: League;
  private match?: Match;
  private nights = 0;

  constructor(private readonly pindeck: Running) {}

  async nextMatch(): Promise<Match> {
    if (this.nights++ % WEEKS === 0) this.league = await League.create(this.pindeck, 2, WEEKS, 95);
    return (this.match = (await this.league!.nextNight())[0]!);
  }

  /** The time that each ball took while `work` ran. */
  async timesDuring(work: () => Promise<unknown>): Promise<number[]> {
    const times: number[] = [];
    let done = false;
    const bowl = async (): Promise<void> => {
      while (!done) {
        const match = this.match?.sheet.up.length ? this.match : await this.nextMatch();
        const sentAt = performance.now();
        await match.bowl();
        times.push(performance.now() - sentAt);
        await pause(GAP_MS);
      }
    };
    await Promise.all([bowl(), work().finally(() => (done = true))]);
    return times;
  }
}
