// Ten thousand phones watch one match, while another goes on beside it.
import { fork } from "node:child_process";
import { once } from "node:events";
import { seeded } from "../../src/cli/demo/pinfall.js";
import { range } from "../pindeck.js";
import { Audience, delays, now, onAClock } from "./clock.js";
import type { Credentials } from "./displays.js";
import { League, relayBall } from "./matches.js";
import type { PhonesAsked } from "./phones.js";
import { median, percentile, printRow } from "./report.js";
import { api, here, type Pair, type Running } from "./servers.js";

const PHONES = 10_000;
const [FINAL_LANE, OTHER_LANE] = [81, 83];
/** The other lane's gap does not divide the final's, so its balls fall at every point of a broadcast. */
const [FINAL_GAP_MS, OTHER_GAP_MS] = [1000, 53];
const [BLOCKS, BLOCK_MS] = [6, 10_000];

interface Times {
  otherLane: number[];
  ownScreens: number[];
  lastPhone: number[];
}

interface Hall {
  kilobytesEach: number;
  audiences: Audience[];
  bowlBlock(final: () => Promise<unknown>, other: () => Promise<unknown>): Promise<Times>;
  empty(): Promise<void>;
}

/** Two paired TVs and two consoles. */
async function screensOf(pindeck: Running): Promise<Credentials[]> {
  const screens: Credentials[] = [];
  for (const lane of [FINAL_LANE, FINAL_LANE + 1]) {
    const { id, code } = await api<{ id: string; code: string }>(pindeck, "POST", "/displays", {});
    await api(pindeck, "POST", "/displays/claim", { code, shows: { kind: "lane", lane } });
    const tablet = { name: "Console", role: "lane", lanes: [lane] };
    screens.push({ displayId: id }, { key: (await api<{ key: string }>(pindeck, "POST", "/keys", tablet)).key });
  }
  return screens;
}

/** The match's own screens join at random places among the phones, and watch the same topic. */
async function fillHall(server: Running, screens: Credentials[]): Promise<Hall> {
  const topic = `lane:${FINAL_LANE}`;
  const phones = fork(here("phones.ts"), [`${server.port}`]);
  phones.on("exit", (code) => code && process.exit(code));
  const answer = async (): Promise<number[]> => (await once(phones, "message"))[0];
  const ask = (asked: PhonesAsked): Promise<number[]> => (phones.send(asked), answer());
  await answer();

  const random = seeded(PHONES);
  const places = screens.map(() => Math.floor(PHONES * random())).sort((a, b) => a - b);
  const own = new Audience(server.port);
  const before = await server.ask("memory");
  for (const [index, place] of [...places, PHONES].entries()) {
    await ask({ add: place - (places[index - 1] ?? 0), topic });
    if (screens[index]) await own.add(1, topic, screens[index]);
  }
  const kilobytesEach = ((await server.ask("memory")) - before) / PHONES / 1024;
  const monitor = await new Audience(server.port).add(1, `lane:${OTHER_LANE}`);

  return {
    kilobytesEach,
    audiences: [own, monitor],
    async bowlBlock(final, other) {
      const endsAt = now() + BLOCK_MS - FINAL_GAP_MS;
      const [finals, others] = await Promise.all([
        onAClock(FINAL_GAP_MS, (due) => due < endsAt, final),
        onAClock(OTHER_GAP_MS, (due) => due < endsAt + FINAL_GAP_MS, other),
      ]);
      return {
        otherLane: delays(others, await monitor.take(others.length)),
        ownScreens: delays(finals, await own.take(finals.length)),
        lastPhone: delays(finals, await ask({ take: finals.length })),
      };
    },
    async empty() {
      phones.disconnect();
      await Promise.all([once(phones, "exit"), own.close(), monitor.close()]);
    },
  };
}

export async function watchedFinal({ pindeck, relay }: Pair): Promise<void> {
  const leagues = [await League.create(pindeck, 2, 9, FINAL_LANE), await League.create(pindeck, 2, 9, OTHER_LANE)];
  const screens = await screensOf(pindeck);
  const [ourHall, theirHall] = [await fillHall(pindeck, screens), await fillHall(relay, screens)];
  const [ourFinal, ourOther] = leagues.map((league) => () => league.bowl());
  const [theirFinal, theirOther] = [FINAL_LANE, OTHER_LANE].map((lane, at) => () => {
    const sizes = { messageSize: ourHall.audiences[at]!.messageSize, answerSize: leagues[at]!.answerSize };
    return relayBall(relay, lane, sizes);
  });

  const [ours, theirs]: [Times[], Times[]] = [[], []];
  for (const block of range(BLOCKS + 1)) {
    const times = [await ourHall.bowlBlock(ourFinal!, ourOther!), await theirHall.bowlBlock(theirFinal!, theirOther!)];
    if (block === 0) continue; // warming up
    ours.push(times[0]!);
    theirs.push(times[1]!);
  }
  await Promise.all([ourHall.empty(), theirHall.empty()]);

  function print(measure: string, to: keyof Times, figure: (times: number[]) => number, atMost: number): void {
    const [a, b] = [ours, theirs].map((blocks) => figure(blocks.flatMap((times) => times[to])));
    printRow(measure, "ms", a!, b!, { atMost });
  }
  const p99 = (times: number[]): number => percentile(times, 0.99);
  print("10,000 phones watch a match: ball to another lane's monitor, p99", "otherLane", p99, 0.1);
  print("Ball to that match's paired TVs and consoles, p99", "ownScreens", p99, 0.1);
  print("Ball to the last phone, median", "lastPhone", median, 1.1);
  print("The same, p99", "lastPhone", p99, 1.1);
  printRow("Memory for each display", "KB", ourHall.kilobytesEach, theirHall.kilobytesEach, { atMost: 1.25 });
}
