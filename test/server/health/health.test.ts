import { expect, test } from "vitest";
import { bowlingDays } from "../../../src/server/centre/centre.js";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";

const server = useServer();

const check = async (subject, query = "") =>
  bodyOf(await server.api.get(`/health${query}`)).find((one) => one.subject === subject);

test("a new centre has nothing to be warned of", async () => {
  const checks = bodyOf(await server.api.get("/health"));
  expect(checks).toHaveLength(7);
  // The disk is the test machine's own.
  expect(checks.filter(({ subject, advice }) => advice && subject !== "disk")).toEqual([]);
});

test("a TV that is off is listed, and is a warning only over a lane in use", async () => {
  const { api, house } = server;
  const { id, code } = bodyOf(await api.post("/displays", {}));
  await api.post("/displays/claim", { code, shows: { kind: "pair", lane: 1 } }).expect(200);
  await house.db.display.update({ where: { id }, data: { seenAt: new Date(0) } });
  expect(await check("screens")).toMatchObject({ finding: "1 of 1 TVs is offline: Lanes 1–2.", advice: null });
  await api.open(2);
  expect((await check("screens")).advice).toContain("A lane in use has no screen");
});

test("the clock is checked against the asker's, and against what has been saved", async () => {
  const inAnHour = new Date(Date.now() + 60 * 60_000);
  expect((await check("clock", `?now=${new Date().toISOString()}`)).advice).toBeNull();
  expect((await check("clock", `?now=${inAnHour.toISOString()}`)).finding).toContain("60 minutes behind this device");
  const { id } = await server.api.open(3);
  await server.house.db.sheet.update({ where: { id }, data: { openedAt: inAnHour } });
  expect((await check("clock")).finding).toContain("60 minutes before the last sheet was opened");
});

test.each([
  ["2026-03-08T07:59:00Z", "2026-03-07"],
  ["2026-03-08T08:00:00Z", "2026-03-08"],
  ["2026-11-01T08:59:00Z", "2026-10-31"],
  ["2026-11-01T09:00:00Z", "2026-11-01"],
])("a bowling day ends at 04:00 on the nights that Toronto changes its clocks: %s", async (instant, day) => {
  await server.api.patch("/centre", { timeZone: "America/Toronto" }).expect(200);
  expect((await bowlingDays(server.house.db))(new Date(instant))).toBe(day);
});
