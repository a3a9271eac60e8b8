// A real SMTP server and a stand-in for the browsers' push services, both on loopback.
import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { Agent } from "node:https";
import { connect } from "node:net";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { afterAll, beforeAll } from "vitest";
import { senderOf } from "../../src/server/platform/outbox/sender.js";
import { startTestServer } from "./server.js";

export const PUBLIC_URL = "https://lanes.example";

/** `refusal` is the code to answer recipients with, and `hold` a promise that each mail waits for. */
export async function startMailServer() {
  const post = {
    mails: [],
    refusal: undefined,
    hold: undefined,
    to: (address) => post.mails.filter((mail) => mail.to.text === address),
  };
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 1,
    onRcptTo: ({ address }, _, done) =>
      done(post.refusal && Object.assign(new Error(`No mail for ${address}`), { responseCode: post.refusal })),
    async onData(stream, _, done) {
      const mail = await simpleParser(stream);
      await post.hold;
      post.mails.push(mail);
      done();
    },
  });
  await once(smtp.listen(0, "127.0.0.1"), "listening");
  const url = `smtp://127.0.0.1:${smtp.server.address().port}`;
  return Object.assign(post, { url, stop: () => new Promise((resolve) => smtp.close(resolve)) });
}

/** Its agent takes every connection to this server, whichever push service was named. */
export async function startPushService() {
  const phones = new Map();
  const http = createServer(async (request, response) => {
    const phone = phones.get(request.url);
    const body = await buffer(request);
    if (phone.cutOff) {
      return response.writeHead(503, { "Content-Length": 100 }).write("Busy", () => phone.cutOff(response.destroy()));
    }
    if (phone.status === 201) {
      const text = ece.decrypt(body, {
        version: "aes128gcm",
        privateKey: phone.pair,
        authSecret: phone.address.keys.auth,
      });
      phone.notices.push({ ...JSON.parse(text), headers: request.headers });
    }
    response.writeHead(phone.status).end();
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  const agent = new Agent();
  agent.createConnection = () => connect(http.address().port, "127.0.0.1");
  return {
    agent,
    /** A browser's subscription. `status` is what its service answers, unless it stops part-way and calls `cutOff`. */
    phone() {
      const pair = createECDH("prime256v1");
      const path = `/fcm/send/${randomBytes(8).toString("hex")}`;
      const keys = { p256dh: pair.generateKeys("base64url"), auth: randomBytes(16).toString("base64url") };
      const phone = {
        pair,
        status: 201,
        notices: [],
        address: { endpoint: `https://fcm.googleapis.com${path}`, keys },
      };
      phones.set(path, phone);
      return Object.assign(phone, { titles: () => phone.notices.map(({ title }) => title) });
    },
    stop: () => new Promise((resolve) => http.close(resolve)),
  };
}

/** Resolves once all that is due has been tried. */
export const flush = ({ house }) => senderOf(house).sendDue();

/** One server for a file's tests, with `post` and `push` to take what it sends. */
export function useSendingServer() {
  const server = {};
  beforeAll(async () => {
    const [post, push] = [await startMailServer(), await startPushService()];
    const settings = {
      publicUrl: PUBLIC_URL,
      smtpUrl: post.url,
      mailFrom: "leagues@lanes.example",
      pushAgent: push.agent,
    };
    Object.assign(server, await startTestServer(settings), { post, push, settings });
  });
  afterAll(async () => {
    await server.stop?.();
    await Promise.all([server.post?.stop(), server.push?.stop()]);
  });
  return server;
}
