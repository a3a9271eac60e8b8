import { expect, test } from "vitest";
import { times } from "../support/balls.js";
import { bodyOf, until } from "../support/client.js";
import { useServer } from "../support/server.js";

const server = useServer();

test("a display that stops reading is dropped, and the others go on", async () => {
  const lane = await server.freeLane();
  const sheet = await server.api.open(lane, [..."ABCDEFGHIJKL"], { games: 20 });
  const [stalled, healthy] = [server.display({ reconnection: false }), server.display()];
  await stalled.watch(`lane:${lane}`);
  await healthy.watch("centre");
  stalled.socket.io.engine.transport.ws.pause();

  // Each view is about 75 KB, so these overflow the system's buffers and then ours.
  for (let sent = 0; sent < 300; sent++) {
    bodyOf(await server.api.patch(`/sheets/${sheet.id}/lines/${sheet.lines[0].id}`, { name: `A${sent}` }));
  }
  await until(() => expect(server.house.live.isWatched(`lane:${lane}`)).toBe(false), 10_000);
  await server.api.bowl(lane, 1);
  await until(() => expect(healthy.heard.roll).toHaveLength(1));
});

test("1,000 phones on one address all connect, and all hear a ball", async () => {
  const lane = await server.freeLane();
  await server.api.open(lane);
  const phones = [];
  while (phones.length < 1000) {
    const arriving = times(50).map(() => server.display());
    await Promise.all(arriving.map((phone) => phone.watch(`lane:${lane}`)));
    phones.push(...arriving);
  }
  await server.api.bowl(lane, 10);
  await until(() => expect(phones.filter(({ heard }) => heard.roll.length === 1)).toHaveLength(1000));
});
