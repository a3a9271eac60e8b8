// The compose file's nginx configuration, run for real on loopback. Only its addresses and folders are changed.
import { spawnSync } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { apiOf, bodyOf, until } from "../support/client.js";
import { embeddedPlace, scratchFolder } from "../support/databases.js";
import { describeWith } from "../support/programs.js";
import { startTestServer } from "../support/server.js";
import { findProgram, freePort, service } from "../support/services.js";

const nginx = process.env.NGINX_PATH ?? findProgram("nginx");
const version = nginx && /\/([\d.]+)/.exec(spawnSync(nginx, ["-v"], { encoding: "utf8" }).stderr)?.[1];
const isRecent = version?.localeCompare("1.27.3", "en", { numeric: true }) >= 0;

/** Answers every name with one address, as Docker would. */
async function startNameServer() {
  const names = { address: "127.0.0.1", socket: createSocket("udp4") };
  names.socket.on("message", (query, { port, address }) => {
    const header = [...query.subarray(0, 2), 0x81, 0x80, 0, 1, 0, 1, 0, 0, 0, 0];
    const record = [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 1, 0, 4, ...names.address.split(".").map(Number)];
    names.socket.send(Buffer.from([...header, ...query.subarray(12), ...record]), port, address);
  });
  await once(names.socket.bind(0, "127.0.0.1"), "listening");
  onTestFinished(() => void names.socket.close());
  return names;
}

async function startProxy(serverPort, namesPort) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder};`);
  const settings = readFileSync(new URL("../../docker/nginx.conf", import.meta.url), "utf8")
    .replace("listen 3000", `listen 127.0.0.1:${port}`)
    .replaceAll(":3000", `:${serverPort}`)
    .replace("127.0.0.11", `127.0.0.1:${namesPort}`)
    .replace("http {", `http { ${scratch.join(" ")}`);
  writeFileSync(join(folder, "nginx.conf"), settings);
  // As root, it would look for a user that this system may not have.
  const user = process.getuid() === 0 ? "user root root;" : "";
  const foreground = `${user} daemon off; error_log stderr notice; pid ${folder}/pid;`;
  const args = ["-e", "stderr", "-c", join(folder, "nginx.conf"), "-g", foreground];
  const proxy = await service(nginx, args, { ready: /start worker process/, stopSignal: "SIGTERM" }).start();
  onTestFinished(() => proxy.stop());
  return apiOf(`http://127.0.0.1:${port}`);
}

describeWith("nginx 1.27.3 or later (set NGINX_PATH)", isRecent)("behind our nginx", () => {
  test("a large backup is restored, and servers are used as soon as they are back, at any address", async () => {
    const [{ data }, port, names] = [embeddedPlace(), await freePort(), await startNameServer()];
    let server = await startTestServer({ data, port });
    onTestFinished(() => server.stop());
    const api = await startProxy(port, names.socket.address().port);
    await until(() => api.get("/centre").expect(200));

    const lines = gunzipSync((await api.get("/backup").responseType("blob")).body).toString();
    const padded = gzipSync(lines.replace("\n", `${" ".repeat(7_000_000)}\n`), { level: 0 });
    await api.post("/restore").send(padded).expect(200);

    await server.stop();
    await api.get("/centre").expect(502);
    server = await startTestServer({ data, port });
    await api.get("/centre").expect(200);

    await server.stop();
    names.address = "127.0.0.2";
    server = await startTestServer({ data, port, host: names.address });
    await until(async () => expect(bodyOf(await api.get("/centre")).url).toContain("127.0.0.2"));
  });
});
