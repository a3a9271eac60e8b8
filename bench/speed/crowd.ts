// A crowd that arrives all at once. It answers with an error if anybody was left out.
import { once } from "node:events";
import { get } from "node:http";
import { finished } from "node:stream/promises";
import { range } from "../pindeck.js";
import { watch } from "./displays.js";

interface Job {
  port: number;
  reconnect?: number;
  size?: number;
  read?: number;
  path?: string;
}

async function readOnce(port: number, path: string | undefined): Promise<void> {
  const [response] = await once(get({ host: "127.0.0.1", port, path, agent: false }), "response");
  await finished(response.resume());
  if (response.statusCode !== 200) throw new Error(`A phone was answered ${response.statusCode}.`);
}

async function arrive({ port, reconnect = 0, size = 0, read = 0, path }: Job): Promise<void> {
  await Promise.all(range(read).map(() => readOnce(port, path)));
  const sockets = await Promise.all(range(reconnect).map(() => watch(port, "lane:3", size, () => {})));
  await Promise.all(sockets.map((socket) => (socket.terminate(), once(socket, "close"))));
}

process.on("message", (job: Job) =>
  arrive(job).then(
    () => process.send!(""),
    ({ message }) => process.send!(message),
  ),
);
process.send!("ready");
