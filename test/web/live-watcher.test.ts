import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { sheetRules } from "../../src/web/shared/live/versions.js";
import { Watcher } from "../../src/web/shared/live/watcher.js";

const sheet = (version) => ({ id: "s", version, lines: [] });
const roll = (version) => ({ sheetId: "s", version });

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function watching() {
  const asked = [];
  const watcher = new Watcher(
    sheetRules,
    () => new Promise((resolve) => asked.push(resolve)),
    () => {},
  );
  const answer = (reply, index = asked.length - 1) => {
    asked[index](reply);
    return vi.advanceTimersByTimeAsync(0);
  };
  watcher.watch();
  return { watcher, asked, answer };
}

test("events wait for the answer, and those it already holds are dropped", async () => {
  const { watcher, asked, answer } = watching();
  expect([4, 5, 6].map((version) => watcher.hearRoll(roll(version)))).toEqual([false, false, false]);
  await answer({ view: sheet(5) });
  expect([watcher.state.view.version, asked.length]).toEqual([6, 1]);
  expect(watcher.hearRoll(roll(7))).toBe(true);
});

test("a gap asks again once, and an answer replaces even a higher version", async () => {
  const { watcher, asked, answer } = watching();
  await answer({ view: sheet(5) });
  watcher.hearRoll(roll(7));
  watcher.hearRoll(roll(8));
  expect(asked).toHaveLength(2);
  await answer({ view: sheet(8) });
  watcher.watch();
  await answer({ view: sheet(2) });
  expect(watcher.state.view.version).toBe(2);
});

test("a failed watch keeps the score, says that it is not current, and tries again", async () => {
  const { watcher, answer } = watching();
  await answer({ view: sheet(5) });
  watcher.watch();
  await answer({ error: { code: "unavailable" } });
  expect([watcher.state.view.version, watcher.current]).toEqual([5, false]);
  await vi.runOnlyPendingTimersAsync();
  await answer({ view: sheet(9) });
  expect([watcher.state, watcher.current]).toEqual([{ view: sheet(9) }, true]);
});

test("a thing that is gone loses its view, without the page seeming offline", async () => {
  const { watcher, answer } = watching();
  await answer({ view: sheet(5) });
  watcher.watch();
  await answer({ error: { code: "unknown_sheet" } });
  expect([watcher.state.view, watcher.current]).toEqual([undefined, true]);
});

test("the answer to an earlier watch is not believed", async () => {
  const { watcher, answer } = watching();
  watcher.watch();
  await answer({ view: sheet(9) }, 1);
  await answer({ view: sheet(5) }, 0);
  expect(watcher.state.view.version).toBe(9);
});
