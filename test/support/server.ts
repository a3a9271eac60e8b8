import { afterAll, beforeAll } from "vitest";
import { startServer } from "../../src/server/server.js";
import { ADMIN_KEY, apiOf, displayOf } from "./client.js";
import { freshPlace } from "./databases.js";

/** A real server in this process, on an empty database unless `settings` names one. */
export async function startTestServer(settings = {}) {
  const place = settings.data ? undefined : await freshPlace();
  const all = { port: 0, host: "127.0.0.1", adminKey: ADMIN_KEY, ...place, ...settings };
  const { house, port, stop } = await startServer(all);
  const url = `http://127.0.0.1:${port}`;
  const api = apiOf(url);
  const displays = [];
  let lastLane = 0;
  return {
    house,
    port,
    url,
    api,
    place: { data: all.data, databaseUrl: all.databaseUrl },
    display(options) {
      displays.push(displayOf(url, options));
      return displays.at(-1);
    },
    /** A lane that no other test of this server has used. */
    async freeLane() {
      const number = ++lastLane;
      await api.put(`/lanes/${number}`, {}).expect(200);
      return number;
    },
    async stop() {
      for (const { socket } of displays) socket.close();
      await stop();
      await place?.remove();
    },
  };
}

/** One server for all the tests of a file. Its fields are there once the tests begin. */
export function useServer(settings) {
  const server = {};
  beforeAll(async () => void Object.assign(server, await startTestServer(settings)));
  afterAll(() => server.stop?.());
  return server;
}
