// The limit for this design: one durable raw insert, then a ready-made message. It checks nothing and scores nothing.
import { createServer } from "node:http";
import express from "express";
import { Server } from "socket.io";

const [port, data] = process.argv.slice(2);

async function open() {
  if (process.env.DATABASE_URL)
    return new (await import("pg")).Pool({ connectionString: process.env.DATABASE_URL, max: 16 });
  const { PGlite } = await import("@electric-sql/pglite");
  const { durableOptions } = await import("../../dist/server/platform/database/durability.js");
  return PGlite.create(data, durableOptions);
}

const database = await open();
await database.query("CREATE TABLE IF NOT EXISTS ball (id serial PRIMARY KEY, lane int, body text)");

const made = new Map();
const text = (size) => made.get(size) ?? made.set(size, "x".repeat(size)).get(size);
const bytes = (size) => made.get(-size) ?? made.set(-size, Buffer.alloc(size, " ")).get(-size);
// Sizes are rounded, so that a few ready-made ones serve.
const rounded = (size) => Math.round(size / 64) * 64;

const app = express().set("etag", false);
const http = createServer(app);
http.keepAliveTimeout = 65_000;
const io = new Server(http, { serveClient: false });

app.post("/lanes/:lane/rolls", express.json({ type: () => true }), async ({ params, body }, response) => {
  await database.query("INSERT INTO ball (lane, body) VALUES ($1, $2)", [params.lane, JSON.stringify(body)]);
  io.to(`lane:${params.lane}`).emit("roll", text(rounded(body.messageSize)));
  response
    .status(201)
    .type("json")
    .send(bytes(rounded(body.answerSize)));
});
app.get("/standings/:size", ({ params }, response) => response.type("json").send(bytes(rounded(params.size))));

io.on("connection", (socket) => {
  socket.on("watch", ({ topic, size }, acknowledge) => {
    socket.join(topic);
    acknowledge({ view: text(rounded(size)) });
  });
});

http.listen({ port, host: "127.0.0.1", backlog: 4096 }, () => console.log("The relay is running at", port));
