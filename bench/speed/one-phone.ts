// What one phone in a real browser waits for, and is sent.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { chromium, type Browser, type Page } from "playwright-core";
import { chromiumPath } from "../../test/support/services.js";
import { onAClock } from "./clock.js";
import { linkTo, NO_DELAY, SLOW_4G } from "./link.js";
import { League, type Match } from "./matches.js";
import { median, printRow } from "./report.js";
import { newPlace, startPindeck } from "./servers.js";

const SCORE = ".frames";
const VISITS = 7;
const BALL_GAP_MS = 30;

async function inBrowser(use: (browser: Browser) => Promise<void>): Promise<void> {
  const browser = await chromium.launch({ executablePath: chromiumPath, args: ["--disable-gpu"] });
  await use(browser).finally(() => browser.close());
}

/** Each has an empty cache. */
const newPhone = (browser: Browser): Promise<Page> => browser.newPage({ viewport: { width: 390, height: 844 } });

async function firstVisit(browser: Browser, port: number, path: string): Promise<{ ms: number; bytes: number }> {
  const [link, phone] = [await linkTo(port, SLOW_4G), await newPhone(browser)];
  await phone.goto(link.url + path, { waitUntil: "commit" });
  const shown = await phone.waitForFunction((score) => document.querySelector(score) && performance.now(), SCORE);
  const visit = { ms: (await shown.jsonValue())!, bytes: link.bytesDown() };
  await phone.close();
  link.close();
  return visit;
}

export async function firstScore(postgresUrl: string | undefined): Promise<void> {
  const pindeck = await startPindeck(await newPlace(postgresUrl));
  const match = await (await League.create(pindeck, 2)).matchInPlay();
  for (let ball = 0; ball < 60; ball++) await match.bowl();
  // One file, of as many bytes as its path says, with the score at its end.
  const still = createServer(({ url }, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end(`${" ".repeat(Number(url!.slice(1)) || 0)}<p class="${SCORE.slice(1)}">X</p>`);
  });
  await once(still.listen(0, "127.0.0.1"), "listening");

  await inBrowser(async (browser) => {
    const [ours, theirs, sizes]: [number[], number[], number[]] = [[], [], []];
    while (ours.length < VISITS) {
      const { ms, bytes } = await firstVisit(browser, pindeck.port, "/follow/1");
      ours.push(ms);
      sizes.push(bytes);
      theirs.push((await firstVisit(browser, (still.address() as AddressInfo).port, `/${bytes}`)).ms);
    }
    const measure = `A phone's first score on slow 4G, against a static page of the same ${Math.round(median(sizes) / 1000)} KB`;
    printRow(measure, "ms", median(ours), median(theirs), { atMost: 2 });
  });
  still.close();
  await pindeck.stop();
}

/** From opening the page until a second after it shows the result. */
async function kilobytesOfMatch(browser: Browser, match: Match): Promise<number> {
  const [link, phone] = [await linkTo(match.pindeck.port, NO_DELAY), await newPhone(browser)];
  await phone.goto(`${link.url}/follow/1`);
  await phone.locator(SCORE).first().waitFor();
  await onAClock(
    BALL_GAP_MS,
    () => match.sheet.up.length > 0,
    () => match.bowl(),
  );
  await phone
    .getByText(/^Final:| win \d| is tied/)
    .first()
    .waitFor();
  await pause(1000);
  await phone.close();
  link.close();
  return link.bytesDown() / 1000;
}

/** `released` is the built command of the release to compare with. Both are given the same balls. */
export async function bytesOfAMatch(postgresUrl: string | undefined, released: string): Promise<void> {
  await inBrowser(async (browser) => {
    const sizes: number[] = [];
    for (const command of [undefined, released]) {
      const pindeck = await startPindeck(await newPlace(postgresUrl), { command });
      sizes.push(await kilobytesOfMatch(browser, await (await League.create(pindeck, 2)).matchInPlay()));
      await pindeck.stop();
    }
    printRow("Bytes to a phone that follows a whole match, against the release", "KB", sizes[0]!, sizes[1]!, {
      atMost: 1.15,
    });
  });
}
