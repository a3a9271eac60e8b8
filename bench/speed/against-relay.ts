// The measures in which Pindeck and the relay take turns.
import { fork } from "node:child_process";
import { once } from "node:events";
import { range } from "../pindeck.js";
import { now } from "./clock.js";
import { Displays } from "./displays.js";
import { League, relayBall, type Match } from "./matches.js";
import { median, percentile, printRow } from "./report.js";
import { here, type Pair } from "./servers.js";
import { Stage } from "./stage.js";

const both = ({ pindeck, relay }: Pair, question: "cpu" | "memory"): Promise<number[]> =>
  Promise.all([pindeck.ask(question), relay.ask(question)]);

const rise = (after: number[], before: number[], each: number): [number, number] =>
  [0, 1].map((index) => (after[index]! - before[index]!) / each) as [number, number];

export async function tenDisplays(servers: Pair, league: League): Promise<void> {
  const stage = await Stage.open(servers, league, 10);
  const [ours, theirs] = await stage.inBlocks(15, 100, 25);
  await stage.close();
  printRow("Ball to last screen, 10 displays, median", "ms", median(ours), median(theirs), { atMost: 1.5 });
  printRow("The same, p99", "ms", percentile(ours, 0.99), percentile(theirs, 0.99), { atMost: 1.5 });
}

export async function thousandDisplays(servers: Pair, league: League): Promise<void> {
  const stage = await Stage.open(servers, league, 1000);
  await stage.inBlocks(1, 30, 70); // warming up
  const before = await both(servers, "cpu");
  const [ours, theirs] = await stage.inBlocks(16, 30, 70);
  const cpu = rise(await both(servers, "cpu"), before, ours.length);
  await stage.close();
  printRow("Ball to last screen, 1,000 displays, median", "ms", median(ours), median(theirs), { atMost: 1.1 });
  printRow("The same, p99", "ms", percentile(ours, 0.99), percentile(theirs, 0.99), { atMost: 1.5 });
  printRow("Server CPU time a ball, 1,000 displays", "ms", ...cpu, { atMost: 1.2 });
}

/** Bowls on ten displays while a crowd, in a process of its own, loads the same server. */
export async function underLoad(servers: Pair, league: League, leagueRead: string): Promise<void> {
  const { pindeck, relay } = servers;
  const standings = `/api/v1/leagues/${leagueRead}/standings`;
  const standingsSize = (await pindeck.send("GET", standings)).length;
  await (await League.create(pindeck, 2, 1, 3)).nextNight(); // what the reconnecting displays watch
  const viewSize = (await pindeck.send("GET", "/api/v1/lanes/3")).length;
  const crowd = fork(here("crowd.ts"));
  await once(crowd, "message");
  const stage = await Stage.open(servers, league, 10);

  /** Balls that fell due while the crowd was there are all sent, however late. */
  async function during(job: object, bowl: Stage["bowlOurs"]): Promise<number[]> {
    let servedAt = Infinity;
    const ended = once(crowd, "message").then(([error]) => {
      servedAt = now();
      return error;
    });
    crowd.send(job);
    const times = await bowl(20, (due) => due < servedAt);
    const error = await ended;
    if (error) throw new Error(error);
    return times;
  }

  const loads = {
    "2,000 displays reconnect": [{ reconnect: 2000 }, { reconnect: 2000, size: viewSize }],
    "1,000 phones read standings": [standings, `/standings/${standingsSize}`].map((path) => ({ read: 1000, path })),
  };
  for (const [name, [ourJob, theirJob]] of Object.entries(loads)) {
    const [ours, theirs]: [number[], number[]] = [[], []];
    for (let round = 0; round < 9; round++) {
      const times = [
        await during({ port: pindeck.port, ...ourJob }, stage.bowlOurs),
        await during({ port: relay.port, ...theirJob }, stage.bowlTheirs),
      ];
      if (round === 0) continue; // warming up
      ours.push(...times[0]!);
      theirs.push(...times[1]!);
    }
    printRow(`Ball to screen while ${name}, p99`, "ms", percentile(ours, 0.99), percentile(theirs, 0.99), {
      atMost: 1.25,
    });
  }
  crowd.kill();
  await stage.close();
}

/** A whole night of a 48-team league, each lane sending as fast as it is answered, in slices that alternate. */
export async function allLanes({ pindeck, relay }: Pair, atLeast: number): Promise<void> {
  const SLICE = 1200;
  const matches = await (await League.create(pindeck, 48, 36, 11)).nextNight();
  const [ours, theirs] = [new Displays(pindeck.port), new Displays(relay.port)];
  for (const { topic } of matches) for (const displays of [ours, theirs]) await displays.add(2, topic);

  async function ourSlice(): Promise<number> {
    let balls = 0;
    async function bowlPair(match: Match): Promise<void> {
      while (balls < SLICE && match.sheet.up.length > 0) {
        balls += match.sheet.up.length;
        await Promise.all(match.sheet.up.map((up) => match.bowlMinimal(up)));
      }
    }
    await Promise.all(matches.map(bowlPair));
    await ours.expect(2 * balls);
    return balls;
  }

  async function theirSlice(count: number): Promise<void> {
    let balls = 0;
    const sizes = { messageSize: ours.messageSize, answerSize: matches[0]!.answerSize };
    async function bowlPair({ sheet }: Match): Promise<void> {
      while (balls < count) {
        balls += 2;
        await Promise.all(range(2).map(() => relayBall(relay, sheet.lanes[0]!, sizes)));
      }
    }
    await Promise.all(matches.map(bowlPair));
    await theirs.expect(2 * balls);
  }

  const cpuBefore = await both({ pindeck, relay }, "cpu");
  const spent = { balls: 0, ours: 0, theirs: 0 };
  while (matches.some(({ sheet }) => sheet.up.length > 0)) {
    const start = performance.now();
    const balls = await ourSlice();
    const middle = performance.now();
    await theirSlice(balls);
    spent.balls += balls;
    spent.ours += middle - start;
    spent.theirs += performance.now() - middle;
  }
  const cpu = rise(await both({ pindeck, relay }, "cpu"), cpuBefore, spent.balls);
  await Promise.all([ours.close(), theirs.close()]);
  printRow(
    "Balls a second, 48 lanes at once",
    "",
    (1000 * spent.balls) / spent.ours,
    (1000 * spent.balls) / spent.theirs,
    { atLeast },
  );
  printRow("Server CPU time a ball, 48 lanes at once", "ms", ...cpu);
}
