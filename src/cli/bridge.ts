import { once } from "node:events";
import { resolve } from "node:path";
import { MAX_LANES } from "../protocol/limits.js";
import { refuse } from "../scoring/refusal.js";
import { listenToCamera } from "./bridge/camera.js";
import { startHeartbeat } from "./bridge/heartbeat.js";
import { LaneClient } from "./bridge/lane-client.js";
import { readLines } from "./bridge/lines.js";
import { openQueue } from "./bridge/queue.js";
import { Sender } from "./bridge/sender.js";

interface BridgeOptions {
  url: string;
  key: string;
  lane: string;
  data: string;
  listen?: number;
  host?: string;
}

export async function bridge({ data, listen, host, ...options }: BridgeOptions): Promise<void> {
  if (host && listen === undefined) refuse("bad_setting", "--host is for a camera, so give --listen too.");
  const client = clientOf(options);
  const queue = await openQueue(resolve(data, `lane-${client.lane}`));
  const sender = new Sender(client, queue);
  // Before anything is sent, so that a busy port stops the command cleanly.
  const camera = listen === undefined ? undefined : await listenToCamera(sender, queue, client.lane, listen, host);

  const stopHeartbeat = startHeartbeat(client, queue);
  try {
    await sender.sendUntil(camera ? once(camera, "close") : readLines(sender, client.lane));
  } finally {
    stopHeartbeat();
    await queue.close();
  }
}

function clientOf({ url, key, lane }: Pick<BridgeOptions, "url" | "key" | "lane">): LaneClient {
  if (!/^https?:\/\/[^?#@\s]+$/i.test(url) || !URL.canParse(url)) {
    refuse("bad_setting", "--url is the server's address, such as http://192.168.1.20:3000.");
  }
  if (!/^[ -~]+$/.test(key.trim())) refuse("bad_setting", "The key is empty, or holds a character that no key has.");
  if (!/^[1-9]\d*$/.test(lane) || Number(lane) > MAX_LANES) {
    refuse("bad_setting", `--lane is a number from 1 to ${MAX_LANES}.`);
  }
  return new LaneClient(url.replace(/\/+$/, ""), key.trim(), Number(lane));
}
