import { Audience, delays, onAClock, times, type GoesOn } from "./clock.js";
import { relayBall, type League } from "./matches.js";
import type { Pair } from "./servers.js";

/** One match after another on a pair of lanes, with as many displays on Pindeck as on the relay. */
export class Stage {
  private constructor(
    private readonly servers: Pair,
    private readonly league: League,
    private readonly lane: number,
    private readonly ours: Audience,
    private readonly theirs: Audience,
  ) {}

  static async open(servers: Pair, league: League, displays: number): Promise<Stage> {
    const { sheet, topic } = await league.matchInPlay();
    const ours = await new Audience(servers.pindeck.port).add(displays, topic);
    const theirs = await new Audience(servers.relay.port).add(displays, topic);
    return new Stage(servers, league, sheet.lanes[0]!, ours, theirs);
  }

  /** Gives how long after it was due each ball reached the last display. */
  readonly bowlOurs = async (gapMs: number, goesOn: GoesOn): Promise<number[]> => {
    const dueAt = await onAClock(gapMs, goesOn, () => this.league.bowl());
    return delays(dueAt, await this.ours.take(dueAt.length));
  };

  readonly bowlTheirs = async (gapMs: number, goesOn: GoesOn): Promise<number[]> => {
    const sizes = { messageSize: this.ours.messageSize, answerSize: this.league.answerSize };
    const dueAt = await onAClock(gapMs, goesOn, () => relayBall(this.servers.relay, this.lane, sizes));
    return delays(dueAt, await this.theirs.take(dueAt.length));
  };

  /** The two take turns. Starting the next match counts against the ball that waits for it. */
  async inBlocks(blocks: number, balls: number, gapMs: number): Promise<[number[], number[]]> {
    const [ours, theirs]: [number[], number[]] = [[], []];
    for (let block = 0; block < blocks; block++) {
      ours.push(...(await this.bowlOurs(gapMs, times(balls))));
      theirs.push(...(await this.bowlTheirs(gapMs, times(balls))));
    }
    return [ours, theirs];
  }

  async close(): Promise<void> {
    await Promise.all([this.ours.close(), this.theirs.close()]);
  }
}
